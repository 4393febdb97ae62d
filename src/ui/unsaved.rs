//! Asks before quitting loses what the disk has refused.

use std::io;

use bevy_egui::egui::Ui;

use super::{layout, widgets};
use crate::{
    game::menu::command::MenuCommand,
    words::{Said, say},
};

pub fn show(ui: &mut Ui, cause: io::ErrorKind) -> Option<MenuCommand> {
    layout::page(ui, &say!("unsaved"), 480.0, |ui| {
        ui.label(say!("unsaved-about", cause = cause.said()));
        ui.add_space(8.0);
        let again = widgets::main_button(ui, &say!("unsaved-again"), MenuCommand::Quit);
        let others =
            [(say!("unsaved-stay"), MenuCommand::Back), (say!("unsaved-quit"), MenuCommand::QuitUnsaved)];
        widgets::buttons(ui, &others).or(again)
    })
}
