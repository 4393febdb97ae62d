//! What passes between the game and its screens: which one shows, what was chosen, and what to announce.

pub mod announcement;
pub mod command;
pub mod screen;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<announcement::Announcement>().add_message::<command::MenuCommand>();
    app.add_plugins(screen::plugin);
}
