//! Reads clicks, drags and the wheel over the maze.

use bevy::{
    input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
    prelude::*,
    window::WindowEvent,
};

use super::InputState;
use crate::{
    game::{Pace, PlayArea},
    profile::Device,
};

/// A press that moves this many logical pixels is a drag and no click.
const DRAG_DISTANCE: f32 = 6.0;

/// Places and distances are in physical pixels.
#[derive(Message, Clone, Copy, Debug)]
pub enum Pointed {
    Clicked(Vec2),
    Dragged(Vec2),
    Scrolled(f32),
}

#[derive(Default)]
pub(super) struct Pointer {
    at: Vec2,
    pressed_at: Option<Vec2>,
    is_dragging: bool,
}

pub(super) fn gather(
    mut events: MessageReader<WindowEvent>,
    window: Single<&Window>,
    area: Res<PlayArea>,
    mut state: ResMut<InputState>,
    mut pace: ResMut<Pace>,
    mut pointed: MessageWriter<Pointed>,
    mut pointer: Local<Pointer>,
) {
    for event in events.read() {
        match *event {
            WindowEvent::CursorMoved(ref moved) => {
                let at = moved.position * window.scale_factor();
                pointer.is_dragging |= pointer
                    .pressed_at
                    .is_some_and(|start| start.distance(at) > DRAG_DISTANCE * window.scale_factor());
                if pointer.is_dragging {
                    pointed.write(Pointed::Dragged(at - pointer.at));
                }
                pointer.at = at;
            }
            WindowEvent::MouseButtonInput(MouseButtonInput {
                button: MouseButton::Left,
                state: button,
                ..
            }) => {
                state.device = Device::Keyboard;
                if let Some(at) = pointer.pressed_at.filter(|_| !button.is_pressed() && !pointer.is_dragging)
                {
                    pointed.write(Pointed::Clicked(at));
                }
                pointer.pressed_at =
                    Some(pointer.at).filter(|&at| button.is_pressed() && area.rect.contains(at));
                pointer.is_dragging = false;
            }
            WindowEvent::MouseWheel(MouseWheel { unit, y, .. }) => {
                pointed.write(Pointed::Scrolled(if unit == MouseScrollUnit::Line { y } else { y / 60.0 }));
            }
            _ => continue,
        }
        pace.note_input();
    }
}
