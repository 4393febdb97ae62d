//! Quitting, which stops to ask if it would lose something.

use std::io;

use bevy::{prelude::*, window::WindowCloseRequested};

use super::writer::Writer;
use crate::game::{
    menu::{command::MenuCommand, screen::Screen},
    window::redraw::Redraw,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Unsaved>();
}

/// Why the last try at quitting could not save.
#[derive(Resource, Default)]
pub struct Unsaved(pub Option<io::ErrorKind>);

pub(super) fn quit(
    (mut commands, mut closings): (MessageReader<MenuCommand>, MessageReader<WindowCloseRequested>),
    writer: Res<Writer>,
    mut unsaved: ResMut<Unsaved>,
    (screen, mut next): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    mut exit: MessageWriter<AppExit>,
    mut redraw: ResMut<Redraw>,
) {
    // Closing the window a second time answers the question.
    let closing = if **screen == Screen::Unsaved { MenuCommand::QuitUnsaved } else { MenuCommand::Quit };
    for command in commands.read().chain(closings.read().map(|_| &closing)) {
        unsaved.0 = match command {
            MenuCommand::Quit => writer.flush().err().map(|error| error.kind()),
            MenuCommand::QuitUnsaved => None,
            _ => continue,
        };
        match unsaved.0 {
            Some(_) => next.set(Screen::Unsaved),
            None => drop(exit.write(AppExit::Success)),
        }
        redraw.animate();
    }
}
