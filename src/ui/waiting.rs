//! The progress of long work, and the way to cancel it.

use bevy_egui::egui::Ui;

use super::{layout, widgets};
use crate::{game::menu::command::MenuCommand, maze::Task, words::say};

pub fn show(ui: &mut Ui, task: &Task) -> Option<MenuCommand> {
    let command = ui.push_id("waiting", |ui| {
        layout::page(ui, &say!("waiting"), 420.0, |ui| {
            widgets::work(ui, task);
            ui.add_space(8.0);
            widgets::buttons(ui, &[(say!("waiting-cancel"), MenuCommand::Cancel)])
        })
    });
    command.inner.map(|_| MenuCommand::Cancel)
}
