//! The things that one line explains, the first time that a player meets them.

use serde::{Deserialize, Serialize};

use crate::{
    maze::{Pos, Tile},
    rules::Level,
};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Lesson {
    Fog,
    Shape,
    Minotaur,
    Gem,
    Key,
    Portal,
    Gate,
    Ice,
    Switch,
    Bridge,
}

impl Lesson {
    pub fn of(tile: Tile) -> Option<Self> {
        Some(match tile {
            Tile::Wall | Tile::Floor | Tile::Exit => return None,
            Tile::Gem => Self::Gem,
            Tile::Key(_) | Tile::Door(_) => Self::Key,
            Tile::Portal(_) => Self::Portal,
            Tile::Gate(_) => Self::Gate,
            Tile::Ice => Self::Ice,
            Tile::Switch | Tile::Shutter(_) => Self::Switch,
            Tile::Bridge => Self::Bridge,
        })
    }

    /// Those that a level holds, each with the place nearest to the start at which it does.
    pub fn all_in(level: &Level) -> Vec<(Self, Pos)> {
        let marks = level.marks();
        let everywhere = [marks.fog.map(|_| Self::Fog), (!marks.board.is_square()).then_some(Self::Shape)];
        let mut found: Vec<_> =
            everywhere.into_iter().flatten().map(|lesson| (lesson, marks.start)).collect();
        found.extend(marks.minotaur.map(|at| (Self::Minotaur, at)));
        for (lesson, at) in level.grid().features().filter_map(|(at, tile)| Some((Self::of(tile)?, at))) {
            match found.iter_mut().find(|(other, _)| *other == lesson) {
                Some((_, nearest)) if at.manhattan(marks.start) < nearest.manhattan(marks.start) => {
                    *nearest = at
                }
                Some(_) => {}
                None => found.push((lesson, at)),
            }
        }
        found
    }
}
