//! The wording of every error that can reach a screen.

use std::{collections::HashMap, fmt, io};

use image::ImageError;

use super::{Said, assumed::quoted, messages, say};
use crate::{
    attempt::PuzzleError,
    formats::{InputError, MAX_BYTES, Problem, ReadError},
    levels::{BoardCode, BuildError, CodeError, Knot, Shape, Wanted},
    maze::{Cancelled, Grid, Tile},
    profile::Notice,
    rules::{Level, LevelError},
};

macro_rules! displayed_as_said {
    ($($error:ty),*) => {
        $(impl fmt::Display for $error {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str(&self.said())
            }
        })*
    };
}

displayed_as_said!(BuildError, Cancelled, CodeError, InputError, LevelError, PuzzleError, ReadError);

impl Said for Cancelled {
    fn said(&self) -> String {
        say!("error-cancelled")
    }
}

impl Said for io::ErrorKind {
    fn said(&self) -> String {
        match self {
            Self::NotFound => say!("io-not-found"),
            Self::PermissionDenied | Self::ReadOnlyFilesystem => say!("io-denied"),
            Self::StorageFull | Self::QuotaExceeded => say!("io-full"),
            Self::FileTooLarge => say!("io-too-large"),
            Self::IsADirectory => say!("io-folder"),
            other => other.to_string(),
        }
    }
}

impl Said for LevelError {
    fn said(&self) -> String {
        match *self {
            Self::NoExit => say!("error-no-exit"),
            Self::TooManyGems => say!("error-too-many-gems", most = Level::MAX_GEMS),
            Self::UnpairedPortal { number, at } => {
                say!("error-unpaired-portal", number = number, at = at.to_string())
            }
            Self::TooManyStates(states) => say!("error-too-many-states", states = states.to_string()),
            Self::Outside { at, width, height } => {
                say!("error-outside", at = at.to_string(), width = width, height = height)
            }
            Self::Misplaced(at, tile) => {
                say!("error-at-tile", at = at.to_string(), problem = Problem::Misplaced(tile).said())
            }
            Self::NotACell(at) => say!("error-not-a-cell", at = at.to_string()),
            Self::MinotaurOnBridges => say!("error-minotaur-on-bridges"),
            Self::NeedsSquares => say!("error-needs-squares"),
            Self::TooManyWays(_) => say!("error-too-many-ways"),
            Self::InWall(at) => say!("error-in-wall", at = at.to_string()),
            Self::Occupied(at) => say!("error-occupied", at = at.to_string()),
        }
    }
}

impl Said for BuildError {
    fn said(&self) -> String {
        match *self {
            Self::TooMany { what, most } => say!("error-too-many", what = what.said(), most = most),
            Self::TooSlow { algorithm } => {
                say!("error-too-slow", algorithm = algorithm.to_string(), cells = algorithm.max_cells())
            }
            Self::NoRoom { size, what } => say!("error-no-room", size = size.to_string(), what = what.said()),
            Self::TooManyCells { cells } => {
                say!("error-too-many-cells", cells = cells, most = Shape::MAX_CELLS)
            }
            Self::NeedsRows { algorithm } => say!("error-needs-rows", algorithm = algorithm.to_string()),
            Self::Clash(clash) => clash.said(),
            Self::OneTriangleWide => say!("error-one-triangle-wide"),
            Self::ThinOutline { size } => say!("error-thin-outline", size = size.to_string()),
            Self::KnotSize => say!("error-knot-size", least = Knot::MIN_SIDE, most = BoardCode::MAX_SIDE),
            Self::NoKnot { size } => say!("error-no-knot", size = size.to_string()),
            Self::Level(ref error) => error.said(),
            Self::Cancelled(error) => error.said(),
        }
    }
}

impl Said for Wanted {
    fn said(&self) -> String {
        match *self {
            Self::Gems(count) => say!("wanted-gems", count = count),
            Self::Keys(count) => say!("wanted-keys", count = count),
            Self::Portals(count) => say!("wanted-portals", count = count),
            Self::Gates(count) => say!("wanted-gates", count = count),
            Self::Ice => say!("wanted-ice"),
            Self::Bridges => say!("wanted-bridges"),
            Self::Pieces => say!("wanted-pieces"),
            Self::IceRoom => say!("wanted-ice-room"),
            Self::Minotaur => say!("wanted-minotaur"),
            Self::Level => say!("wanted-level"),
        }
    }
}

impl Said for CodeError {
    fn said(&self) -> String {
        match self {
            Self::NotACode => say!("error-not-a-code"),
            Self::Typo => say!("error-typo"),
            Self::Newer => say!("error-newer-code"),
        }
    }
}

