//! Whatever a player gives as a level: a code, a file or pasted text, told apart by content.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use super::{Assumption, ReadError, ReadOptions, Reading, read};
use crate::{
    levels::{BoardCode, BuildError, Built, CodeError, Knot, Source, Title, booklet::Kind},
    maze::Task,
    rules::Level,
};

pub const MAX_BYTES: u64 = 300_000_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Generated(Source),
    /// A knot that has yet to be climbed, and so has no code.
    Knot(Knot),
    /// `name` is that of its file, if it came from one.
    Drawn {
        name: Option<String>,
        level: Box<Level>,
        assumed: Vec<Assumption>,
    },
}

/// A level that has been made or read, with what it goes by.
pub struct Named {
    pub built: Built,
    /// A small cell board has the code of its board, however it came about.
    pub source: Option<Source>,
    pub title: Title,
}

#[derive(Debug, thiserror::Error)]
pub enum InputError {
    /// `name` is absent for pasted text, and `-` for standard input.
    Unreadable {
        name: Option<String>,
        cause: ReadError,
    },
    NeitherFileNorCode(String, CodeError),
}

impl Input {
    /// A level code, a file's path, or `-` for standard input.
    pub fn open(name: &Path, options: &ReadOptions, task: &Task) -> Result<Self, InputError> {
        let shown = name.to_string_lossy();
        if name == "-" {
            return Self::from_reader(Some("-"), io::stdin().lock(), 0, options, task);
        }
        // Windows says of a folder that permission is denied.
        let file = if name.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(name) };
        match (shown.parse(), file) {
            (Ok(source), _) => Ok(Self::Generated(source)),
            (Err(newer @ CodeError::Newer), Err(_)) => {
                Err(InputError::Unreadable { name: Some(shown.into()), cause: newer.into() })
            }
            (Err(problem), Err(error))
                if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::InvalidFilename)
                    && problem != CodeError::NotACode =>
            {
                Err(InputError::NeitherFileNorCode(shown.into(), problem))
            }
            (_, Err(error)) => Err(InputError::Unreadable { name: Some(shown.into()), cause: error.into() }),
            (_, Ok(file)) => {
                let length = file.metadata().map_or(0, |metadata| metadata.len());
                Self::from_reader(Some(&shown), file, length, options, task)
            }
        }
    }

    /// Text that was typed or pasted: a maze or, on a single line, a code or a path.
    pub fn paste(text: &str, options: &ReadOptions, task: &Task) -> Result<Self, InputError> {
        let line = text.trim().trim_matches(['"', '\'']);
        let is_name = !line.contains('\n') && !line.starts_with(['#', '█', '[', '-', '{']);
        match code_among_words(text) {
            Some(code) => Self::open(code.as_ref(), options, task),
            None if is_name => Self::open(line.as_ref(), options, task),
            None => Self::from_reader(None, text.as_bytes(), 0, options, task),
        }
    }

    fn from_reader(
        name: Option<&str>,
        reader: impl Read,
        length: u64,
        options: &ReadOptions,
        task: &Task,
    ) -> Result<Self, InputError> {
        let input = read_limited(reader, length).and_then(|bytes| match code_in(&bytes)? {
            Some(source) => Ok(Self::Generated(source)),
            None => {
                let name = name.filter(|&name| name != "-").and_then(|name| Path::new(name).file_name());
                let name = name.map(|name| name.to_string_lossy().into());
                let Reading { level, assumed } = read(&bytes, options, task)?;
                Ok(Self::Drawn { name, level: Box::new(level), assumed })
            }
        });
        input.map_err(|cause| InputError::Unreadable { name: name.map(String::from), cause })
    }

    /// A level that comes with no doubt about it.
    pub fn drawn(name: Option<String>, level: Level) -> Self {
        Self::Drawn { name, level: Box::new(level), assumed: Vec::new() }
    }

    /// What had to be assumed to read it.
    pub fn assumed(&self) -> &[Assumption] {
        match self {
            Self::Drawn { assumed, .. } => assumed,
            _ => &[],
        }
    }

    pub fn build(self, task: &Task) -> Result<Named, BuildError> {
        Ok(match self {
            Self::Generated(source) => Named::new(source.build(task)?, Some(source), None),
            Self::Knot(knot) => Named::new(knot.build(task)?.into(), None, None),
            Self::Drawn { name, level, .. } => Named::new((*level).into(), None, name),
        })
    }
}

impl Named {
    pub fn new(built: Built, source: Option<Source>, file: Option<String>) -> Self {
        let board = BoardCode::of(&built.level).map(Source::Board);
        let title = match (source.as_ref().or(board.as_ref()).map(Source::title), file) {
            (Some(title @ Title::Road(_)), _) | (Some(title), None) => title,
            (_, file) => Title::Drawn(file),
        };
        Self { built, source: board.or(source), title }
    }
}

pub(super) fn read_limited(reader: impl Read, length: u64) -> Result<Vec<u8>, ReadError> {
    if length > MAX_BYTES {
        return Err(ReadError::TooManyBytes);
    }
    let mut bytes = Vec::with_capacity(length as usize);
    if reader.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_BYTES {
        return Err(ReadError::TooManyBytes);
    }
    Ok(bytes)
}

/// The code in a file that holds nothing else. No maze is one line of letters with a dash in it.
fn code_in(bytes: &[u8]) -> Result<Option<Source>, CodeError> {
    const LONGEST_FILE: usize = 4096;
    if bytes.len() > LONGEST_FILE {
        return Ok(None);
    }
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    match text.parse() {
        _ if text.trim().contains('\n') => Ok(None),
        Err(CodeError::NotACode) => Ok(None),
        Err(CodeError::Typo) if !text.contains('-') => Ok(None),
        parsed => parsed.map(Some),
    }
}

/// The code in a message such as a shared Daily result.
fn code_among_words(text: &str) -> Option<&str> {
    let is_code = |word: &&str| matches!(word.parse::<Source>(), Ok(_) | Err(CodeError::Newer));
    text.split_whitespace().take(40).filter(|word| word.contains('-')).find(is_code)
}

impl From<Kind> for Input {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::Maze(recipe) => Self::Generated(Source::Custom(recipe)),
            Kind::Knot(knot) => Self::Knot(knot),
        }
    }
}
