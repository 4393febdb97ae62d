//! A maze that has been read from a file or pasted, and is shown to the player before they play it.

use std::path::PathBuf;

use super::loader::LoadError;
use crate::{
    formats::{Input, InputError, ReadOptions},
    maze::{Pos, Task},
    rules::{Level, shortest_route},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    Pasted(String),
    File(PathBuf),
}

/// What to read, with the player's corrections.
#[derive(Clone, Debug, PartialEq)]
pub struct Query {
    pub origin: Origin,
    pub is_swapped: bool,
    pub start: Option<Pos>,
    pub exit: Option<Pos>,
}

pub struct Inspection {
    pub query: Query,
    pub input: Input,
    /// Absent if no route joins its ends.
    pub par: Option<usize>,
}

impl Query {
    pub fn of(origin: Origin) -> Self {
        Self { origin, is_swapped: false, start: None, exit: None }
    }

    pub(super) fn read(&self, task: &Task) -> Result<Input, LoadError> {
        let options = &ReadOptions { is_swapped: self.is_swapped, ..Default::default() };
        let input = match &self.origin {
            Origin::Pasted(text) if text.trim().is_empty() => return Err(LoadError::NothingTyped),
            Origin::Pasted(text) => Input::paste(text, options, task),
            Origin::File(path) => Input::open(path, options, task),
        };
        match input.map_err(LoadError::Input)? {
            Input::Drawn { name, level, assumed } if self.start.is_some() || self.exit.is_some() => {
                let moved = level.with_ends(self.start, self.exit);
                let level = moved.map_err(|cause| {
                    LoadError::Input(InputError::Unreadable { name: None, cause: cause.into() })
                })?;
                Ok(Input::Drawn { name, level: Box::new(level), assumed })
            }
            input => Ok(input),
        }
    }
}

impl Inspection {
    pub(super) fn of(query: Query, input: Input, task: &Task) -> Result<Self, LoadError> {
        let mut inspection = Self { query, input, par: None };
        if let Some(level) = inspection.level() {
            inspection.par =
                shortest_route(level, level.start(), task)?.map(|route| level.counted(route.len()));
        }
        Ok(inspection)
    }

    pub fn level(&self) -> Option<&Level> {
        if let Input::Drawn { level, .. } = &self.input { Some(level) } else { None }
    }
}
