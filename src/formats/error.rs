//! Why a file could not be read as a level.

use crate::{
    levels::CodeError,
    maze::{Cancelled, Tile},
    rules::LevelError,
};

/// A place in a text, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub line: usize,
    pub column: usize,
}

impl Spot {
    pub(super) fn flaw(self, flaw: Flaw) -> ReadError {
        self.error(Problem::Flaw(flaw))
    }

    pub(super) fn error(self, problem: Problem) -> ReadError {
        ReadError::At { spot: self, problem }
    }
}

/// What is wrong at one place in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    Stray { found: char, expected: Expected },
    NotACell(String),
    Flaw(Flaw),
    BadFog,
    Misplaced(Tile),
    Json(String),
    NoSide(&'static str),
    BadSide(&'static str),
    TooFewRows { found: usize, stated: usize },
    TooManyRows { stated: usize },
    WrongWidth { found: usize, stated: usize },
}

/// What could have stood where something stray does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Expected {
    Glyph,
    Bit,
    Post,
    Ascii,
    NothingOutside,
}

/// A problem that needs no particulars.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Flaw {
    SecondStart,
    SecondMinotaur,
    BlankLine,
    TitleOrRow,
    LooksLikeRow,
    EmptyCell,
    NotAList,
    UnclosedList,
    FlatList,
    SecondList,
    RowsOutOfTurn,
    CrookedPost,
    HalfWall,
    BadBoard,
    EvenBoard,
    OffCell,
}

/// How a level in JSON is at odds with itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Contradiction {
    Square,
    WaysAndCellsDiffer,
    PastLimit,
    OffBoard,
    SameCentre,
    NoSuchCell,
    NotNeighbours,
    TwoArrows,
    WrongArrow,
    TwoThings,
    DoorWithoutPassage,
}

impl Contradiction {
    pub(super) fn at(self, cell: usize) -> ReadError {
        ReadError::Json { cell, what: self }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    At { spot: Spot, problem: Problem },
    Json { cell: usize, what: Contradiction },
    BlankPicture,
    Picture(#[from] image::ImageError),
    NoMaze,
    NotText,
    NoRoom,
    TooManyBytes,
    TooManyTiles,
    Png(#[from] png::DecodingError),
    NotPng,
    TooManyPixels { most: usize },
    Repainted,
    InterlacedTooLarge,
    Code(#[from] CodeError),
    Level(#[from] LevelError),
    Io(#[from] std::io::Error),
    Cancelled(#[from] Cancelled),
}
