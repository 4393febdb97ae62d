//! The order in which a maze was made, for showing it being made.

use super::{Pos, Region, field::SIDES, numbering::Numbering};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Carving {
    /// Each is a cell and the side of it that changed, in one number.
    sides: Vec<u32>,
    numbering: Numbering,
    /// The cells whose changes are kept, and the first number below them all.
    kept: Region,
    end: usize,
    /// Whether walls were built in an empty field. Otherwise they were knocked out of a full one.
    pub builds_walls: bool,
}

impl Carving {
    pub(super) fn within(kept: Region, numbering: Numbering) -> Self {
        Self { numbering, kept, end: numbering.row_start(kept.end.y / 2), ..Self::default() }
    }

    #[inline]
    pub(super) fn record(&mut self, cell: usize, side: u8) {
        if cell < self.end {
            self.sides.push((SIDES * cell + usize::from(side)) as u32);
        }
    }

    /// The tiles between cells, in the order they changed.
    pub fn changes(&self) -> impl Iterator<Item = Pos> {
        self.sides.iter().filter_map(|&both| {
            let (cell, side) = (self.numbering.pos(both as usize / SIDES), both as usize % SIDES);
            self.kept.contains(cell).then(|| self.numbering.board.side(cell, side as u8).doorway)
        })
    }
}
