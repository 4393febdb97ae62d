//! Turns a recipe into a level that can be won.

use super::{
    Mechanics, Purpose, Recipe,
    place::{self, Draft, with_purpose},
};
use crate::{
    maze::{Algorithm, Cancelled, Carving, Lock, Random, Size, Task},
    rules::{Level, LevelError},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Built {
    pub level: Level,
    pub carving: Carving,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BuildError {
    TooMany { what: Amount, most: usize },
    TooSlow { algorithm: Algorithm },
    NoRoom { size: Size, what: Wanted },
    Level(#[from] LevelError),
    Cancelled(#[from] Cancelled),
}

/// A mechanic that is asked for by number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Amount {
    Loops,
    Gems,
    Keys,
    Portals,
    Ice,
    Fog,
}

/// What a maze had no room for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Gems(u8),
    Keys(u8),
    Portals(u8),
    Gates(u32),
    IceRoom,
    Minotaur,
    Level,
}

/// A maze with no room for the mechanics is carved afresh until this many cells have been tried.
const CELLS_TO_TRY: usize = 200_000;
/// A mechanic is placed afresh, to give it a purpose, until this many states have been searched.
const STATES_TO_TRY: usize = 400_000;

impl Recipe {
    pub fn build(self, task: &Task) -> Result<Built, BuildError> {
        self.check()?;
        let mut random = Random::new(self.seed.0.into());
        let mut tries_left = (CELLS_TO_TRY / self.size.cells()).clamp(3, 100);
        loop {
            tries_left -= 1;
            match self.draft(&mut random, task) {
                Err(BuildError::NoRoom { .. }) if tries_left > 0 => {}
                result => return result,
            }
        }
    }

    /// Refuses at once what can be seen to be impossible or past a limit.
    pub fn check(self) -> Result<(), BuildError> {
        let Self { size, algorithm, mechanics: m, .. } = self;
        for (what, amount, most) in [
            (Amount::Loops, m.loops, 100),
            (Amount::Gems, m.gems, Level::MAX_GEMS),
            (Amount::Keys, m.keys, Lock::ALL.len()),
            (Amount::Portals, m.portals, Level::MAX_PORTALS),
            (Amount::Ice, m.ice, 100),
            (Amount::Fog, m.fog, Level::MAX_FOG.into()),
        ] {
            if usize::from(amount) > most {
                return Err(BuildError::TooMany { what, most });
            }
        }
        if size.cells() > algorithm.max_cells() {
            return Err(BuildError::TooSlow { algorithm });
        }
        if m.gates > (size.width() - 1) * (size.height() - 1) {
            return Err(BuildError::NoRoom { size, what: Wanted::Gates(m.gates) });
        }
        Ok(Level::check_states(2 * size.cells() - 1, usize::from(m.gems + m.keys), m.minotaur)?)
    }

    /// Each stage keeps the level free of traps, so only the Minotaur's needs a search to check it.
    fn draft(self, random: &mut Random, task: &Task) -> Result<Built, BuildError> {
        let Mechanics { loops, gems, keys, portals, gates, ice, fog, minotaur } = self.mechanics;
        let (grid, carving) = self.algorithm.carve(self.size, random, task)?;
        let mut draft = Draft::new(self.size, grid);
        let tries = ((STATES_TO_TRY / (2 * self.size.cells())) >> (gems + keys)).min(24);
        if ice > 0 {
            place::ice(&mut draft, ice, random, task)?;
        }
        if keys > 0 {
            place::keys(&mut draft, keys, random, task)?;
        }
        if portals > 0 {
            with_purpose(&mut draft, Purpose::Portals, tries, |draft| {
                place::portals(draft, portals, random)
            })?;
        }
        if loops > 0 {
            place::loops(&mut draft, loops, random, task)?;
        }
        if gates > 0 {
            with_purpose(&mut draft, Purpose::Gates, tries, |draft| place::gates(draft, gates, random))?;
        }
        if gems > 0 {
            with_purpose(&mut draft, Purpose::Gems, tries, |draft| place::gems(draft, gems, random))?;
        }
        if minotaur {
            place::minotaur(&mut draft, random, task)?;
        }
        draft.marks.fog = (fog > 0).then_some(fog);
        Ok(Built { level: Level::new(draft.grid, draft.marks)?, carving })
    }
}
