//! The knots that the game ties by itself: one for each day, and those without end after the road.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Knot;
use crate::{
    levels::{Mechanics, Seed},
    maze::{Random, Size},
};

/// Why a knot was made. Records keep it beside the board, as a later release may tie another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Occasion {
    Daily(Date),
    /// Numbered from 1.
    Endless(u32),
}

const NONE: Mechanics = Mechanics::NONE;

/// Mechanics, switches, and the twists of a hard knot that has them.
const MIXES: [(Mechanics, u8, u32); 9] = [
    (Mechanics { minotaur: true, ..NONE }, 0, 8),
    (NONE, 3, 9),
    (Mechanics { ice: 100, ..NONE }, 0, 6),
    (Mechanics { minotaur: true, gems: 1, ..NONE }, 0, 10),
    (Mechanics { gems: 3, portals: 2, gates: 3, ..NONE }, 0, 7),
    (Mechanics { minotaur: true, ice: 50, ..NONE }, 0, 9),
    (Mechanics { ice: 100, gems: 2, ..NONE }, 0, 8),
    (Mechanics { minotaur: true, ..NONE }, 2, 12),
    (Mechanics { minotaur: true, portals: 1, ..NONE }, 0, 9),
];

impl Occasion {
    /// A Daily is gentlest on Monday and deepest on Sunday. Those without end rise in the same waves.
    pub fn knot(self) -> Knot {
        let (seed, mix, rung) = match self {
            Self::Daily(date) => {
                let seed = 1 << 31 | u32::from(date.year() as u16) << 9 | date.day_of_year() as u32;
                (
                    seed,
                    Random::new(seed.into()).below(MIXES.len()),
                    date.weekday().to_monday_zero_offset() as u32,
                )
            }
            Self::Endless(number) => (number, number as usize % MIXES.len(), number.wrapping_sub(1) % 7),
        };
        let (mechanics, switches, hardest) = MIXES[mix];
        let size = Size::clamped(5 + u32::from(rung > 0) + u32::from(rung > 4), 5 + u32::from(rung > 2));
        Knot { size, seed: Seed(seed), mechanics, switches, twists: Some((hardest * (rung + 3) / 9).max(2)) }
    }
}
