//! Reads gamepads, with the left stick as four more buttons.

use bevy::{
    input::gamepad::{GamepadButtonStateChangedEvent, GamepadConnectionEvent},
    prelude::*,
};

use super::{
    MenuKey,
    intake::{Intake, Stroke},
};
use crate::{maze::Direction, profile::Device};

/// How far the stick must lean to press, and to stay pressed. The gap stops it from chattering.
const STICK_PRESS: f32 = 0.6;
const STICK_HOLD: f32 = 0.4;
/// A held direction repeats in menus after the first time, and then at the second.
const REPEAT_SECONDS: [f64; 2] = [0.4, 0.09];

pub(super) fn gather(
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    mut connections: MessageReader<GamepadConnectionEvent>,
    pads: Query<&Gamepad>,
    window: Single<&Window>,
    mut intake: Intake,
    mut lean: Local<Option<Direction>>,
    mut repeat_at: Local<f64>,
) {
    if connections.read().any(GamepadConnectionEvent::disconnected) {
        intake.input.held.retain(|held| held.device != Device::Gamepad);
        intake.input.device = Device::Keyboard;
    }
    let mut changes: Vec<_> = buttons
        .read()
        .map(|change| (format!("{:?}", change.button), menu_key(change.button), change.state.is_pressed()))
        .collect();

    let stick = pads
        .iter()
        .map(Gamepad::left_stick)
        .max_by(|a, b| a.length().total_cmp(&b.length()))
        .unwrap_or_default();
    let reach = |way: Direction| stick.x * way.delta().0 as f32 - stick.y * way.delta().1 as f32;
    let strongest = Direction::ALL
        .into_iter()
        .max_by(|&a, &b| reach(a).total_cmp(&reach(b)))
        .filter(|&way| reach(way) > STICK_PRESS);
    let still_held = lean.filter(|&way| {
        reach(way) > STICK_HOLD && strongest.is_none_or(|other| reach(other) < 1.3 * reach(way))
    });
    let leaning = still_held.or(strongest);
    intake.input.lean = leaning.map(|_| stick * Vec2::new(1.0, -1.0));
    if leaning != *lean {
        let ways = [(*lean, false), (leaning, true)]
            .into_iter()
            .filter_map(|(way, is_pressed)| Some((way?, is_pressed)));
        changes
            .extend(ways.map(|(way, is_pressed)| (stick_name(way), Some(MenuKey::Toward(way)), is_pressed)));
        *lean = leaning;
    }

    for (place, menu, is_pressed) in changes {
        if !is_pressed {
            intake.input.release(Device::Gamepad, &place);
        } else if window.focused {
            intake.press(Stroke { device: Device::Gamepad, place, menu, ..default() });
            *repeat_at = intake.redraw.now + REPEAT_SECONDS[0];
        }
    }
    if let Some(place) =
        intake.input.held.last().filter(|held| held.device == Device::Gamepad).map(|held| held.place.clone())
    {
        if intake.redraw.now >= *repeat_at {
            intake.repeat(Device::Gamepad, &place);
            *repeat_at = intake.redraw.now + REPEAT_SECONDS[1];
        }
        let wait = -intake.redraw.since(*repeat_at);
        intake.redraw.wake_in(wait);
    }
}

fn stick_name(way: Direction) -> String {
    format!("Stick{way:?}")
}

fn menu_key(button: GamepadButton) -> Option<MenuKey> {
    Some(match button {
        GamepadButton::DPadUp => MenuKey::Toward(Direction::Up),
        GamepadButton::DPadDown => MenuKey::Toward(Direction::Down),
        GamepadButton::DPadLeft => MenuKey::Toward(Direction::Left),
        GamepadButton::DPadRight => MenuKey::Toward(Direction::Right),
        GamepadButton::South => MenuKey::Confirm,
        GamepadButton::East => MenuKey::Back,
        _ => return None,
    })
}

pub(super) fn is_button(name: &str) -> bool {
    let mut known = GamepadButton::all()
        .map(|button| format!("{button:?}"))
        .into_iter()
        .chain(Direction::ALL.map(stick_name));
    name.starts_with("Other(") || known.any(|known| known.eq_ignore_ascii_case(name))
}
