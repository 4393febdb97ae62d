//! The cells of any board that a maze is to fill: all of them, or those within an outline.

use std::cell::OnceCell;

use super::{Board, Carving, Grid, Pos, Region, SideSet, Size, Tile, field::Field, neighbours::Neighbours};

/// A cell's low six bits are the sides by which it was entered. A byte of zero lies outside the plot.
const OPENED: u8 = 0b11_1111;
const INSIDE: u8 = 1 << 6;
const VISITED: u8 = 1 << 7;
/// The carving is kept this far from the first cell, in tiles: further than a window shows.
const CARVING_KEPT: i32 = 200;
/// With fewer cells than this, all of it is kept.
const SMALL: usize = 20_000;

pub struct Plot {
    board: Board,
    size: Size,
    neighbours: Neighbours,
    /// One for each of the slots.
    bytes: Vec<u8>,
    count: usize,
    first: usize,
    /// The cells, nearest to the first one first. Some algorithms never ask.
    order: OnceCell<Vec<u32>>,
    carving: Carving,
    /// How many other pieces the outline fell into, which are left out.
    pub pieces_left_out: usize,
}

impl Plot {
    /// Every cell. `None` if they do not hang together, as in a single column of triangles.
    pub fn whole(board: Board, size: Size) -> Option<Self> {
        if board == Board::Triangle && size.width() == 1 {
            return Self::new(board, size, |_| true).filter(|plot| plot.pieces_left_out == 0);
        }
        let plot = Self::marked(board, size, |_| true);
        let first = plot.neighbours.numbering.row_start(0);
        Some(plot.starting_at(first, board.cell_count(size)))
    }

    /// The largest connected piece of the cells that `is_inside` picks. `None` if it picks none.
    pub fn new(board: Board, size: Size, is_inside: impl Fn(Pos) -> bool) -> Option<Self> {
        let mut plot = Self::marked(board, size, is_inside);
        let (mut largest, mut pieces, mut sorted) = (Vec::new(), 0, 0);
        while let Some(passed) = plot.bytes[sorted..].iter().position(|&byte| byte != 0) {
            sorted += passed;
            let piece = take_piece(&plot.neighbours, &mut plot.bytes, sorted);
            largest = if piece.len() > largest.len() { piece } else { largest };
            pieces += 1;
        }
        largest.iter().for_each(|&cell| plot.bytes[cell as usize] = INSIDE);
        let plot = plot.starting_at(*largest.first()? as usize, largest.len());
        Some(Self { order: largest.into(), pieces_left_out: pieces - 1, ..plot })
    }

    fn marked(board: Board, size: Size, is_inside: impl Fn(Pos) -> bool) -> Self {
        let (columns, rows) = board.span_of(size);
        let neighbours = Neighbours::new(board, size);
        let mut bytes = vec![0; neighbours.slots];
        for row in 0..rows as i32 {
            let cells = &mut bytes[neighbours.numbering.row_start(row)..][..board.row_length(columns, row)];
            for (column, byte) in (0..).zip(cells) {
                *byte = INSIDE * u8::from(is_inside(board.place(column, row)));
            }
        }
        let (order, carving) = Default::default();
        Self { board, size, neighbours, bytes, count: 0, first: 0, order, carving, pieces_left_out: 0 }
    }

    fn starting_at(self, first: usize, count: usize) -> Self {
        let (numbering, reach) =
            (self.neighbours.numbering, if count < SMALL { 2 * Grid::MAX_SIDE as i32 } else { CARVING_KEPT });
        let carving = Carving::within(Region::sized(numbering.pos(first), 1, 1).grown(reach), numbering);
        Self { first, count, carving, ..self }
    }

    fn order(&self) -> &[u32] {
        self.order.get_or_init(|| take_piece(&self.neighbours, &mut self.bytes.clone(), self.first))
    }

