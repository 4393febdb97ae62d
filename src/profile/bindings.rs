//! Which keys and buttons do what, by name.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::maze::Direction;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    Run,
    Hint,
    Nudge,
    Undo,
    Restart,
    Wait,
    ZoomIn,
    ZoomOut,
    Map,
    Pause,
    Fullscreen,
    Figures,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Device {
    #[default]
    Keyboard,
    Gamepad,
}

impl Action {
    pub fn direction(self) -> Option<Direction> {
        Direction::ALL.get(self as usize).copied()
    }

    pub fn toward(way: Direction) -> Self {
        Self::VARIANTS[way as usize]
    }

    /// The key that stands in where a layout puts this action's letter on a movement key.
    pub fn spare_key(self) -> Option<&'static str> {
        match self {
            Self::Hint => Some("F1"),
            Self::Nudge => Some("F2"),
            Self::Map => Some("F4"),
            Self::Restart => Some("F5"),
            _ => None,
        }
    }

    /// The default keys and buttons. A single character is the key that types it; a longer
    /// name is a place on the keyboard, so that `KeyW` is up on AZERTY too.
    fn row(self) -> (&'static [&'static str], &'static [&'static str]) {
        match self {
            Self::Up => (&["ArrowUp", "KeyW"], &["DPadUp", "StickUp"]),
            Self::Down => (&["ArrowDown", "KeyS"], &["DPadDown", "StickDown"]),
            Self::Left => (&["ArrowLeft", "KeyA"], &["DPadLeft", "StickLeft"]),
            Self::Right => (&["ArrowRight", "KeyD"], &["DPadRight", "StickRight"]),
            Self::Run => (&["ShiftLeft", "ShiftRight"], &["South"]),
            Self::Hint => (&["H"], &["North"]),
            Self::Nudge => (&["N"], &["West"]),
            Self::Undo => (&["U", "Backspace", "Z"], &["East"]),
            Self::Restart => (&["R"], &["LeftTrigger"]),
            Self::Wait => (&["Space"], &["RightTrigger"]),
            Self::ZoomIn => (&["+", "="], &["RightTrigger2"]),
            Self::ZoomOut => (&["-", "_"], &["LeftTrigger2"]),
            Self::Map => (&["M"], &["Select"]),
            Self::Pause => (&["Escape"], &["Start"]),
            Self::Fullscreen => (&["F11"], &[]),
            Self::Figures => (&["F3"], &[]),
        }
    }
}

/// The inputs of one device for every action.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bindings(BTreeMap<Action, Vec<String>>);

impl Bindings {
    pub fn defaults(device: Device) -> Self {
        let inputs =
            |action: Action| if device == Device::Keyboard { action.row().0 } else { action.row().1 };
        Self(
            Action::VARIANTS
                .iter()
                .map(|&action| (action, inputs(action).iter().map(|&name| name.into()).collect()))
                .collect(),
        )
    }

    pub fn inputs(&self, action: Action) -> &[String] {
        self.0.get(&action).map_or(&[], Vec::as_slice)
    }

    pub fn all_inputs(&self) -> impl Iterator<Item = &String> {
        self.0.values().flatten()
    }

    fn actions(&self, input: &str) -> impl Iterator<Item = Action> {
        let has_input = move |names: &Vec<String>| names.iter().any(|name| name.eq_ignore_ascii_case(input));
        self.0.iter().filter(move |(_, names)| has_input(names)).map(|(&action, _)| action)
    }

    pub fn action(&self, input: &str) -> Option<Action> {
        self.actions(input).next()
    }

    /// Makes `input` the action's first binding, in place of the one that was.
    pub fn rebind(&mut self, action: Action, input: String) {
        let names = self.0.entry(action).or_default();
        match names.iter().position(|name| *name == input) {
            Some(place) => names.swap(0, place),
            None => drop(names.splice(..names.len().min(1), [input])),
        }
    }

    /// Another action that shares an input with this one, taking a letter and its usual place as the same.
    pub fn conflict(&self, action: Action) -> Option<Action> {
        let spellings = self.inputs(action).iter().flat_map(|name| {
            [name.clone(), name.strip_prefix("Key").map_or_else(|| format!("Key{name}"), String::from)]
        });
        spellings.into_iter().find_map(|name| self.actions(&name).find(|&other| other != action))
    }
}
