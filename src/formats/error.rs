//! Why a file could not be read as a level.

use std::fmt;

use super::MAX_BYTES;
use crate::{
    levels::CodeError,
    maze::{Cancelled, Grid},
    rules::LevelError,
};

/// A place in a text, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub line: usize,
    pub column: usize,
}

impl Spot {
    pub(super) fn error(self, problem: impl Into<String>) -> ReadError {
        ReadError::At { spot: self, problem: problem.into() }
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("{spot}: {problem}")]
    At { spot: Spot, problem: String },
    #[error("there is no maze in it; draw one with # for walls, or give a 0/1 grid or a PNG")]
    NoMaze,
    #[error("it is neither a PNG nor text; save text as UTF-8")]
    NotText,
    #[error("the maze has no room for both a start and an exit")]
    NoRoom,
    #[error("it is larger than {} MB, which is the limit", MAX_BYTES / 1_000_000)]
    TooManyBytes,
    #[error("the maze is more than {} tiles on a side, which is the limit", Grid::MAX_SIDE)]
    TooManyTiles,
    #[error("the PNG is damaged ({0})")]
    Png(#[from] png::DecodingError),
    #[error("{0}")]
    Picture(String),
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error(transparent)]
    Level(#[from] LevelError),
    #[error("{}", .0.to_string().split(" (os error").next().unwrap_or_default())]
    Io(#[from] std::io::Error),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}
