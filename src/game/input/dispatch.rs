//! Sends each input to the screen that it was made on, and to no other.

use bevy::prelude::*;

use super::{DrawnScreen, LevelInput, MenuPress, PlayerInput, Press};
use crate::{
    game::{
        level::generate::Loading,
        menu::{command::MenuCommand, screen::Screen},
        window::redraw::Redraw,
    },
    profile::Action,
};

/// Starting a level counts as a change of screen, even from another level.
pub(super) fn drop_at_change_of_screen(next: Res<NextState<Screen>>, mut input: ResMut<PlayerInput>) {
    if Screen::is_changing(&next) {
        input.queue.clear();
        input.held.iter_mut().for_each(|held| held.press = None);
        input.pointer.let_go();
        input.rebinding = None;
    }
}

pub(super) fn obey_menus(mut commands: MessageReader<MenuCommand>, mut input: ResMut<PlayerInput>) {
    for command in commands.read() {
        input.rebinding = None;
        match *command {
            MenuCommand::Rebind(device, action) => input.rebinding = Some((device, action)),
            MenuCommand::Act(action) => {
                input.queue.push_back(LevelInput::Pressed(Press { action: Some(action), ..default() }))
            }
            _ => {}
        }
    }
}

/// A level takes all that is waiting. A menu takes one press a frame, as each may move its focus.
pub(super) fn dispatch(
    mut input: ResMut<PlayerInput>,
    (screen, next, drawn): (Res<State<Screen>>, Res<NextState<Screen>>, Res<DrawnScreen>),
    loading: Res<Loading>,
    (mut to_level, mut to_menu): (MessageWriter<LevelInput>, MessageWriter<MenuPress>),
    mut redraw: ResMut<Redraw>,
) {
    let is_playing = **screen == Screen::Playing && !loading.is_busy();
    if !input.queue.is_empty() {
        redraw.animate();
    }
    if Screen::is_changing(&next) || !is_playing && drawn.0 != Some(**screen) {
        return;
    }
    while let Some(queued) = input.queue.pop_front() {
        let press = if let LevelInput::Pressed(press) = queued { Some(press) } else { None };
        if is_playing {
            to_level.write(queued);
        } else {
            to_menu.write_batch(press.map(MenuPress));
        }
        if press
            .is_some_and(|press| press.action == Some(Action::Pause) || !is_playing && press.menu.is_some())
        {
            break;
        }
    }
}
