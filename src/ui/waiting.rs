//! The progress of long work, and the way to cancel it.

use bevy_egui::egui::Ui;

use super::{layout, widgets};
use crate::{game::Choice, maze::Task};

pub fn show(ui: &mut Ui, task: &Task) -> Option<Choice> {
    let choice = ui.push_id("waiting", |ui| {
        layout::page(ui, "One moment", 420.0, |ui| {
            widgets::work(ui, task);
            ui.add_space(8.0);
            widgets::buttons(ui, &[("Cancel", Choice::Cancel)])
        })
    });
    choice.inner.map(|_| Choice::Cancel)
}
