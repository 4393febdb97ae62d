//! Whatever a player gives as a level: a code, a file or pasted text, told apart by content.

use std::{
    fs::File,
    io::{self, Read},
    num::NonZeroU32,
    path::Path,
};

use super::{ReadError, bits, lines::Lines, list, moving_ai, png_read, posts, text};
use crate::{
    levels::{BuildError, Built, CodeError, Source, Title},
    maze::{Carving, Task},
    rules::Level,
};

pub const MAX_BYTES: u64 = 300_000_000;

#[derive(Clone, Copy, Debug, Default)]
pub struct ReadOptions {
    /// The side of a tile in a picture, in place of working it out.
    pub tile_pixels: Option<NonZeroU32>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Generated(Source),
    /// `name` is that of its file, if it came from one.
    Drawn {
        name: Option<String>,
        level: Box<Level>,
    },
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
    pub fn open(name: &Path, options: ReadOptions, task: &Task) -> Result<Self, InputError> {
        let shown = name.to_string_lossy();
        if name == "-" {
            return Self::from_reader(Some("-"), io::stdin().lock(), 0, options, task);
        }
        match (shown.parse(), File::open(name)) {
            (Ok(source), _) => Ok(Self::Generated(source)),
            (Err(newer @ CodeError::Newer), Err(_)) => {
                Err(InputError::Unreadable { name: Some(shown.into()), cause: newer.into() })
            }
            (Err(problem), Err(error))
                if error.kind() == io::ErrorKind::NotFound && problem != CodeError::NotACode =>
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
    pub fn paste(text: &str, task: &Task) -> Result<Self, InputError> {
        let line = text.trim().trim_matches(['"', '\'']);
        let is_name = !line.contains('\n') && !line.starts_with(['#', '█', '[', '-']);
        match code_among_words(text) {
            Some(code) => Self::open(code.as_ref(), ReadOptions::default(), task),
            None if is_name => Self::open(line.as_ref(), ReadOptions::default(), task),
            None => Self::from_reader(None, text.as_bytes(), 0, ReadOptions::default(), task),
        }
    }

    fn from_reader(
        name: Option<&str>,
        reader: impl Read,
        length: u64,
        options: ReadOptions,
        task: &Task,
    ) -> Result<Self, InputError> {
        let input = read_limited(reader, length).and_then(|bytes| match code_in(&bytes)? {
            Some(source) => Ok(Self::Generated(source)),
            None => {
                let name = name.filter(|&name| name != "-").and_then(|name| Path::new(name).file_name());
                let name = name.map(|name| name.to_string_lossy().into());
                Ok(Self::Drawn { name, level: Box::new(read(&bytes, options, task)?) })
            }
        });
        input.map_err(|cause| InputError::Unreadable { name: name.map(String::from), cause })
    }

    pub fn source(&self) -> Option<Source> {
        match *self {
            Self::Generated(source) => Some(source),
            Self::Drawn { .. } => None,
        }
    }

    pub fn title(&self) -> Title {
        match self {
            Self::Generated(source) => source.title(),
            Self::Drawn { name, .. } => Title::Drawn(name.clone()),
        }
    }

    pub fn build(self, task: &Task) -> Result<Built, BuildError> {
        match self {
            Self::Generated(source) => source.build(task),
            Self::Drawn { level, .. } => Ok(Built { level: *level, carving: Carving::default() }),
        }
    }
}

fn read_limited(reader: impl Read, length: u64) -> Result<Vec<u8>, ReadError> {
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
    const LONGEST_FILE: usize = 256;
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

/// Reads a maze in any of the formats.
pub fn read(bytes: &[u8], options: ReadOptions, task: &Task) -> Result<Level, ReadError> {
    if bytes.starts_with(b"\x89PNG") {
        return png_read::read(bytes, options, task);
    }
    if [&b"\xff\xd8\xff"[..], b"GIF8", b"%PDF", b"RIFF", b"<svg", b"<?xml"]
        .iter()
        .any(|magic| bytes.starts_with(magic))
    {
        return Err(ReadError::NotPng);
    }
    let (head, ..) = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(4096)]);
    if 4 * head.matches(['\0', char::REPLACEMENT_CHARACTER]).count() > head.chars().count().max(40) {
        return Err(ReadError::NotText);
    }
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if let Some(start) = list::start(&text) {
        return list::read(&text, start, task);
    }
    let lines = Lines::of(&text)?;
    if moving_ai::recognises(&lines) {
        moving_ai::read(&lines, task)
    } else if posts::recognises(&lines) {
        posts::read(&lines, task)
    } else if bits::recognises(&lines) {
        bits::read(&lines, task)
    } else {
        text::read_lines(&lines, task)
    }
}
