//! What a player can choose on a screen. Screens only return these, and each feature acts on its own.

use bevy::prelude::*;

use super::screen::Screen;
use crate::{
    formats::{Format, pdf::Paper},
    game::{
        level::loader::Request,
        player::replay::{ReplayControl, Watch},
    },
    profile::{Action, Device, Settings},
};

#[derive(Message, Clone, Debug, PartialEq)]
pub enum MenuCommand {
    Go(Screen),
    Back,
    Play(Request),
    /// Does what the action's key does.
    Act(Action),
    Watch(Watch),
    Replay(ReplayControl),
    Change(Box<Settings>),
    Rebind(Device, Action),
    Copy(String),
    Paste,
    Export {
        format: Format,
        with_route: bool,
        /// More than one makes a booklet of fresh levels like this one.
        pages: u32,
        paper: Paper,
    },
    /// Stops the loading or the export that is under way.
    Cancel,
    /// Quits if everything can be saved.
    Quit,
    QuitUnsaved,
}
