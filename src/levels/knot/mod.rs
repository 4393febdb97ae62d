//! Knots: small cell boards with a long, surprising way out, found by climbing.
//!
//! A knot's code holds its board, so nothing here is frozen and the climb is free to improve.

mod climb;
mod judge;
mod occasion;
mod tangle;
mod tidy;

pub use occasion::Occasion;

use super::{Amount, BoardCode, BuildError, Clash, Mechanics, Seed, Wanted};
use crate::{
    maze::{Size, Task},
    rules::Level,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Knot {
    pub size: Size,
    pub seed: Seed,
    /// Ice is the share of cells that are icy. With nothing but fog, a knot has the Minotaur.
    pub mechanics: Mechanics,
    /// At most this many, with as many shutters as serve.
    pub switches: u8,
    /// The twists to aim for. Without this, as many as the climb finds.
    pub twists: Option<u32>,
}

impl Knot {
    pub const MIN_SIDE: u32 = 3;
    pub const MAX_SWITCHES: usize = 4;

    pub fn default_size() -> Size {
        Size::clamped(6, 6)
    }

    /// Climbs for as long as a player will wait.
    pub fn build(self, task: &Task) -> Result<Level, BuildError> {
        self.breed(1, task)
    }

    /// Climbs `effort` times as long.
    pub fn breed(mut self, effort: usize, task: &Task) -> Result<Level, BuildError> {
        self.mechanics.minotaur |=
            Mechanics { fog: 0, ..self.mechanics } == Mechanics::NONE && self.switches == 0;
        self.check()?;
        climb::climb(self, effort, task)
    }

    /// Refuses at once what can be seen to be impossible.
    pub fn check(self) -> Result<(), BuildError> {
        let Self { size, mechanics: m, switches, .. } = self;
        if [size.width(), size.height()]
            .iter()
            .any(|side| !(Self::MIN_SIDE..=BoardCode::MAX_SIDE).contains(side))
        {
            return Err(BuildError::KnotSize);
        } else if m.loops > 0 {
            return Err(BuildError::Clash(Clash::LoopsInKnot));
        }
        m.check()?;
        Amount::Switches.check(switches, Self::MAX_SWITCHES)?;
        let on_cells =
            2 + m.gems + m.keys + 2 * m.portals + u8::from(m.minotaur) + switches.min(1) + m.ice.min(1);
        let in_doorways = m.gates as usize + usize::from(m.keys + switches.min(1));
        if usize::from(on_cells) > size.cells() || in_doorways >= size.cells() {
            return Err(BuildError::NoRoom { size, what: Wanted::Pieces });
        }
        Ok(Level::check_states(size.cells(), usize::from(m.gems + m.keys + switches.min(1)), m.minotaur)?)
    }
}
