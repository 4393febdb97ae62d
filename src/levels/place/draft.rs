//! A maze while its mechanics are being placed.

use crate::{
    levels::{BuildError, Wanted},
    maze::{Direction, Grid, Pos, Sets, Size, Task, Tile},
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

/// The tile between two neighbouring cells.
#[derive(Clone, Copy)]
pub struct Side {
    pub cell: Pos,
    pub way: Direction,
}

impl Side {
    pub fn tile(self) -> Pos {
        self.cell.toward(self.way)
    }

    pub fn beyond(self) -> Pos {
        self.tile().toward(self.way)
    }
}

/// The parts of a maze between its doors and ice rooms. A shortcut that stays in one bypasses neither.
pub struct Zones(Option<Sets>);

impl Zones {
    pub fn of(&mut self, draft: &Draft, cell: Pos) -> usize {
        self.0.as_mut().map_or(0, |sets| sets.find(draft.cell_number(cell)))
    }
}

impl Draft {
    pub fn new(size: Size, mut grid: Grid) -> Self {
        grid.set(Pos::of_cell(size.width() as i32 - 1, size.height() as i32 - 1), Tile::Exit);
        Self { size, grid, marks: Marks { start: Pos::of_cell(0, 0), ..Marks::default() }, is_parted: false }
    }

    pub fn level(&self) -> Result<Level, LevelError> {
        Level::new(self.grid.clone(), self.marks)
    }

    pub fn no_room(&self, what: Wanted) -> BuildError {
        BuildError::NoRoom { size: self.size, what }
    }

    /// The tiles of the best route so far.
    pub fn route_tiles(&self, task: &Task) -> Result<Vec<Pos>, BuildError> {
        let level = self.level()?;
        let route = shortest_route(&level, level.start(), task)?.unwrap_or_default();
        Ok(tiles_crossed(&level, level.start(), &route))
    }

    pub fn cell_number(&self, cell: Pos) -> usize {
        (cell.y / 2) as usize * self.size.width() as usize + (cell.x / 2) as usize
    }

    /// Whether something can be put on this tile.
    pub fn is_free(&self, pos: Pos) -> bool {
        self.grid.tile(pos) == Tile::Floor && pos != self.marks.start
    }

    pub fn free_cells(&self) -> impl Iterator<Item = Pos> {
        self.size.cell_tiles().filter(|&cell| self.is_free(cell))
    }

    pub fn is_dead_end(&self, cell: Pos) -> bool {
        !self.grid.openings(cell).has_several()
    }

    pub fn free_dead_ends(&self) -> impl Iterator<Item = Pos> {
        self.free_cells().filter(|&cell| self.is_dead_end(cell))
    }

    /// Every side that lies between two cells, once.
    pub fn inner_sides(&self) -> impl Iterator<Item = Side> + use<> {
        let region = self.grid.region();
        let sides = self
            .size
            .cell_tiles()
            .flat_map(|cell| [Direction::Right, Direction::Down].map(|way| Side { cell, way }));
        sides.filter(move |side| region.contains(side.beyond()))
    }

    pub fn zones(&self) -> Zones {
        Zones(self.is_parted.then(|| {
            let mut sets = Sets::new(self.size.cells());
            let is_walked = |pos| !matches!(self.grid.tile(pos), Tile::Wall | Tile::Door(_) | Tile::Ice);
            for side in self
                .inner_sides()
                .filter(|side| [side.tile(), side.cell, side.beyond()].into_iter().all(is_walked))
            {
                sets.join(self.cell_number(side.cell), self.cell_number(side.beyond()));
            }
            sets
        }))
    }

    /// Whether this is a wall that can be opened without spoiling a door, a room or a portal's dead end.
    pub fn can_open(&self, side: Side, zones: &mut Zones) -> bool {
        let is_bare = |cell| matches!(self.grid.tile(cell), Tile::Floor | Tile::Exit);
        self.grid.is_wall(side.tile())
            && is_bare(side.cell)
            && is_bare(side.beyond())
            && zones.of(self, side.cell) == zones.of(self, side.beyond())
    }
}
