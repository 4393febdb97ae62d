//! Everything that decides a custom level.

use serde::{Deserialize, Serialize};

use super::Outline;
use crate::maze::{Algorithm, Board, Size};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Recipe {
    pub size: Size,
    pub algorithm: Algorithm,
    pub seed: Seed,
    pub mechanics: Mechanics,
    pub form: Form,
}

/// What a maze is made of. The default is a rectangle of squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Form {
    pub shape: Shape,
    pub outline: Outline,
    /// The percentage of straight passages that another crosses.
    pub bridges: u8,
}

/// Codes hold a shape by its place in this list.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Shape {
    #[default]
    Square,
    Hex,
    Triangle,
    Rings,
}

impl Shape {
    /// The most cells in a maze that is not of squares.
    pub const MAX_CELLS: usize = 1 << 20;

    /// Its board, where a move is a cell.
    pub fn board(self) -> Board {
        [Board::Cells, Board::Hex, Board::Triangle, Board::Rings][self as usize]
    }

    pub fn of(board: Board) -> Self {
        <Self as strum::VariantArray>::VARIANTS
            .iter()
            .copied()
            .find(|shape| shape.board() == board)
            .unwrap_or_default()
    }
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
