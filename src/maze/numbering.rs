//! Numbers the cells of any board so that crossing a side adds a constant, which a table holds.

use super::{Board, Pos, Side, SideSet};

/// More than any cell has.
pub(super) const SIDES: usize = 8;

/// Cells are numbered in reading order, with unused numbers all round as padding.
pub(super) struct Numbering {
    board: Board,
    /// How far apart rows start, twice over. For hexagons it is odd, which takes up the shift of every other row.
    two_rows: i32,
    slots: usize,
    /// For cells with even numbers and then odd ones, which differ if they are triangles.
    crossings: [[Crossing; SIDES]; 2],
    sides: u8,
    /// The cells of rings that the table does not fit. Empty on any other board.
    irregular: Vec<bool>,
}

#[derive(Clone, Copy, Default)]
struct Crossing {
    added: i32,
    way_back: u8,
    /// From the cell to the doorway, in tiles across and down.
    doorway: [i8; 2],
}

impl Numbering {
    pub fn new(board: Board, columns: usize, rows: usize) -> Self {
        let padded = columns as i32 + 1;
        let two_rows = match board {
            Board::Hex => 2 * padded + 1,
            Board::Triangle => 2 * (padded | 1),
            _ => 2 * padded,
        };
        let mut numbering = Self {
            board,
            two_rows,
            slots: 0,
            crossings: Default::default(),
            sides: 0,
            irregular: Vec::new(),
        };
        numbering.slots = numbering.row_start(rows as i32 + 1) as usize;
        for sample in Board::REGULAR_CELLS.map(|(column, row)| board.place(column, row)) {
            numbering.sides = board.side_count(sample);
            for side in 0..numbering.sides {
                numbering.crossings[numbering.cell(sample) % 2][usize::from(side)] =
                    numbering.work_out(sample, side);
            }
        }
        if board == Board::Rings {
            numbering.irregular = vec![true; numbering.slots];
            for ring in 0..rows as i32 {
                let start = numbering.row_start(ring) as usize;
                numbering.irregular[start..][Board::regular_columns(ring)].fill(false);
            }
        }
        numbering
    }

    /// A bound on every cell's number, and on its neighbours'.
    pub fn slots(&self) -> usize {
        self.slots
    }

    #[inline(always)]
    pub fn row_start(&self, row: i32) -> i32 {
        (row + 1) * self.two_rows / 2 + 1
    }

    #[inline(always)]
    pub fn cell(&self, pos: Pos) -> usize {
        let (column, row) = self.board.column_and_row(pos);
        (self.row_start(row) + column) as usize
    }

    #[inline(always)]
    pub fn pos(&self, cell: usize) -> Pos {
        let row = ((2 * cell as u32 - 1) / self.two_rows as u32) as i32 - 1;
        self.board.place(cell as i32 - self.row_start(row), row)
    }

    /// The neighbour on a side, and its side that leads back.
    #[inline(always)]
    pub fn across(&self, cell: usize, side: u8) -> (usize, u8) {
        let Crossing { added, way_back, .. } = self.crossing(cell, side);
        (cell.wrapping_add_signed(added as isize), way_back)
    }

    /// The doorway on a side of the cell that lies at `pos`.
    #[inline(always)]
    pub fn doorway(&self, cell: usize, pos: Pos, side: u8) -> Pos {
        if self.is_irregular(cell) {
            return self.board.side(pos, side).doorway;
        }
        let [dx, dy] = self.crossing(cell, side).doorway;
        pos.offset(dx.into(), dy.into())
    }

    /// The sides beyond which a cell's entry in `bytes` passes `test`.
    #[inline(always)]
    pub fn sides_where(&self, cell: usize, bytes: &[u8], test: impl Fn(u8) -> bool) -> SideSet {
        if self.is_irregular(cell) {
            // A ring beyond the last may be twice as long as the padding.
            let byte_at = |pos| bytes.get(self.cell(pos)).copied().unwrap_or(0);
            return self.board.sides_where(self.pos(cell), |side| test(byte_at(side.beyond)));
        }
        let crossings = &self.crossings[cell % 2];
        let bit = |side: usize| {
            u8::from(test(bytes[cell.wrapping_add_signed(crossings[side].added as isize)])) << side
        };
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

    #[inline(always)]
    fn crossing(&self, cell: usize, side: u8) -> Crossing {
        if self.is_irregular(cell) {
            self.work_out(self.pos(cell), side)
        } else {
            self.crossings[cell % 2][usize::from(side) % SIDES]
        }
    }

    #[cold]
    fn work_out(&self, from: Pos, side: u8) -> Crossing {
        let Side { doorway, beyond, .. } = self.board.side(from, side);
        let mut ways_back = self.board.sides_where(beyond, |back| back.doorway == doorway);
        Crossing {
            added: self.cell(beyond) as i32 - self.cell(from) as i32,
            way_back: ways_back.next().expect("a doorway has two sides"),
            doorway: [doorway.x - from.x, doorway.y - from.y].map(|tiles| tiles as i8),
        }
    }
}
