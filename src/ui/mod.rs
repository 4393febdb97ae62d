//! The screens. Each is a function of a model that returns what the player chose, and changes nothing.

mod advice;
mod bridge;
pub mod controls;
pub mod custom;
pub mod daily;
pub mod export;
mod focus;
pub mod help;
pub mod hud;
mod icons;
pub mod journey;
pub mod layout;
mod lost;
mod minimap;
pub mod open;
pub mod pause;
mod prompts;
pub mod replay;
pub mod results;
mod router;
pub mod settings;
pub mod statistics;
mod stepper;
pub mod theme;
pub mod title;
pub mod waiting;
mod widgets;

use bevy::prelude::*;

/// Needs the game's plugin.
pub fn plugin(app: &mut App) {
    let egui = bevy_egui::EguiPlugin { bindless_mode_array_size: None };
    app.add_plugins((egui, bridge::plugin, minimap::plugin, router::plugin));
}
