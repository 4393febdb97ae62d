//! The player's settings.

use bevy::prelude::*;

use super::writer::Writer;
use crate::{
    game::{input::SettingsInput, menu::command::MenuCommand},
    profile::Settings,
};

#[derive(Resource, Deref, DerefMut)]
pub struct Preferences(pub Settings);

pub(super) fn change(
    (mut commands, mut inputs): (MessageReader<MenuCommand>, MessageReader<SettingsInput>),
    mut preferences: ResMut<Preferences>,
    writer: Res<Writer>,
) {
    for command in commands.read() {
        if let MenuCommand::Change(settings) = command {
            preferences.0 = (**settings).clone();
        }
    }
    for input in inputs.read() {
        match input {
            SettingsInput::ToggleFullscreen => preferences.fullscreen ^= true,
            SettingsInput::Bind { device, action, name } => {
                preferences.bindings_mut(*device).rebind(*action, name.clone())
            }
        }
    }
    if preferences.is_changed() && !preferences.is_added() {
        let settings = preferences.0.clone();
        writer.save_soon(|store| store.set_settings(settings));
    }
}