    pub fn cells(&self) -> impl ExactSizeIterator<Item = Pos> + Clone {
        self.order().iter().map(|&cell| self.neighbours.numbering.pos(cell as usize))
    }

    /// How many of its inner walls a perfect maze leaves standing. With none there is nothing to choose.
    pub fn spare_walls(&self) -> usize {
        let inside = (0..self.bytes.len()).filter(|&cell| self.bytes[cell] != 0);
        let sides: usize = inside.map(|cell| self.inner_sides(cell).0.count_ones() as usize).sum();
        sides / 2 + 1 - self.count
    }

    pub(super) fn into_maze(mut self) -> (Grid, Carving) {
        self.forget_order();
        let Self { board, size, neighbours, bytes, carving, .. } = self;
        let (mut grid, (columns, rows)) = (board.walls(size), board.span_of(size));
        let tiles_a_column = (board.place(1, 0).x - board.place(0, 0).x) as usize;
        for row in 0..rows as i32 {
            let (start, first_tile) = (neighbours.numbering.row_start(row), grid.index(board.place(0, row)));
            let (cells, glyphs) = (&bytes[start..][..board.row_length(columns, row)], grid.glyphs_mut());
            for (column, &byte) in cells.iter().enumerate().filter(|&(_, &byte)| byte != 0) {
                let tile = first_tile + tiles_a_column * column;
                glyphs[tile] = Tile::Floor.glyph();
                for side in SideSet(byte & OPENED) {
                    let to_doorway = neighbours.crossing(start + column, side).to_doorway;
                    glyphs[tile.wrapping_add_signed(to_doorway as isize)] = Tile::Floor.glyph();
                }
            }
        }
        (grid, carving)
    }
}

/// Clears the piece of `bytes` that `first` lies in, and returns its cells, nearest first.
fn take_piece(neighbours: &Neighbours, bytes: &mut [u8], first: usize) -> Vec<u32> {
    let (mut piece, mut done) = (vec![first as u32], 0);
    bytes[first] = 0;
    while let Some(cell) = piece.get(done).map(|&cell| cell as usize) {
        for side in neighbours.sides_where(cell, bytes, |byte| byte != 0) {
            let next = neighbours.crossing(cell, side).beyond(cell);
            bytes[next] = 0;
            piece.push(next as u32);
        }
        done += 1;
    }
    piece
}

impl Field for Plot {
    fn count(&self) -> usize {
        self.count
    }

    fn slots(&self) -> usize {
        self.bytes.len()
    }

    #[inline]
    fn nth(&self, number: usize) -> usize {
        if number == 0 { self.first } else { self.order()[number] as usize }
    }

    fn forget_order(&mut self) {
        self.order.take();
    }

    fn middle(&self) -> usize {
        self.nth(self.count / 2)
    }

    #[inline(always)]
    fn beside(&self, cell: usize, side: u8) -> usize {
        self.neighbours.crossing(cell, side).beyond(cell)
    }

    #[inline]
    fn way_back(&self, cell: usize, side: u8) -> u8 {
        self.neighbours.crossing(cell, side).way_back
    }

    #[inline(always)]
    fn inner_sides(&self, cell: usize) -> SideSet {
        self.neighbours.sides_where(cell, &self.bytes, |byte| byte != 0)
    }

    #[inline(always)]
    fn unvisited_sides(&self, cell: usize) -> SideSet {
        self.neighbours.sides_where(cell, &self.bytes, |byte| byte == INSIDE)
    }

    fn is_visited(&self, cell: usize) -> bool {
        self.bytes[cell] != INSIDE
    }

    fn visit(&mut self, cell: usize) {
        self.bytes[cell] |= VISITED;
    }

    #[inline(always)]
    fn carve(&mut self, cell: usize, side: u8) -> usize {
        let crossing = self.neighbours.crossing(cell, side);
        let next = crossing.beyond(cell);
        self.bytes[next] |= VISITED | 1 << crossing.way_back;
        self.carving.record(cell, side);
        next
    }
}
