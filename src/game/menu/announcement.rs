//! Short messages for the player. The interface words them, and shows them one at a time.

use std::{io, path::PathBuf, sync::Arc};

use bevy::prelude::*;

use crate::{game::level::loader::LoadError, profile::Notice, words::Language};

#[derive(Message, Clone, Debug)]
pub enum Announcement {
    Storage(Notice),
    /// A binding in the settings that names no key or button.
    UnknownInput(String),
    /// A language in the settings that Clew does not speak.
    UnknownLanguage(String),
    /// No font has the letters of the language wanted.
    NoFont(Language),
    Copied(String),
    ClickOutOfReach,
    Exported(Result<PathBuf, io::ErrorKind>),
    CannotLoad(Arc<LoadError>),
}

impl Announcement {
    /// Whether it answers something that the player has just done, and so is over when they do the next.
    pub fn is_reply(&self) -> bool {
        !matches!(self, Self::Storage(_) | Self::UnknownInput(_) | Self::UnknownLanguage(_) | Self::NoFont(_))
    }
}
