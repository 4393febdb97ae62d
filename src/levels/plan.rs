//! Generate, measure and select: the candidate nearest a wanted difficulty.

use super::{BuildError, Built, Difficulty, Mechanics, Purpose, Recipe, Seed, Wanted, purpose::best_route};
use crate::maze::{Random, Size, Task};

/// Selection counts candidates and never looks at a clock, so it is the same on every machine.
const GOOD_CANDIDATES: usize = 24;
const MOST_CANDIDATES: usize = 600;
/// Once there is a good candidate, no more are tried after this many search states in all.
const ENOUGH_STATES: usize = 7_000_000;
/// A candidate within this percentage of the wanted difficulty ends the search.
const CLOSE_ENOUGH: u32 = 3;

/// No level is meant to be easier or harder than this.
const SECONDS: std::ops::RangeInclusive<u32> = 20..=240;

pub struct Plan {
    pub seed: u64,
    pub mix: Mix,
    /// The wanted difficulty, as [`Difficulty::seconds`].
    pub seconds: u32,
}

/// Mechanics that go together, and how much maze they need.
#[derive(Clone, Copy)]
pub struct Mix {
    pub mechanics: Mechanics,
    /// The cells that give a minute of difficulty.
    pub cells_per_minute: u32,
}

const fn mix(cells_per_minute: u32, mechanics: Mechanics) -> Mix {
    Mix { mechanics, cells_per_minute }
}

const NONE: Mechanics = Mechanics::NONE;

/// The mixes of the endless Journey and the Daily. Fog never meets ice, gates, portals or the Minotaur.
pub const MIXES: [Mix; 10] = [
    mix(90, Mechanics { gems: 3, keys: 1, loops: 60, ..NONE }),
    mix(170, Mechanics { ice: 15, keys: 1, ..NONE }),
    mix(110, Mechanics { gems: 3, portals: 2, loops: 30, ..NONE }),
    mix(150, Mechanics { fog: 5, keys: 1, ..NONE }),
    mix(110, Mechanics { gems: 3, gates: 10, loops: 20, ..NONE }),
    mix(170, Mechanics { keys: 2, portals: 2, ..NONE }),
    mix(100, Mechanics { fog: 6, gems: 2, loops: 40, ..NONE }),
    mix(130, Mechanics { ice: 15, gems: 2, loops: 40, ..NONE }),
    mix(160, Mechanics { keys: 2, gates: 8, ..NONE }),
    mix(38, Mechanics { minotaur: true, gems: 1, loops: 100, ..NONE }),
];

impl Plan {
    pub fn select(&self) -> Result<Built, BuildError> {
        let mut random = Random::new(self.seed);
        let mechanics = self.mix.mechanics;
        let mut cells = self.mix.cells_per_minute * self.seconds / 60;
        let most_cells = cells * 3 / 2;
        let mut best: Option<((bool, u32), Built)> = None;
        let (mut good, mut states) = (0, 0);
        for _ in 0..MOST_CANDIDATES {
            let seed = Seed(random.below(u32::MAX as usize) as u32);
            let recipe = Recipe { size: shape(cells), seed, mechanics, ..Recipe::default() };
            let Ok(built) = recipe.build(&Task::default()) else { continue };
            let Some(route) = best_route(&built.level) else { continue };
            let lacks_purpose =
                !Purpose::all_in(&built.level).all(|purpose| purpose.is_served_by(&built.level, &route));
            states += built.level.states();
            let mut miss = u32::MAX;
            if !lacks_purpose {
                let difficulty = Difficulty::of(&built.level, &route);
                let seconds = difficulty.seconds();
                miss = 100 * seconds.abs_diff(self.seconds) / self.seconds + difficulty.dullness();
                if SECONDS.contains(&seconds) {
                    good += 1
                } else {
                    miss += 1000
                }
                // Steer the size a little, in case this mix runs easy or hard.
                cells = if seconds < self.seconds {
                    most_cells.min(cells + cells / 16 + 1)
                } else {
                    cells - cells / 16
                };
            }
            if best.as_ref().is_none_or(|(rank, _)| (lacks_purpose, miss) < *rank) {
                best = Some(((lacks_purpose, miss), built));
            }
            if good == GOOD_CANDIDATES || miss <= CLOSE_ENOUGH || good > 0 && states > ENOUGH_STATES {
                break;
            }
        }
        best.map(|(_, built)| built).ok_or(BuildError::NoRoom { size: shape(cells), what: Wanted::Level })
    }
}

/// About this many cells, in the shape of a wide window.
fn shape(cells: u32) -> Size {
    let height = ((cells * 3 / 5 * 4).isqrt().div_ceil(2)).max(4);
    Size::clamped((cells / height).max(5), height)
}
