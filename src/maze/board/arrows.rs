//! Gives each passage of a cell its own arrow, so that four keys are enough on any shape.

use std::sync::LazyLock;

use super::{Board, points_up};
use crate::maze::{Direction, Point, Pos, SideSet};

/// The cosine, in thousandths, of the widest angle between an arrow and its passage: just under 75°.
const WIDEST: i32 = 260;

/// For each arrow, the number of the side that it takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Arrows(pub [Option<u8>; 4]);

impl Board {
    /// How well each arrow suits a side. Rounding makes equal angles equal, so that ties break alike.
    fn suitability(self, cell: Pos, side: u8) -> [i32; 4] {
        let travel = self.travel(self.side(cell, side));
        let unit = travel * (1000.0 / travel.length());
        Direction::ALL.map(|way| unit.dot(Point::from(way)).round() as i32)
    }

    pub fn arrow_suits(self, cell: Pos, side: u8, way: Direction) -> bool {
        self.suitability(cell, side)[way as usize] >= WIDEST
    }

    /// The arrows whose widest angle is least, or `None` if these sides cannot all have one.
    pub fn arrows(self, cell: Pos, sides: SideSet) -> Option<Arrows> {
        // Every hexagon is like the first, and every triangle like one of the first two.
        type BySides = [Option<Arrows>; 64];
        static LIKE: LazyLock<[BySides; 3]> = LazyLock::new(|| {
            [(Board::Hex, 0), (Board::Triangle, 0), (Board::Triangle, 1)].map(|(board, column)| {
                std::array::from_fn(|sides| board.fit_arrows(board.place(column, 0), SideSet(sides as u8)))
            })
        });
        match self {
            Self::Hex => LIKE[0][usize::from(sides.0)],
            Self::Triangle => LIKE[2 - usize::from(points_up(cell))][usize::from(sides.0)],
            _ => self.fit_arrows(cell, sides),
        }
    }

    fn fit_arrows(self, cell: Pos, sides: SideSet) -> Option<Arrows> {
        let mut wanted = [(0, [0; 4]); 4];
        let wanted = wanted.get_mut(..sides.count())?;
        wanted.iter_mut().zip(sides).for_each(|(slot, side)| *slot = (side, self.suitability(cell, side)));
        Some(best_arrows(wanted, Arrows::default(), (i32::MAX, 0))?.1)
    }
}

/// Tries each free arrow on the first side. The result is ranked by its worst fit, and then by their sum.
fn best_arrows(sides: &[(u8, [i32; 4])], taken: Arrows, rank: (i32, i32)) -> Option<((i32, i32), Arrows)> {
    let Some((&(side, fits), rest)) = sides.split_first() else { return Some((rank, taken)) };
    let choices = (0..4).filter(|&way| taken.0[way].is_none() && fits[way] >= WIDEST).filter_map(|way| {
        let mut taken = taken;
        taken.0[way] = Some(side);
        best_arrows(rest, taken, (rank.0.min(fits[way]), rank.1 + fits[way]))
    });
    choices.max_by_key(|&(rank, _)| rank)
}
