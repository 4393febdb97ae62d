//! What lies across each side of a numbered cell, from a small table, which is quicker than asking the board.

use super::{Board, Pos, Side, SideSet, Size, field::SIDES, numbering::Numbering};

pub(super) struct Neighbours {
    pub numbering: Numbering,
    /// A bound on every cell's number, and on its neighbours'.
    pub slots: usize,
    grid_width: i32,
    /// For cells with even numbers and then odd ones, which differ if they are triangles.
    crossings: [[Crossing; SIDES]; 2],
    sides: u8,
    /// The cells of rings that the table does not fit. Empty on any other board.
    irregular: Vec<bool>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Crossing {
    to_cell: i16,
    pub way_back: u8,
    /// What to add to the index of the cell's tile for that of the doorway.
    pub to_doorway: i32,
}

impl Crossing {
    #[inline(always)]
    pub fn beyond(self, cell: usize) -> usize {
        cell.wrapping_add_signed(self.to_cell.into())
    }
}

impl Neighbours {
    pub fn new(board: Board, size: Size) -> Self {
        let (columns, rows) = board.span_of(size);
        let numbering = Numbering::new(board, columns + 1);
        let (slots, samples) = (numbering.row_start(rows as i32 + 1), board.regular_cells());
        let mut neighbours = Self {
            numbering,
            slots,
            grid_width: board.grid_width(columns) as i32,
            crossings: Default::default(),
            sides: board.side_count(samples[0]),
            irregular: vec![true; if board == Board::Rings { slots } else { 0 }],
        };
        for (sample, side) in (0..neighbours.sides).flat_map(|side| samples.map(|sample| (sample, side))) {
            neighbours.crossings[numbering.cell(sample) % 2][usize::from(side)] =
                neighbours.work_out(sample, side);
        }
        for ring in (0..rows as i32).filter(|_| board == Board::Rings) {
            neighbours.irregular[numbering.row_start(ring)..][Board::regular_columns(ring)].fill(false);
        }
        neighbours
    }

    #[inline(always)]
    pub fn crossing(&self, cell: usize, side: u8) -> Crossing {
        if self.is_irregular(cell) {
            self.work_out(self.numbering.pos(cell), side)
        } else {
            self.crossings[cell % 2][usize::from(side) % SIDES]
        }
    }

    /// The sides beyond which a cell's entry in `bytes` passes `test`.
    #[inline(always)]
    pub fn sides_where(&self, cell: usize, bytes: &[u8], test: impl Fn(u8) -> bool) -> SideSet {
        if self.is_irregular(cell) {
            return irregular_sides_where(self.numbering, cell, bytes, &test);
        }
        let crossings = &self.crossings[cell % 2];
        let bit = |side: usize| u8::from(test(bytes[crossings[side].beyond(cell)])) << side;
        let rest = match self.sides {
            3 => 0,
            4 => bit(3),
            _ => bit(3) | bit(4) | bit(5),
        };
        SideSet(bit(0) | bit(1) | bit(2) | rest)
    }

    #[inline(always)]
    fn is_irregular(&self, cell: usize) -> bool {
        self.irregular.get(cell) == Some(&true)
    }

    #[cold]
    fn work_out(&self, from: Pos, side: u8) -> Crossing {
        let Self { numbering, grid_width, .. } = *self;
        let Side { doorway, beyond, .. } = numbering.board.side(from, side);
        let mut ways_back = numbering.board.sides_where(beyond, |back| back.doorway == doorway);
        Crossing {
            to_cell: numbering.cell(beyond).wrapping_sub(numbering.cell(from)) as i16,
            way_back: ways_back.next().expect("a doorway has two sides"),
            to_doorway: (doorway.y - from.y) * grid_width + doorway.x - from.x,
        }
    }
}

#[cold]
fn irregular_sides_where(
    numbering: Numbering,
    cell: usize,
    bytes: &[u8],
    test: impl Fn(u8) -> bool,
) -> SideSet {
    // A ring beyond the last may be twice as long as the padding.
    let byte_at = |pos| bytes.get(numbering.cell(pos)).copied().unwrap_or(0);
    Board::Rings.sides_where(numbering.pos(cell), |side| test(byte_at(side.beyond)))
}
