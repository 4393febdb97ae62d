//! A player's settings.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Bindings, Device};
use crate::{
    levels::{Mechanics, Recipe, Seed},
    maze::{Algorithm, Size},
};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    #[default]
    Dusk,
    Light,
    HighContrast,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// Tiles a second while a key is held.
    pub walking_speed: u32,
    pub run_by_default: bool,
    /// Percentages.
    pub effects_volume: u32,
    pub music_volume: u32,
    pub ui_scale: u32,
    pub fullscreen: bool,
    pub theme: Theme,
    pub reduced_motion: bool,
    pub show_timer: bool,
    pub show_ghost: bool,
    pub keys: Bindings,
    pub buttons: Bindings,
    pub custom: CustomChoices,
}

/// What was last chosen on the Custom screen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CustomChoices {
    pub size: Size,
    pub algorithm: Algorithm,
    pub seed: String,
    #[serde(flatten)]
    pub mechanics: Mechanics,
}

impl CustomChoices {
    pub fn recipe(&self) -> Recipe {
        Recipe {
            size: self.size,
            algorithm: self.algorithm,
            seed: Seed::from_text(&self.seed),
            mechanics: self.mechanics,
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            walking_speed: 14,
            run_by_default: false,
            effects_volume: 80,
            music_volume: 50,
            ui_scale: 100,
            fullscreen: false,
            theme: Theme::default(),
            reduced_motion: false,
            show_timer: true,
            show_ghost: true,
            keys: Bindings::defaults(Device::Keyboard),
            buttons: Bindings::defaults(Device::Gamepad),
            custom: CustomChoices {
                size: Size::default(),
                algorithm: Algorithm::default(),
                seed: "ariadne".into(),
                mechanics: Mechanics::NONE,
            },
        }
    }
}

impl Settings {
    pub const WALKING_SPEEDS: RangeInclusive<u32> = 4..=30;
    pub const VOLUMES: RangeInclusive<u32> = 0..=100;
    pub const UI_SCALES: RangeInclusive<u32> = 70..=200;

    pub fn bindings(&self, device: Device) -> &Bindings {
        if device == Device::Keyboard { &self.keys } else { &self.buttons }
    }

    pub fn bindings_mut(&mut self, device: Device) -> &mut Bindings {
        if device == Device::Keyboard { &mut self.keys } else { &mut self.buttons }
    }

    pub(super) fn is_in_range(&self) -> bool {
        Self::WALKING_SPEEDS.contains(&self.walking_speed)
            && Self::VOLUMES.contains(&self.effects_volume)
            && Self::VOLUMES.contains(&self.music_volume)
            && Self::UI_SCALES.contains(&self.ui_scale)
    }
}
