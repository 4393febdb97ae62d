//! Reads clicks, drags and the wheel over the maze.

use bevy::{
    input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
    prelude::*,
    window::WindowEvent,
};

use super::{LevelInput, PlayerInput};
use crate::{
    game::{
        camera::view::{PlayArea, View},
        menu::screen::Screen,
        player::{Player, motion::Motion},
        window::redraw::Redraw,
    },
    profile::Device,
};

/// A press that moves this many logical pixels is a drag and no click.
const DRAG_DISTANCE: f32 = 6.0;
/// However small the ball is, a press this near takes hold of it.
const GRAB_DISTANCE: f32 = 14.0;

#[derive(Default)]
pub(super) struct Pointer {
    at: Vec2,
    pressed_at: Option<Vec2>,
    is_dragging: bool,
    holds_ball: bool,
    is_in_use: bool,
}

impl Pointer {
    pub fn hovering(&self) -> Option<Vec2> {
        (self.is_in_use && !self.is_dragging).then_some(self.at)
    }

    pub fn let_go(&mut self) {
        (self.pressed_at, self.is_dragging) = (None, false);
    }
}

pub(super) fn gather(
    mut events: MessageReader<WindowEvent>,
    window: Single<&Window>,
    (area, screen, next): (Res<PlayArea>, Res<State<Screen>>, Res<NextState<Screen>>),
    (view, ball): (Res<View>, Option<Single<&Motion, With<Player>>>),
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
                let drag = if pointer.holds_ball {
                    LevelInput::Drawn(at)
                } else {
                    LevelInput::Dragged(at - pointer.at)
                };
                queue.extend(pointer.is_dragging.then_some(drag));
                // A window that opens under a resting pointer is told where it is.
                (pointer.at, pointer.is_in_use) = (at, pointer.at != Vec2::ZERO && pointer.at != at);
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
                let reach = (0.9 * view.zoom).max(GRAB_DISTANCE * window.scale_factor());
                pointer.holds_ball = pointer
                    .pressed_at
                    .zip(ball.as_ref())
                    .is_some_and(|(at, ball)| view.pixel_of(ball.point).distance(at) < reach);
                queue.extend(pointer.holds_ball.then_some(LevelInput::Grabbed));
            }
            WindowEvent::MouseWheel(MouseWheel { unit, y, .. }) => {
                let steps = if unit == MouseScrollUnit::Line { y } else { y / 60.0 };
                queue.extend(is_over_level.then_some(LevelInput::Scrolled(steps)));
            }
            WindowEvent::KeyboardInput(_) | WindowEvent::CursorLeft(_) => pointer.is_in_use = false,
            _ => continue,
        }
        redraw.note_input();
    }
}
