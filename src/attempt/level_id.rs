//! The names that results and unfinished levels are stored under. They must never change.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{Xxh3Default, xxh3_64};

use crate::{
    levels::{JourneyLevel, Source},
    maze::{Board, Direction},
    rules::Level,
};

pub const BOARD_PREFIX: &str = "board_";

/// What results are stored under: a level's code, or a drawn level's fingerprint.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum LevelId {
    Coded(Source),
    Drawn(u64),
}

impl LevelId {
    pub fn of_drawn(level: &Level) -> Self {
        Self::Drawn(fingerprint(level))
    }

    /// A name for its files. A board's code may be longer than a file's name can be.
    pub fn file_name(&self) -> String {
        match self {
            Self::Coded(Source::Board(_)) => {
                format!("{BOARD_PREFIX}{:016x}", xxh3_64(self.to_string().as_bytes()))
            }
            _ => self.to_string(),
        }
    }

    pub fn source(&self) -> Option<&Source> {
        match self {
            Self::Coded(source) => Some(source),
            Self::Drawn(_) => None,
        }
    }

    pub fn journey(&self) -> Option<JourneyLevel> {
        self.source()?.journey()
    }
}

impl fmt::Display for LevelId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Coded(source) => source.fmt(f),
            Self::Drawn(hash) => write!(f, "drawn_{hash:016x}"),
        }
    }
}

impl FromStr for LevelId {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let id = match text.strip_prefix("drawn_") {
            Some(hash) => u64::from_str_radix(hash, 16).ok().map(Self::Drawn),
            None => text.parse().ok().map(Self::Coded),
        };
        id.ok_or("not the name of a level")
    }
}

impl TryFrom<String> for LevelId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<LevelId> for String {
    fn from(id: LevelId) -> Self {
        id.to_string()
    }
}

/// A hash of the level spelled as rows of text. The spelling is its own, and frozen, dots and all, so that
/// the text that Clew writes can change without orphaning a save.
fn fingerprint(level: &Level) -> u64 {
    let (grid, marks, mut hash) = (level.grid(), level.marks(), Xxh3Default::new());
    if marks.board != Board::Tiles {
        hash.update(&[marks.board as u8]);
        let open = marks.board.places(grid).filter(|&cell| !marks.board.is_square() && !grid.is_wall(cell));
        for (cell, way) in open.flat_map(|cell| Direction::ALL.map(|way| (cell, way))) {
            hash.update(
                &level.side(cell, way).map_or(0, |side| grid.index(side.doorway) as u32).to_le_bytes(),
            );
        }
    }
    if let Some(radius) = marks.fog {
        hash.update(format!("fog: {radius}\n").as_bytes());
    }
    let is_bare = |x: usize| grid.rows().all(|row| row[x] == b' ');
    let has_open_row = grid.height() > 1 && grid.rows().any(|row| !row.contains(&b'#'));
    let last = grid.width() - 1;
    let edges = [(0, is_bare(0)), (last, has_open_row || is_bare(last))];
    for (y, row) in (0..).zip(grid.rows()) {
        let mut line = [row, b"\n"].concat();
        edges
            .iter()
            .filter(|&&(x, is_dotted)| is_dotted && row[x] == b' ')
            .for_each(|&(x, _)| line[x] = b'.');
        let pieces = [Some(marks.start), marks.minotaur].into_iter().zip(*b"SM");
        pieces.filter_map(|(pos, glyph)| Some((pos?, glyph))).filter(|(pos, _)| pos.y == y).for_each(
            |(pos, glyph)| {
                line[pos.x as usize] = glyph;
            },
        );
        let is_word = |three: &[u8]| three.iter().all(u8::is_ascii_alphabetic);
        if !line.contains(&b'#') && line.windows(3).any(is_word) {
            line = line.into_iter().map(|glyph| if glyph == b' ' { b'.' } else { glyph }).collect();
        }
        hash.update(&line);
    }
    hash.digest()
}
