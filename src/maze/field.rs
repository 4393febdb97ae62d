//! What an algorithm needs of the cells that it carves, whatever their shape.

use super::{Random, SideSet};

/// More than any cell has, so that a cell and one of its sides fit one number.
pub(super) const SIDES: usize = 8;

/// A cell is its index, and a side its number.
pub(super) trait Field {
    fn count(&self) -> usize;
    /// A bound on every cell's index.
    fn slots(&self) -> usize;
    /// The cells, in an order in which each but the first borders an earlier one.
    fn nth(&self, number: usize) -> usize;
    /// Frees any memory that [`Self::nth`] and [`Self::middle`] need.
    fn forget_order(&mut self) {}
    fn middle(&self) -> usize;
    fn beside(&self, cell: usize, side: u8) -> usize;
    /// The side by which the neighbour on `side` leads back to `cell`.
    fn way_back(&self, cell: usize, side: u8) -> u8;
    /// The sides that have a cell beyond them.
    fn inner_sides(&self, cell: usize) -> SideSet;
    fn unvisited_sides(&self, cell: usize) -> SideSet;
    fn is_visited(&self, cell: usize) -> bool;
    fn visit(&mut self, cell: usize);
    /// Opens a side of `cell`, and returns the cell beyond it, now visited.
    fn carve(&mut self, cell: usize, side: u8) -> usize;

    /// Opens one of these sides at random, and returns the cell beyond it.
    #[inline(always)]
    fn carve_any(&mut self, cell: usize, sides: SideSet, random: &mut Random) -> usize {
        self.carve(cell, random.side(sides))
    }

    /// Opens a side of `cell` from beyond it, and returns `cell`, now visited.
    fn carve_into(&mut self, cell: usize, side: u8) -> usize {
        self.carve(self.beside(cell, side), self.way_back(cell, side))
    }
}
