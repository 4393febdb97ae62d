//! Keys and buttons, as one ordered queue of presses.
//!
//! `ButtonInput` keeps one flag a key, so two taps in a slow frame would become one. The queue loses none.

mod gamepad;
mod keyboard;
mod mouse;

use std::collections::VecDeque;

use bevy::{ecs::system::SystemParam, prelude::*, window::WindowFocused};
pub use mouse::Pointed;

use super::{Notices, Pace, Phase, Preferences};
use crate::{
    maze::Direction,
    profile::{Action, Device},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Presses>()
        .init_resource::<InputState>()
        .init_resource::<Rebinding>()
        .add_message::<Pointed>();
    app.add_systems(Startup, report_unknown_inputs);
    app.add_systems(
        PreUpdate,
        (keyboard::gather, gamepad::gather, mouse::gather, release_on_focus_loss)
            .chain()
            .in_set(Phase::Gather),
    );
}

/// What a press means in menus. These are fixed, so that no rebinding can lock a player out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuKey {
    Toward(Direction),
    Confirm,
    Back,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Press {
    pub action: Option<Action>,
    pub menu: Option<MenuKey>,
    /// Whether Run was held at the time.
    pub with_run: bool,
    /// Set when the press comes from holding an input down.
    pub is_repeat: bool,
    /// Set when a text field would want it too.
    pub is_typing: bool,
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Presses(VecDeque<Press>);

/// The action that the next key or button will be bound to.
#[derive(Resource, Default)]
pub struct Rebinding(pub Option<(Device, Action)>);

struct Held {
    device: Device,
    place: String,
    press: Press,
    /// Cleared when a level starts or ends, so that the hold does not carry over.
    is_live: bool,
}

#[derive(Resource, Default)]
pub struct InputState {
    /// The device last used, which the prompts follow.
    pub device: Device,
    held: Vec<Held>,
}

impl InputState {
    /// The presses that are still held down, latest first.
    pub fn held(&self) -> impl Iterator<Item = Press> {
        self.held.iter().rev().filter(|held| held.is_live).map(|held| held.press)
    }

    pub fn forget_holds(&mut self) {
        self.held.iter_mut().for_each(|held| held.is_live = false);
    }

    fn release(&mut self, device: Device, place: &str) {
        self.held.retain(|held| held.device != device || held.place != place);
    }

    fn find(&self, device: Device, place: &str) -> Option<&Held> {
        self.held.iter().find(|held| held.device == device && held.place == place)
    }
}

/// An input going down, by the names that a binding may give it.
struct Input {
    device: Device,
    place: String,
    /// The character that a key types.
    letter: Option<String>,
    menu: Option<MenuKey>,
    is_typing: bool,
}

#[derive(SystemParam)]
struct Intake<'w> {
    state: ResMut<'w, InputState>,
    presses: ResMut<'w, Presses>,
    rebinding: ResMut<'w, Rebinding>,
    preferences: ResMut<'w, Preferences>,
    pace: ResMut<'w, Pace>,
}

impl Intake<'_> {
    fn press(&mut self, input: Input) {
        self.pace.note_input();
        self.state.device = input.device;
        self.state.release(input.device, &input.place);
        let mut press = Press::default();
        if let Some((device, action)) = self.rebinding.0.take() {
            self.rebind(device, action, &input);
        } else {
            let bindings = self.preferences.bindings(input.device);
            let action = bindings.action(&input.place).or_else(|| bindings.action(input.letter.as_ref()?));
            let with_run = self.state.held.iter().any(|held| held.press.action == Some(Action::Run));
            let menu = input.menu.or(action.and_then(Action::direction).map(MenuKey::Toward));
            press = Press { action, menu, with_run, is_repeat: false, is_typing: input.is_typing };
            if action == Some(Action::Fullscreen) {
                self.preferences.fullscreen ^= true;
            } else {
                self.presses.push_back(press);
            }
        }
        self.state.held.push(Held { device: input.device, place: input.place, press, is_live: true });
    }

    fn repeat(&mut self, device: Device, place: &str) {
        self.pace.note_input();
        if let Some(held) =
            self.state.find(device, place).filter(|held| held.is_live && self.presses.is_empty())
        {
            self.presses.push_back(Press { is_repeat: true, ..held.press });
        }
    }

    /// Escape, or any input of the other device, leaves the binding as it was.
    fn rebind(&mut self, device: Device, action: Action, input: &Input) {
        if device == input.device && (input.place != "Escape" || action == Action::Pause) {
            // Movement goes by a key's place, and the rest by its letter.
            let letter = input.letter.clone().filter(|_| action.direction().is_none());
            self.preferences.bindings_mut(device).rebind(action, letter.unwrap_or(input.place.clone()));
        }
    }
}

fn release_on_focus_loss(mut focus: MessageReader<WindowFocused>, mut state: ResMut<InputState>) {
    if focus.read().any(|focus| !focus.focused) {
        state.held.clear();
    }
}

fn report_unknown_inputs(preferences: Res<Preferences>, mut notices: ResMut<Notices>) {
    let keys = preferences.keys.all_inputs().filter(|name| !keyboard::is_key(name));
    for name in keys.chain(preferences.buttons.all_inputs().filter(|name| !gamepad::is_button(name))) {
        notices.tell(format!(
            "The settings name {name:?}, which is no key or button. Choose another under Controls."
        ));
    }
}
