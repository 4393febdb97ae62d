//! Saves the level as a file.

use bevy_egui::egui::Ui;

use super::{layout, stepper, widgets};
use crate::{formats::Format, game::Choice};

pub fn show(ui: &mut Ui, is_finished: bool) -> Option<Choice> {
    layout::page(ui, "Save or print", 480.0, |ui| {
        widgets::remembering(ui, false, |ui, with_route| {
            let save = |format| Choice::Export { format, with_route: *with_route };
            let sheet = widgets::main_button(ui, "Sheet to print (SVG)", save(Format::Svg));
            let other =
                widgets::buttons(ui, &[("Picture (PNG)", save(Format::Png)), ("Text", save(Format::Text))]);
            stepper::toggle(ui, "Draw the route", with_route);
            widgets::note(
                ui,
                if is_finished {
                    "The picture and the text open in Clew again."
                } else {
                    "Before the finish, drawing the route counts as a hint."
                },
            );
            sheet.or(other)
        })
    })
}
