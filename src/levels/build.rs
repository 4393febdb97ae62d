//! Turns a recipe into a level that can be won.

use super::{
    Form, Mechanics, Outline, Purpose, Recipe, Shape, Silhouette,
    ground::Ground,
    place::{self, with_purpose},
};
use crate::{
    maze::{Algorithm, Board, Cancelled, Carving, Lock, Random, Size, Task},
    rules::{Level, LevelError},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Built {
    pub level: Level,
    pub carving: Carving,
    /// How many smaller pieces of its outline the maze leaves out.
    pub pieces_left_out: usize,
}

impl From<Level> for Built {
    fn from(level: Level) -> Self {
        Self { level, carving: Carving::default(), pieces_left_out: 0 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BuildError {
    TooMany {
        what: Amount,
        most: usize,
    },
    TooSlow {
        algorithm: Algorithm,
    },
    NoRoom {
        size: Size,
        what: Wanted,
    },
    TooManyCells {
        cells: usize,
    },
    NeedsRows {
        algorithm: Algorithm,
    },
    Clash(Clash),
    OneTriangleWide,
    ThinOutline {
        size: Size,
    },
    KnotSize,
    /// The climb found no knot in which every piece matters.
    NoKnot {
        size: Size,
    },
    Level(#[from] LevelError),
    Cancelled(#[from] Cancelled),
}

/// Options that cannot go together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Clash {
    BridgesOffSquares,
    OutlineOnRings,
    OblongRings,
    LoopsInKnot,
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
    Bridges,
    Switches,
}

/// What a maze had no room for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Gems(u8),
    Keys(u8),
    Portals(u8),
    Gates(u32),
    IceRoom,
    Ice,
    Bridges,
    Pieces,
    Minotaur,
    Level,
}

/// A maze with no room for the mechanics is carved afresh until this many cells have been tried.
const CELLS_TO_TRY: usize = 200_000;
/// A mechanic is placed afresh, to give it a purpose, until this many states have been searched.
const STATES_TO_TRY: usize = 400_000;

impl Amount {
    pub(super) fn check(self, amount: u8, most: usize) -> Result<(), BuildError> {
        if usize::from(amount) > most { Err(BuildError::TooMany { what: self, most }) } else { Ok(()) }
    }
}

impl Mechanics {
    pub(super) fn check(self) -> Result<(), BuildError> {
        Amount::Loops.check(self.loops, 100)?;
        Amount::Gems.check(self.gems, Level::MAX_GEMS)?;
        Amount::Keys.check(self.keys, Lock::ALL.len())?;
        Amount::Portals.check(self.portals, Level::MAX_PORTALS)?;
        Amount::Ice.check(self.ice, 100)?;
        Amount::Fog.check(self.fog, Level::MAX_FOG.into())
    }
}

impl Recipe {
    pub fn build(self, task: &Task) -> Result<Built, BuildError> {
        self.build_within(None, task)
    }

    /// The level, filling `stencil` if there is one.
    pub fn build_within(self, stencil: Option<&dyn Silhouette>, task: &Task) -> Result<Built, BuildError> {
        self.check()?;
        if stencil.is_some() {
            Self { form: Form { outline: Outline::Circle, ..self.form }, ..self }.check()?;
        }
        let mut random = Random::new(self.seed.0.into());
        let mut tries_left = (CELLS_TO_TRY / self.size.cells()).clamp(3, 100);
        loop {
            tries_left -= 1;
            match self.draft(stencil, &mut random, task) {
                Err(BuildError::NoRoom { .. }) if tries_left > 0 => {}
                result => return result,
            }
        }
    }

    /// Refuses at once what can be seen to be impossible or past a limit.
    pub fn check(self) -> Result<(), BuildError> {
        let Self { size, algorithm, mechanics: m, form: Form { shape, outline, bridges }, .. } = self;
        m.check()?;
        Amount::Bridges.check(bridges, 100)?;
        let (is_square, cells) = (shape == Shape::Square, shape.board().cell_count(size));
        let refusals = [
            (!is_square && bridges > 0, BuildError::Clash(Clash::BridgesOffSquares)),
            (shape == Shape::Rings && outline != Outline::None, BuildError::Clash(Clash::OutlineOnRings)),
            (shape == Shape::Rings && size.width() != size.height(), BuildError::Clash(Clash::OblongRings)),
            (!is_square && (m.ice > 0 || m.minotaur), LevelError::NeedsSquares.into()),
            (bridges > 0 && m.minotaur, LevelError::MinotaurOnBridges.into()),
            (
                algorithm.needs_rows() && (!is_square || outline != Outline::None),
                BuildError::NeedsRows { algorithm },
            ),
            (!is_square && cells > Shape::MAX_CELLS, BuildError::TooManyCells { cells }),
        ];
        if let Some((_, refusal)) = refusals.into_iter().find(|&(applies, _)| applies) {
            return Err(refusal);
        }
        if size.cells() > algorithm.max_cells() {
            return Err(BuildError::TooSlow { algorithm });
        }
        if is_square && m.gates > (size.width() - 1) * (size.height() - 1) {
            return Err(BuildError::NoRoom { size, what: Wanted::Gates(m.gates) });
        }
        let places = if self.form == Form::default() { 2 * cells - 1 } else { cells };
        Ok(Level::check_states(places, usize::from(m.gems + m.keys), m.minotaur)?)
    }

    /// Each stage keeps the level free of traps, so only the Minotaur's needs a search to check it.
    fn draft(
        self,
        stencil: Option<&dyn Silhouette>,
        random: &mut Random,
        task: &Task,
    ) -> Result<Built, BuildError> {
        let Mechanics { loops, gems, keys, portals, gates, ice, fog, minotaur } = self.mechanics;
        let Ground { mut draft, carving, pieces_left_out } = self.ground(stencil, random, task)?;
        let has_rooms = draft.marks.board == Board::Tiles;
        let tries = ((STATES_TO_TRY / (2 * self.size.cells())) >> (gems + keys)).min(24);
        if ice > 0 && has_rooms {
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
        if ice > 0 && !has_rooms {
            place::icy_corridors(&mut draft, ice, random)?;
        }
        if minotaur {
            place::minotaur(&mut draft, random, task)?;
        }
        draft.marks.fog = (fog > 0).then_some(fog);
        Ok(Built { level: Level::new(draft.grid, draft.marks)?, carving, pieces_left_out })
    }
}
