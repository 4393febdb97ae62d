//! The screens. Each is a function of a model that returns what the player chose, and changes nothing.

mod backdrop;
mod bridge;
mod clipboard;
pub mod controls;
pub mod custom;
pub mod daily;
pub mod export;
mod focus;
pub mod fonts;
pub mod help;
pub mod hud;
mod icons;
pub mod inspect;
pub mod journey;
pub mod language;
pub mod layout;
mod medal_drop;
mod miniature;
mod minimap;
pub mod notices;
pub mod open;
pub mod pause;
mod plates;
mod prompts;
pub mod replay;
pub mod results;
mod router;
mod rule_boards;
pub mod settings;
pub mod statistics;
mod stepper;
pub mod theme;
pub mod title;
pub mod unsaved;
pub mod waiting;
mod widgets;

use bevy::prelude::*;

use crate::{
    formats::Input,
    game::{
        self,
        level::loader::Request,
        menu::command::MenuCommand,
        saving,
        window::{crash, desktop},
    },
    profile::Folder,
};

/// The whole game in a real window, with the player's own data. It opens on `first_level` if there is one.
pub fn desktop_app(first_level: Option<Input>) -> App {
    // A failure at the start is told in the system's language.
    language::of_system().speak();
    let mut app = App::new();
    crash::explain_panics(&mut app);
    app.add_plugins(desktop::plugin);
    saving::open(&mut app, Folder::of_player());
    app.add_plugins((game::plugin, plugin, language::plugin));
    app.world_mut().write_message_batch(first_level.map(|level| MenuCommand::Play(Request::Read(level))));
    app
}

/// Needs the game's plugin.
pub fn plugin(app: &mut App) {
    let egui = bevy_egui::EguiPlugin { bindless_mode_array_size: None };
    app.add_plugins((
        egui,
        bridge::plugin,
        clipboard::plugin,
        minimap::plugin,
        notices::plugin,
        router::plugin,
    ));
}
