//! Words the game's announcements, and shows them one at a time for as long as each takes to read.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::widgets::sentence;
use crate::{
    game::{
        input::LevelInput,
        level::loader::LoadError,
        menu::{announcement::Announcement, screen::Screen},
        phase::Phase,
        window::redraw::Redraw,
    },
    words::{Said, say},
};

/// A wide character, as in Chinese, counts as two columns.
const COLUMNS_READ_A_SECOND: f32 = 14.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_systems(Update, (take_announcements, expire).chain().in_set(Phase::Interface));
}

#[derive(Resource, Default)]
pub struct Notices {
    /// The answer to the last thing that the player did. It goes ahead of the rest.
    reply: Option<String>,
    waiting: VecDeque<String>,
    shown_since: Option<f64>,
}

impl Notices {
    pub fn current(&self) -> Option<&str> {
        self.reply.as_ref().or(self.waiting.front()).map(String::as_str)
    }
}

fn worded(announcement: &Announcement) -> String {
    match announcement {
        Announcement::Storage(notice) => notice.said(),
        Announcement::UnknownInput(name) => say!("notice-unknown-input", name = format!("{name:?}")),
        Announcement::UnknownLanguage(tag) => say!("notice-unknown-language", tag = format!("{tag:?}")),
        Announcement::NoFont(language) => say!(
            "notice-no-font",
            language = language.during(|| say!("language-in-english")),
            system = std::env::consts::OS
        ),
        // A result ends in coloured marks, which the typeface would show as boxes.
        Announcement::Copied(text) => {
            let lines = text.lines().map(|line| line.trim_end_matches(|mark: char| !mark.is_alphanumeric()));
            say!("notice-copied", text = lines.collect::<Vec<_>>().join("\n"))
        }
        Announcement::ClickOutOfReach => say!("notice-click"),
        Announcement::Exported(Ok(path)) => say!("notice-exported", path = path.display().to_string()),
        Announcement::Exported(Err(cause)) => say!("notice-export-failed", cause = cause.said()),
        Announcement::CannotLoad(error) => load_error(error),
    }
}

pub(super) fn load_error(error: &LoadError) -> String {
    match error {
        LoadError::NothingTyped => say!("load-nothing-typed"),
        LoadError::NoFileChosen => say!("load-no-file"),
        LoadError::MazeLost => say!("load-maze-lost"),
        LoadError::Input(error) => sentence(&error.said()),
        LoadError::Puzzle(error) => sentence(&error.said()),
    }
}

pub(super) fn take_announcements(
    mut announcements: MessageReader<Announcement>,
    (mut inputs, mut changes): (MessageReader<LevelInput>, MessageReader<StateTransitionEvent<Screen>>),
    mut notices: ResMut<Notices>,
) {
    let has_moved_on = inputs.read().count() + changes.read().count() > 0;
    if has_moved_on && notices.reply.take().is_some() {
        notices.shown_since = None;
    }
    for announcement in announcements.read() {
        let text = worded(announcement);
        if announcement.is_reply() {
            (notices.reply, notices.shown_since) = (Some(text), None);
        } else if !notices.waiting.contains(&text) {
            notices.waiting.push_back(text);
        }
    }
}

pub(super) fn expire(mut notices: ResMut<Notices>, mut redraw: ResMut<Redraw>) {
    let Some(columns) = notices.current().map(console::measure_text_width) else { return };
    let shown_for = redraw.since(*notices.shown_since.get_or_insert(redraw.now));
    let left = 2.0 + columns as f32 / COLUMNS_READ_A_SECOND - shown_for;
    if left <= 0.0 {
        notices.reply.take().or_else(|| notices.waiting.pop_front());
        notices.shown_since = None;
    }
    redraw.wake_in(left);
}
