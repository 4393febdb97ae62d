//! The cells of any board that a maze is to fill: all of them, or those within an outline.

use super::{Board, Carving, Grid, Pos, Side, SideSet, Size, Tile, field::Field};

/// A cell's low six bits are the sides that were opened from it. A byte of zero lies outside the plot.
const OPENED: u8 = 0b11_1111;
const INSIDE: u8 = 1 << 6;
const VISITED: u8 = 1 << 7;
/// Marks cells while the pieces of an outline are told apart.
const UNSORTED: u8 = 1;
/// The carving is kept this far from the first cell, in tiles: further than a window shows.
const CARVING_KEPT: u32 = 200;

/// A cell is its index among bytes, row by row, with padding all round.
pub struct Plot {
    board: Board,
    size: Size,
    padded_row: u32,
    bytes: Vec<u8>,
    /// The cells, nearest to the first one first.
    order: Vec<u32>,
    count: usize,
    first: Pos,
    carved: Vec<Pos>,
    /// How many other pieces the outline fell into, which are left out.
    pub pieces_left_out: usize,
}

impl Plot {
    /// The largest connected piece of the cells that `is_inside` picks. `None` if it picks none.
    pub fn new(board: Board, size: Size, is_inside: impl Fn(Pos) -> bool) -> Option<Self> {
        let (columns, rows) = board.span_of(size);
        let mut plot = Self {
            board,
            size,
            padded_row: columns as u32 + 1,
            bytes: vec![0; (columns + 1) * (rows + 2) + 1],
            order: Vec::new(),
            count: 0,
            first: Pos::default(),
            carved: Vec::new(),
            pieces_left_out: 0,
        };
        board.places_in(columns, rows).filter(|&pos| is_inside(pos)).for_each(|pos| {
            let cell = plot.cell(pos);
            plot.bytes[cell] = UNSORTED;
        });
        let (mut largest, mut pieces, mut sorted) = (Vec::new(), 0, 0);
        while let Some(passed) = plot.bytes[sorted..].iter().position(|&byte| byte == UNSORTED) {
            sorted += passed;
            let piece = plot.take_piece(sorted);
            largest = if piece.len() > largest.len() { piece } else { largest };
            pieces += 1;
        }
        largest.iter().for_each(|&cell| plot.bytes[cell as usize] = INSIDE);
        let first = plot.pos(*largest.first()? as usize);
        Some(Self { count: largest.len(), order: largest, first, pieces_left_out: pieces - 1, ..plot })
    }

    /// Clears the piece that `first` lies in, and returns its cells, nearest first.
    fn take_piece(&mut self, first: usize) -> Vec<u32> {
        let (mut piece, mut done) = (vec![first as u32], 0);
        self.bytes[first] = 0;
        while let Some(cell) = piece.get(done).map(|&cell| cell as usize) {
            for side in self.sides_where(cell, |byte| byte == UNSORTED) {
                let next = self.beside(cell, side);
                self.bytes[next] = 0;
                piece.push(next as u32);
            }
            done += 1;
        }
        piece
    }

    pub fn cells(&self) -> impl ExactSizeIterator<Item = Pos> + Clone {
        self.order.iter().map(|&cell| self.pos(cell as usize))
    }

    /// How many of its inner walls a perfect maze leaves standing. With none there is nothing to choose.
    pub fn spare_walls(&self) -> usize {
        let sides: usize = self.inside().map(|cell| self.inner_sides(cell).0.count_ones() as usize).sum();
        sides / 2 + 1 - self.count
    }

    pub(super) fn into_maze(mut self) -> (Grid, Carving) {
        self.forget_order();
        let mut grid = self.board.walls(self.size);
        for cell in self.inside() {
            let pos = self.pos(cell);
            grid.set(pos, Tile::Floor);
            for side in SideSet(self.bytes[cell] & OPENED) {
                grid.set(self.board.side(pos, side).doorway, Tile::Floor);
            }
        }
        (grid, Carving::listed(self.carved))
    }

    fn inside(&self) -> impl Iterator<Item = usize> {
        (0..self.bytes.len()).filter(|&cell| self.bytes[cell] != 0)
    }

    #[inline(always)]
    fn cell(&self, pos: Pos) -> usize {
        let (column, row) = self.board.column_and_row(pos);
        ((row + 1) * self.padded_row as i32 + column + 1) as usize
    }

    #[inline(always)]
    fn pos(&self, cell: usize) -> Pos {
        let cell = cell as u32;
        self.board.place((cell % self.padded_row) as i32 - 1, (cell / self.padded_row) as i32 - 1)
    }

    #[inline(always)]
    fn side(&self, cell: usize, side: u8) -> Side {
        self.board.side(self.pos(cell), side)
    }

    #[inline(always)]
    fn sides_where(&self, cell: usize, test: impl Fn(u8) -> bool) -> SideSet {
        // A ring beyond the last may be twice as long as the padding.
        let byte_at = |pos| self.bytes.get(self.cell(pos)).copied().unwrap_or(0);
        self.board.sides_where(self.pos(cell), |side| test(byte_at(side.beyond)))
    }
}

impl Field for Plot {
    fn count(&self) -> usize {
        self.count
    }

    fn slots(&self) -> usize {
        self.bytes.len()
    }

    fn nth(&self, number: usize) -> usize {
        self.order[number] as usize
    }

    fn forget_order(&mut self) {
        self.order = Vec::new();
    }

    fn middle(&self) -> usize {
        self.nth(self.count / 2)
    }

    #[inline(always)]
    fn beside(&self, cell: usize, side: u8) -> usize {
        self.cell(self.side(cell, side).beyond)
    }

    fn way_back(&self, cell: usize, side: u8) -> u8 {
        let Side { doorway, beyond, .. } = self.side(cell, side);
        self.board
            .sides_where(beyond, |back| back.doorway == doorway)
            .next()
            .expect("a doorway has two sides")
    }

    #[inline]
    fn inner_sides(&self, cell: usize) -> SideSet {
        self.sides_where(cell, |byte| byte != 0)
    }

    #[inline]
    fn unvisited_sides(&self, cell: usize) -> SideSet {
        self.sides_where(cell, |byte| byte == INSIDE)
    }

    fn is_visited(&self, cell: usize) -> bool {
        self.bytes[cell] != INSIDE
    }

    fn visit(&mut self, cell: usize) {
        self.bytes[cell] |= VISITED;
    }

    #[inline(always)]
    fn carve(&mut self, cell: usize, side: u8) -> usize {
        let Side { doorway, beyond, .. } = self.side(cell, side);
        let next = self.cell(beyond);
        self.bytes[cell] |= 1 << side;
        self.bytes[next] |= VISITED;
        if self.count < 20_000 || doorway.manhattan(self.first) < CARVING_KEPT {
            self.carved.push(doorway);
        }
        next
    }
}
