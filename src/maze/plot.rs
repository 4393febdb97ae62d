//! The cells of any board that a maze is to fill: all of them, or those within an outline.

use super::{Board, Carving, Grid, Pos, Side, SideSet, Size, Tile, field::Field};

/// A cell that belongs to the plot, until the maze reaches it and makes it floor.
const UNVISITED: Tile = Tile::Ice;
/// Marks cells while the pieces of an outline are told apart.
const UNSORTED: Tile = Tile::Gem;
/// The carving is kept this far from the first cell, in tiles: further than a window shows.
const CARVING_KEPT: u32 = 200;

/// A cell is its index in the grid.
pub struct Plot {
    board: Board,
    grid: Grid,
    cells: Vec<u32>,
    carved: Vec<Pos>,
    /// How many other pieces the outline fell into, which are left out.
    pub pieces_left_out: usize,
}

impl Plot {
    /// The largest connected piece of the cells that `is_inside` picks. `None` if it picks none.
    pub fn new(board: Board, size: Size, is_inside: impl Fn(Pos) -> bool) -> Option<Self> {
        let mut grid = board.walls(size);
        for cell in board.places(&grid).filter(|&cell| is_inside(cell)) {
            grid.set(cell, UNSORTED);
        }
        let (mut largest, mut pieces) = (Vec::new(), 0);
        for first in board.places(&grid) {
            if grid.tile(first) == UNSORTED {
                let piece = take_piece(board, &mut grid, first);
                largest = if piece.len() > largest.len() { piece } else { largest };
                pieces += 1;
            }
        }
        for &cell in &largest {
            grid.set(grid.pos(cell as usize), UNVISITED);
        }
        (pieces > 0).then(|| Self {
            board,
            grid,
            cells: largest,
            carved: Vec::new(),
            pieces_left_out: pieces - 1,
        })
    }

    pub fn cells(&self) -> impl ExactSizeIterator<Item = Pos> + Clone {
        self.cells.iter().map(|&cell| self.grid.pos(cell as usize))
    }

    /// How many of its inner walls a perfect maze leaves standing. With none there is nothing to choose.
    pub fn spare_walls(&self) -> usize {
        let sides: usize = self.cells.iter().map(|&cell| self.inner_sides(cell as usize).count()).sum();
        sides / 2 + 1 - self.cells.len()
    }

    pub(super) fn into_maze(mut self) -> (Grid, Carving) {
        for &cell in &self.cells {
            self.grid.set(self.grid.pos(cell as usize), Tile::Floor);
        }
        (self.grid, Carving::listed(self.carved))
    }

    fn side(&self, cell: usize, side: u8) -> Side {
        self.board.side(self.grid.pos(cell), side)
    }
}

/// Walls up the piece that `first` lies in, and returns its cells, nearest first.
fn take_piece(board: Board, grid: &mut Grid, first: Pos) -> Vec<u32> {
    let (mut piece, mut done) = (vec![grid.index(first) as u32], 0);
    grid.set(first, Tile::Wall);
    while let Some(&cell) = piece.get(done) {
        for side in board.sides(grid.pos(cell as usize)) {
            if grid.tile(side.beyond) == UNSORTED {
                grid.set(side.beyond, Tile::Wall);
                piece.push(grid.index(side.beyond) as u32);
            }
        }
        done += 1;
    }
    piece
}

impl Field for Plot {
    fn count(&self) -> usize {
        self.cells.len()
    }

    fn slots(&self) -> usize {
        self.grid.glyphs().len()
    }

    fn nth(&self, number: usize) -> usize {
        self.cells[number] as usize
    }

    fn middle(&self) -> usize {
        self.nth(self.count() / 2)
    }

    fn beside(&self, cell: usize, side: u8) -> usize {
        self.grid.index(self.side(cell, side).beyond)
    }

    fn way_back(&self, cell: usize, side: u8) -> u8 {
        let Side { doorway, beyond, .. } = self.side(cell, side);
        self.board
            .sides_where(beyond, |back| back.doorway == doorway)
            .next()
            .expect("a doorway has two sides")
    }

    fn inner_sides(&self, cell: usize) -> SideSet {
        self.board.sides_where(self.grid.pos(cell), |side| !self.grid.is_wall(side.beyond))
    }

    fn unvisited_sides(&self, cell: usize) -> SideSet {
        self.board.sides_where(self.grid.pos(cell), |side| self.grid.tile(side.beyond) == UNVISITED)
    }

    fn is_visited(&self, cell: usize) -> bool {
        self.grid.glyphs()[cell] != UNVISITED.glyph()
    }

    fn visit(&mut self, cell: usize) {
        self.grid.set(self.grid.pos(cell), Tile::Floor);
    }

    fn carve(&mut self, cell: usize, side: u8) -> usize {
        let Side { doorway, beyond, .. } = self.side(cell, side);
        self.grid.set(doorway, Tile::Floor);
        self.grid.set(beyond, Tile::Floor);
        if self.count() < 20_000 || doorway.manhattan(self.grid.pos(self.nth(0))) < CARVING_KEPT {
            self.carved.push(doorway);
        }
        self.grid.index(beyond)
    }
}
