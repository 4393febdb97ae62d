//! Reads clicks, drags and the wheel over the maze.

use bevy::{
    input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
    prelude::*,
    window::WindowEvent,
};

use super::{LevelInput, PlayerInput};
use crate::{
    game::{camera::view::PlayArea, menu::screen::Screen, window::redraw::Redraw},
    profile::Device,
};

/// A press that moves this many logical pixels is a drag and no click.
const DRAG_DISTANCE: f32 = 6.0;

#[derive(Default)]
pub(super) struct Pointer {
    at: Vec2,
    pressed_at: Option<Vec2>,
    is_dragging: bool,
}

impl Pointer {
    pub fn let_go(&mut self) {
        (self.pressed_at, self.is_dragging) = (None, false);
    }
}

pub(super) fn gather(
    mut events: MessageReader<WindowEvent>,
    window: Single<&Window>,
    (area, screen, next): (Res<PlayArea>, Res<State<Screen>>, Res<NextState<Screen>>),
    mut input: ResMut<PlayerInput>,
    mut redraw: ResMut<Redraw>,
) {
    // On every other screen the mouse belongs to the interface.
    let is_over_level = **screen == Screen::Playing && !Screen::is_changing(&next);
    let PlayerInput { pointer, queue, device, layout, .. } = &mut *input;
    for event in events.read() {
        match *event {
            WindowEvent::CursorMoved(ref moved) => {
                let at = moved.position * window.scale_factor();
                let is_far = |start: Vec2| start.distance(at) > DRAG_DISTANCE * window.scale_factor();
                pointer.is_dragging |= pointer.pressed_at.is_some_and(is_far);
                queue.extend(pointer.is_dragging.then_some(LevelInput::Dragged(at - pointer.at)));
                pointer.at = at;
            }
            WindowEvent::MouseButtonInput(MouseButtonInput { button: MouseButton::Left, state, .. }) => {
                *device = Device::Keyboard;
                if let Some(at) = pointer.pressed_at.filter(|_| !state.is_pressed() && !pointer.is_dragging) {
                    queue.push_back(LevelInput::Clicked(at));
                    layout.note_click();
                }
                pointer.let_go();
                pointer.pressed_at = Some(pointer.at)
                    .filter(|&at| state.is_pressed() && is_over_level && area.rect.contains(at));
            }
            WindowEvent::MouseWheel(MouseWheel { unit, y, .. }) => {
                let steps = if unit == MouseScrollUnit::Line { y } else { y / 60.0 };
                queue.extend(is_over_level.then_some(LevelInput::Scrolled(steps)));
            }
            _ => continue,
        }
        redraw.note_input();
    }
}
