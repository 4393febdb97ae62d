//! Numbers the cells of any board so that crossing a side mostly adds a constant.

use super::{Board, Pos};

/// Cells are numbered in reading order, with unused numbers all round as padding.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Numbering {
    pub board: Board,
    /// How far apart rows start, twice over. For hexagons it is odd, which takes up the shift of every other row.
    two_rows: i32,
}

impl Numbering {
    /// For rows that are this long with their padding. Triangles with even numbers all point the same way.
    pub fn new(board: Board, padded_row: usize) -> Self {
        let two_rows = match board {
            Board::Hex => 2 * padded_row + 1,
            Board::Triangle => 2 * (padded_row | 1),
            _ => 2 * padded_row,
        };
        Self { board, two_rows: two_rows as i32 }
    }

    #[inline(always)]
    pub fn row_start(self, row: i32) -> usize {
        ((row + 1) * self.two_rows / 2 + 1) as usize
    }

    #[inline(always)]
    pub fn cell(self, pos: Pos) -> usize {
        let (column, row) = self.board.column_and_row(pos);
        self.row_start(row).wrapping_add_signed(column as isize)
    }

    #[inline(always)]
    pub fn pos(self, cell: usize) -> Pos {
        let row = ((2 * cell as u32 - 1) / self.two_rows as u32) as i32 - 1;
        self.board.place((cell - self.row_start(row)) as i32, row)
    }
}
