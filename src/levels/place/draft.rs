//! A maze while its mechanics are being placed.

use crate::{
    levels::{BuildError, Wanted},
    maze::{Board, Grid, Pos, Sets, Side, SideSet, Size, Task, Tile},
    rules::{Level, LevelError, Marks, shortest_route, tiles_crossed},
};

#[derive(Clone)]
pub struct Draft {
    pub size: Size,
    pub grid: Grid,
    pub marks: Marks,
    /// Whether doors or ice rooms part the maze into zones.
    pub is_parted: bool,
}

/// A place in half the memory, for lists of tens of millions.
#[derive(Clone, Copy)]
pub struct Packed(u32);

/// The parts of a maze between its doors and ice rooms. A shortcut that stays in one bypasses neither.
pub struct Zones(Option<Sets>);

impl Zones {
    pub fn of(&mut self, draft: &Draft, cell: Pos) -> usize {
        self.0.as_mut().map_or(0, |sets| sets.find(draft.cell_number(cell)))
    }
}

impl Draft {
    pub fn new(size: Size, mut grid: Grid, board: Board, [start, exit]: [Pos; 2]) -> Self {
        grid.set(exit, Tile::Exit);
        Self { size, grid, marks: Marks { board, start, ..Marks::default() }, is_parted: false }
    }

    /// How its cells lie. A maze on a tile board is made of cells too.
    #[inline]
    pub fn lattice(&self) -> Board {
        if self.marks.board == Board::Tiles { Board::Cells } else { self.marks.board }
    }

    /// Every cell of the grid, including any that lie outside the maze.
    pub fn cells(&self) -> impl Iterator<Item = Pos> + use<> {
        self.lattice().places(&self.grid)
    }

    /// A set for each cell, by its number.
    pub fn lone_cells(&self) -> Sets {
        let (columns, rows) = self.lattice().span(&self.grid);
        Sets::new(columns * rows)
    }

    pub fn join(&self, sets: &mut Sets, side: Side) -> bool {
        sets.join(self.cell_number(side.from), self.cell_number(side.beyond))
    }

    #[inline]
    pub fn open_sides(&self, cell: Pos) -> SideSet {
        self.lattice().sides_where(cell, |side| !self.grid.is_wall(side.doorway))
    }

    /// Whether both cells could still give each passage an arrow if this side were open.
    pub fn has_arrows_for(&self, side: Side) -> bool {
        let board = self.lattice();
        let is_open = |other: Side| other.doorway == side.doorway || !self.grid.is_wall(other.doorway);
        board.is_square()
            || [side.from, side.beyond]
                .into_iter()
                .all(|cell| board.arrows(cell, board.sides_where(cell, is_open)).is_some())
    }

    pub fn level(&self) -> Result<Level, LevelError> {
        Level::new(self.grid.clone(), self.marks)
    }

    pub fn no_room(&self, what: Wanted) -> BuildError {
        BuildError::NoRoom { size: self.size, what }
    }

    /// The tiles of the best route so far.
    pub fn route_tiles(&mut self, task: &Task) -> Result<Vec<Pos>, BuildError> {
        // The level borrows the grid, as a copy of the largest would take a quarter of a gigabyte.
        let level = Level::new(std::mem::take(&mut self.grid), self.marks)?;
        let route = shortest_route(&level, level.start(), task)?.unwrap_or_default();
        let tiles = tiles_crossed(&level, level.start(), &route);
        self.grid = level.into_grid();
        Ok(tiles)
    }

    pub fn pack(&self, pos: Pos) -> Packed {
        Packed(self.grid.index(pos) as u32)
    }

    pub fn unpack(&self, Packed(index): Packed) -> Pos {
        self.grid.pos(index as usize)
    }

    pub fn cell_number(&self, cell: Pos) -> usize {
        self.lattice().number(&self.grid, cell)
    }

    /// Whether something can be put on this tile.
    pub fn is_free(&self, pos: Pos) -> bool {
        self.grid.tile(pos) == Tile::Floor && pos != self.marks.start
    }

    pub fn free_cells(&self) -> impl Iterator<Item = Pos> {
        self.cells().filter(|&cell| self.is_free(cell))
    }

    pub fn is_dead_end(&self, cell: Pos) -> bool {
        !self.open_sides(cell).has_several()
    }

    pub fn free_dead_ends(&self) -> impl Iterator<Item = Pos> {
        self.free_cells().filter(|&cell| self.is_dead_end(cell))
    }

    /// Every side that lies between two cells, once.
    pub fn inner_sides(&self) -> impl Iterator<Item = Side> + use<> {
        let (board, (columns, rows)) = (self.lattice(), self.lattice().span(&self.grid));
        let sides =
            self.cells().flat_map(move |cell| board.sides(cell).rev().filter(|side| side.is_forward()));
        sides.filter(move |side| {
            let (column, row) = board.column_and_row(side.beyond);
            (column as usize) < columns && (row as usize) < rows
        })
    }

    pub fn zones(&self) -> Zones {
        Zones(self.is_parted.then(|| {
            let mut sets = self.lone_cells();
            let is_walked =
                |pos| !matches!(self.grid.tile(pos), Tile::Wall | Tile::Door(_) | Tile::Ice | Tile::Bridge);
            for side in self
                .inner_sides()
                .filter(|side| [side.doorway, side.from, side.beyond].into_iter().all(is_walked))
            {
                self.join(&mut sets, side);
            }
            sets
        }))
    }

    /// Whether this is a wall that can be opened without spoiling a door, a room or a portal's dead end.
    pub fn can_open(&self, side: Side, zones: &mut Zones) -> bool {
        let is_bare = |cell| matches!(self.grid.tile(cell), Tile::Floor | Tile::Exit);
        self.grid.is_wall(side.doorway)
            && is_bare(side.from)
            && is_bare(side.beyond)
            && zones.of(self, side.from) == zones.of(self, side.beyond)
            && self.has_arrows_for(side)
    }
}
