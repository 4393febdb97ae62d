//! Gives a key or a button its meaning by the bindings, and queues it.

use bevy::{ecs::system::SystemParam, prelude::*, window::WindowFocused};

use super::{Held, LevelInput, MenuKey, PlayerInput, Press, SettingsInput, gamepad, keyboard};
use crate::{
    game::{
        menu::announcement::Announcement,
        saving::preferences::Preferences,
        window::{platform::Platform, redraw::Redraw},
    },
    profile::{Action, Device},
};

/// A key or a button going down, by the names that a binding may give it.
#[derive(Default)]
pub(super) struct Stroke {
    pub device: Device,
    pub place: String,
    /// The character that a key types.
    pub letter: Option<String>,
    pub menu: Option<MenuKey>,
    pub is_typing: bool,
    pub is_modifier: bool,
}

#[derive(SystemParam)]
pub(super) struct Intake<'w> {
    pub input: ResMut<'w, PlayerInput>,
    pub redraw: ResMut<'w, Redraw>,
    preferences: Res<'w, Preferences>,
    platform: Res<'w, Platform>,
    settings: MessageWriter<'w, SettingsInput>,
}

impl Intake<'_> {
    pub fn press(&mut self, stroke: Stroke) {
        self.redraw.note_input();
        self.input.device = stroke.device;
        self.input.release(stroke.device, &stroke.place);
        let is_chord = self.input.held.iter().any(|held| held.makes_chords && held.device == stroke.device);
        let press = match self.input.rebinding.take() {
            Some((device, action)) => {
                self.rebind(device, action, &stroke);
                None
            }
            None if self.is_mac_fullscreen(&stroke) => {
                Some(Press { action: Some(Action::Fullscreen), ..default() })
            }
            None => (!is_chord).then(|| self.meaning(&stroke)),
        };
        match press {
            Some(Press { action: Some(Action::Fullscreen), .. }) => {
                self.settings.write(SettingsInput::ToggleFullscreen);
            }
            _ => self.input.queue.extend(press.map(LevelInput::Pressed)),
        }
        // A modifier that is bound to an action, such as Run, is a key like any other.
        let makes_chords = stroke.is_modifier && press.is_none_or(|press| press.action.is_none());
        self.input.held.push(Held { device: stroke.device, place: stroke.place, press, makes_chords });
    }

    /// Ctrl+Cmd+F, as macOS keeps F11 for itself.
    fn is_mac_fullscreen(&self, stroke: &Stroke) -> bool {
        *self.platform == Platform::Mac
            && stroke.letter.as_deref() == Some("F")
            && self.input.holds("Control")
            && self.input.holds("Super")
    }

    fn meaning(&mut self, stroke: &Stroke) -> Press {
        let action = match stroke.device {
            Device::Keyboard => {
                self.input.layout.action(&self.preferences.keys, &stroke.place, stroke.letter.as_deref())
            }
            Device::Gamepad => self.preferences.buttons.action(&stroke.place),
        };
        let with_run = self.input.held().any(|held| held.action == Some(Action::Run));
        let menu = stroke.menu.or(action.and_then(Action::direction).map(MenuKey::Toward));
        Press { action, menu, with_run, is_repeat: false, is_typing: stroke.is_typing }
    }

    pub fn repeat(&mut self, device: Device, place: &str) {
        self.redraw.note_input();
        let held = self.input.held.iter().find(|held| held.device == device && held.place == place);
        if let Some(press) = held.and_then(|held| held.press).filter(|_| self.input.queue.is_empty()) {
            self.input.queue.push_back(LevelInput::Pressed(Press { is_repeat: true, ..press }));
        }
    }

    /// Escape, or any input of the other device, leaves the binding as it was.
    fn rebind(&mut self, device: Device, action: Action, stroke: &Stroke) {
        if device == stroke.device && (stroke.place != "Escape" || action == Action::Pause) {
            // Movement goes by a key's place, and the rest by its letter.
            let letter = stroke.letter.clone().filter(|_| action.direction().is_none());
            self.settings.write(SettingsInput::Bind {
                device,
                action,
                name: letter.unwrap_or(stroke.place.clone()),
            });
        }
    }
}

pub(super) fn release_on_focus_loss(mut focus: MessageReader<WindowFocused>, mut input: ResMut<PlayerInput>) {
    if focus.read().any(|focus| !focus.focused) {
        input.held.clear();
    }
}

pub(super) fn report_unknown_inputs(
    preferences: Res<Preferences>,
    mut announcements: MessageWriter<Announcement>,
) {
    let keys = preferences.keys.all_inputs().filter(|name| !keyboard::is_key(name));
    let buttons = preferences.buttons.all_inputs().filter(|name| !gamepad::is_button(name));
    announcements.write_batch(keys.chain(buttons).cloned().map(Announcement::UnknownInput));
}
