//! Reads the keyboard.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
    reflect::Typed,
};

use super::{
    MenuKey,
    intake::{Intake, Stroke},
};
use crate::{maze::Direction, profile::Device};

pub(super) fn gather(mut keys: MessageReader<KeyboardInput>, mut intake: Intake) {
    for key in keys.read() {
        let place = format!("{:?}", key.key_code);
        if !key.state.is_pressed() {
            intake.input.release(Device::Keyboard, &place);
        } else if is_composing(key) {
            continue;
        } else if key.repeat {
            intake.repeat(Device::Keyboard, &place);
        } else {
            let is_bare = !["Shift", "Alt", "Control", "Super"].iter().any(|pair| intake.input.holds(pair));
            if let Key::Character(text) = &key.logical_key
                && is_bare
            {
                intake.input.caps.learn(&place, text);
            }
            let letter = match &key.logical_key {
                Key::Character(text) if text.is_ascii() => Some(text.to_uppercase()),
                // On a layout with no Latin letters, a key stands for the letter of its place.
                _ => place.strip_prefix("Key").map(String::from),
            };
            let menu = menu_key(key.key_code);
            let is_typing = matches!(menu, None | Some(MenuKey::Toward(Direction::Left | Direction::Right)));
            // AltGr is a key of its own, and types letters.
            let is_modifier = matches!(key.logical_key, Key::Control | Key::Alt | Key::Super | Key::Meta);
            intake.press(Stroke { device: Device::Keyboard, place, letter, menu, is_typing, is_modifier });
        }
    }
}

/// Whether an input method has taken the key. Windows reports those too.
pub fn is_composing(key: &KeyboardInput) -> bool {
    key.logical_key == Key::Process
}

fn menu_key(key: KeyCode) -> Option<MenuKey> {
    Some(match key {
        KeyCode::ArrowUp => MenuKey::Toward(Direction::Up),
        KeyCode::ArrowDown => MenuKey::Toward(Direction::Down),
        KeyCode::ArrowLeft => MenuKey::Toward(Direction::Left),
        KeyCode::ArrowRight => MenuKey::Toward(Direction::Right),
        KeyCode::Enter | KeyCode::NumpadEnter => MenuKey::Confirm,
        KeyCode::Escape => MenuKey::Back,
        _ => return None,
    })
}

pub(super) fn is_key(name: &str) -> bool {
    let is_place = |places: &[&str]| places.iter().any(|place| place.eq_ignore_ascii_case(name));
    name.len() == 1 || KeyCode::type_info().as_enum().is_ok_and(|places| is_place(places.variant_names()))
}
