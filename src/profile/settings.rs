//! A player's settings.

use std::{collections::BTreeSet, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use super::{Bindings, Device};
use crate::{
    attempt::Lesson,
    levels::{Form, Knot, Mechanics, Outline, Recipe, Seed, Shape, booklet::Kind},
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
    Dusk,
    #[default]
    Light,
    HighContrast,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// A language's tag, or [`Self::SYSTEM_LANGUAGE`].
    pub language: String,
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
    /// What no longer needs explaining.
    pub met: BTreeSet<Lesson>,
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
    #[serde(flatten)]
    pub form: Form,
    pub knot: bool,
    pub knot_size: Size,
    pub switches: u8,
}

impl CustomChoices {
    /// The level that they ask for. Choices that the screen hides, as they do not apply, are left out.
    pub fn kind(&self) -> Kind {
        let Self { mut size, algorithm, mut mechanics, mut form, switches, .. } = *self;
        let seed = Seed::from_text(&self.seed);
        if self.knot {
            let mechanics = Mechanics { loops: 0, ..mechanics };
            return Kind::Knot(Knot { size: self.knot_size, seed, mechanics, switches, twists: None });
        } else if form.shape != Shape::Square {
            (form.bridges, mechanics.ice, mechanics.minotaur) = (0, 0, false);
        }
        if form.shape == Shape::Rings {
            (size, form.outline) = (Size::clamped(size.height().max(2), size.height().max(2)), Outline::None);
        }
        Kind::Maze(Recipe { size, algorithm, seed, mechanics, form })
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: Self::SYSTEM_LANGUAGE.into(),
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
            met: BTreeSet::new(),
            keys: Bindings::defaults(Device::Keyboard),
            buttons: Bindings::defaults(Device::Gamepad),
            custom: CustomChoices {
                size: Size::default(),
                algorithm: Algorithm::default(),
                seed: "ariadne".into(),
                mechanics: Mechanics::NONE,
                form: Form::default(),
                knot: false,
                knot_size: Knot::default_size(),
                switches: 0,
            },
        }
    }
}

impl Settings {
    pub const SYSTEM_LANGUAGE: &str = "system";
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
