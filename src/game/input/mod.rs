//! The one owner of input. Keys, buttons and clicks join one queue, and leave it as messages.
//!
//! `ButtonInput` keeps one flag a key, so two taps in a slow frame would become one. The queue loses none.

mod caps;
mod dispatch;
mod gamepad;
mod intake;
mod keyboard;
mod layout;
mod mouse;

use std::collections::VecDeque;

use bevy::prelude::*;
pub use caps::KeyCaps;
pub use keyboard::is_composing;

use super::{menu::screen::Screen, phase::Phase};
use crate::{
    maze::Direction,
    profile::{Action, Bindings, Device, Settings},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PlayerInput>().init_resource::<DrawnScreen>();
    app.add_message::<LevelInput>().add_message::<MenuPress>().add_message::<SettingsInput>();
    app.add_systems(Startup, intake::report_unknown_inputs);
    let gather = (keyboard::gather, gamepad::gather, mouse::gather, intake::release_on_focus_loss).chain();
    let systems = (dispatch::drop_at_change_of_screen, dispatch::obey_menus, gather, dispatch::dispatch);
    app.add_systems(PreUpdate, systems.chain().in_set(Phase::Input));
}

/// Input for the level being played. Places and distances are in physical pixels.
#[derive(Message, Clone, Copy, Debug)]
pub enum LevelInput {
    Pressed(Press),
    Clicked(Vec2),
    /// The ball has been taken hold of, and is then drawn toward the pointer.
    Grabbed,
    Drawn(Vec2),
    Dragged(Vec2),
    Scrolled(f32),
}

/// A press for the menu that is showing.
#[derive(Message)]
pub struct MenuPress(pub Press);

/// A press that changes a setting, on any screen.
#[derive(Message)]
pub enum SettingsInput {
    ToggleFullscreen,
    Bind { device: Device, action: Action, name: String },
}

/// The screen that the interface last drew. Presses wait for theirs, or nothing would have the focus.
#[derive(Resource, Default)]
pub struct DrawnScreen(pub Option<Screen>);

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

struct Held {
    device: Device,
    place: String,
    /// Absent once the screen has changed, so that the hold does not carry over.
    press: Option<Press>,
    /// Set for Ctrl, Alt and Super. Keys pressed with them belong to the desktop.
    makes_chords: bool,
}

/// Other modules only read this.
#[derive(Resource, Default)]
pub struct PlayerInput {
    device: Device,
    queue: VecDeque<LevelInput>,
    held: Vec<Held>,
    pointer: mouse::Pointer,
    /// Where the stick points, with y running down, while it is pressed.
    lean: Option<Vec2>,
    layout: layout::Layout,
    caps: KeyCaps,
    rebinding: Option<(Device, Action)>,
}

impl PlayerInput {
    /// The device last used, which the prompts follow.
    pub fn device(&self) -> Device {
        self.device
    }

    /// That device's bindings, with first in each list one that works just now.
    pub fn bindings(&self, settings: &Settings) -> Bindings {
        match self.device {
            Device::Keyboard => self.layout.usable(&settings.keys),
            Device::Gamepad => settings.buttons.clone(),
        }
    }

    pub fn caps(&self) -> &KeyCaps {
        &self.caps
    }

    /// The presses that are still held down, latest first.
    pub fn held(&self) -> impl Iterator<Item = Press> {
        self.held.iter().rev().filter_map(|held| held.press)
    }

    pub fn lean(&self) -> Option<Vec2> {
        self.lean
    }

    /// Where the mouse rests, if it has moved since a key was last pressed.
    pub fn hovering(&self) -> Option<Vec2> {
        self.pointer.hovering()
    }

    /// The action that the next key or button will be bound to.
    pub fn rebinding(&self) -> Option<(Device, Action)> {
        self.rebinding
    }

    /// Whether either of a pair of keys is down, such as the two whose places start with `Shift`.
    fn holds(&self, pair: &str) -> bool {
        self.held.iter().any(|held| held.place.starts_with(pair))
    }

    fn release(&mut self, device: Device, place: &str) {
        self.held.retain(|held| held.device != device || held.place != place);
    }
}
