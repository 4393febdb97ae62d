//! Everything that decides a custom level.

use serde::{Deserialize, Serialize};

use crate::maze::{Algorithm, Size};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Recipe {
    pub size: Size,
    pub algorithm: Algorithm,
    pub seed: Seed,
    pub mechanics: Mechanics,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Mechanics {
    /// The percentage of dead ends opened into loops.
    pub loops: u8,
    pub gems: u8,
    pub keys: u8,
    /// Pairs of portals.
    pub portals: u8,
    pub gates: u32,
    /// The percentage of the maze that is ice rooms.
    pub ice: u8,
    /// The radius of sight in tiles, or zero for no fog.
    pub fog: u8,
    pub minotaur: bool,
}

impl Mechanics {
    pub const NONE: Self =
        Self { loops: 0, gems: 0, keys: 0, portals: 0, gates: 0, ice: 0, fog: 0, minotaur: false };
}

/// A seed is 32 bits, which keeps codes short.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Seed(pub u32);

impl Seed {
    pub fn from_text(text: &str) -> Self {
        Self(xxhash_rust::xxh3::xxh3_64(text.as_bytes()) as u32)
    }

    pub fn random() -> Self {
        Self(rand::random())
    }
}