impl Said for Problem {
    fn said(&self) -> String {
        match *self {
            Self::Stray { found, expected } => {
                say!("problem-stray", found = format!("{found:?}"), expected = expected.said())
            }
            Self::NotACell(ref found) => say!("problem-not-a-cell", found = format!("{found:?}")),
            Self::Unknown(found) => say!("problem-unknown", found = quoted(found)),
            Self::DoorWithoutKey(found) => say!("problem-door-without-key", found = quoted(found)),
            Self::ManyStars => say!("problem-many-stars", most = Level::MAX_GEMS),
            Self::Flaw(flaw) => flaw.said(),
            Self::Json(ref cause) => say!("problem-json", cause = cause),
            Self::Misplaced(tile) => {
                let found = format!("{:?}", char::from(tile.glyph()));
                match tile {
                    Tile::Bridge => say!("problem-misplaced-bridge", found = found),
                    Tile::Gate(_) => say!("problem-misplaced-gate", found = found),
                    _ if tile.is_for_doorway() => say!("problem-misplaced-barrier", found = found),
                    _ => say!("problem-misplaced-piece", found = found),
                }
            }
            Self::BadFog => say!("problem-bad-fog", most = Level::MAX_FOG),
            Self::NoSide(side) => say!("problem-no-side", side = side),
            Self::BadSide(side) => say!("problem-bad-side", side = side),
            Self::TooFewRows { found, stated } => {
                say!("problem-too-few-rows", found = found, stated = stated)
            }
            Self::TooManyRows { stated } => say!("problem-too-many-rows", stated = stated),
            Self::WrongWidth { found, stated } => say!("problem-wrong-width", found = found, stated = stated),
        }
    }
}

impl Said for ReadError {
    fn said(&self) -> String {
        let megabytes = MAX_BYTES / 1_000_000;
        match self {
            Self::At { spot, problem } => {
                say!("error-at", line = spot.line, column = spot.column, problem = problem.said())
            }
            &Self::Json { cell, what } => {
                messages().get_args(&format!("json-{}", <&str>::from(what)), HashMap::from([("cell", cell)]))
            }
            Self::BlankPicture => say!("error-blank-picture"),
            Self::Picture(ImageError::Limits(_)) => say!("error-huge-picture", megabytes = megabytes),
            Self::Picture(ImageError::Unsupported(_)) => say!("error-unknown-picture"),
            Self::Picture(cause) => say!("error-damaged-picture", cause = cause.to_string()),
            Self::NoMaze => say!("error-no-maze"),
            Self::Refused(refusal) => refusal.said(),
            Self::NotInGrid(letters) => say!("error-not-in-grid", found = quoted(letters)),
            &Self::LoneDigit { number, at } => say!("error-lone-digit", number = number, at = at.to_string()),
            Self::NoRoom => say!("error-no-room-for-ends"),
            Self::TooManyBytes => say!("error-too-many-bytes", megabytes = megabytes),
            Self::TooManyTiles => say!("error-too-many-tiles", most = Grid::MAX_SIDE),
            Self::Png(cause) => say!("error-damaged-png", cause = cause.to_string()),
            &Self::TooManyPixels { most } => say!("error-too-many-pixels", most = most),
            Self::Repainted => say!("error-repainted"),
            Self::InterlacedTooLarge => say!("error-interlaced", megabytes = megabytes),
            Self::Code(error) => error.said(),
            Self::Level(error) => error.said(),
            Self::Io(error) => error.kind().said(),
            Self::Cancelled(error) => error.said(),
        }
    }
}

impl Said for InputError {
    fn said(&self) -> String {
        match self {
            Self::Unreadable { name, cause } => {
                let name = match name.as_deref() {
                    None => say!("input-pasted"),
                    Some("-") => say!("input-standard"),
                    Some(path) => path.escape_debug().to_string(),
                };
                say!("error-unreadable", name = name, cause = cause.said())
            }
            Self::NeitherFileNorCode(name, cause) => {
                say!("error-neither-file-nor-code", name = format!("{name:?}"), cause = cause.said())
            }
        }
    }
}

impl Said for PuzzleError {
    fn said(&self) -> String {
        match self {
            Self::NoRoute(title) => say!("error-no-route", title = title.said()),
            Self::Build(error) => error.said(),
            Self::Cancelled(error) => error.said(),
        }
    }
}

impl Said for Notice {
    fn said(&self) -> String {
        match self {
            Self::Damaged(file) => say!("notice-damaged", file = file),
            Self::Lost(file) => say!("notice-lost", file = file),
            Self::Newer(file) => say!("notice-newer", file = file),
            Self::BadSetting { file, line } => say!("notice-bad-setting", file = file, line = line),
            Self::Unreadable { file, cause } => say!("notice-unreadable", file = file, cause = cause.said()),
            Self::CannotSave(cause) => say!("notice-cannot-save", cause = cause.said()),
        }
    }
}
