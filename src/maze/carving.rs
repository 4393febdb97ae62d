//! The order in which a maze was made, for showing it being made.

use super::{Direction, Pos};

/// The carving is kept for this many rows and columns of cells from the start, more than a window shows.
const KEPT_SIDE: u32 = 96;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Carving {
    /// Each is four times a cell's index, plus the side that changed.
    sides: Vec<u32>,
    padded_row: u32,
    /// The same for any other plot than a rectangle of squares, as doorways.
    listed: Vec<Pos>,
    /// Whether walls were built in an empty field. Otherwise they were knocked out of a full one.
    pub builds_walls: bool,
}

impl Carving {
    pub(super) fn for_rows_of(padded_row: usize) -> Self {
        Self { padded_row: padded_row as u32, ..Self::default() }
    }

    pub(super) fn listed(doorways: Vec<Pos>) -> Self {
        Self { listed: doorways, ..Self::default() }
    }

    #[inline]
    pub(super) fn record(&mut self, cell: usize, way: Direction) {
        if (cell as u32) < self.padded_row * (KEPT_SIDE + 1) {
            self.sides.push(4 * cell as u32 + way as u32);
        }
    }

    /// The tiles between cells, in the order they changed.
    pub fn changes(&self) -> impl Iterator<Item = Pos> {
        let recorded = self.sides.iter().filter_map(|&side| {
            let (column, row) = (side / 4 % self.padded_row - 1, side / 4 / self.padded_row - 1);
            (column < KEPT_SIDE)
                .then(|| Pos::of_cell(column as i32, row as i32).toward(Direction::nth(side as u8)))
        });
        recorded.chain(self.listed.iter().copied())
    }
}
