//! Saves the level as a file.

use bevy_egui::egui::Ui;

use super::{layout, stepper, widgets};
use crate::{formats::Format, game::menu::command::MenuCommand, words::say};

pub fn show(ui: &mut Ui, is_finished: bool) -> Option<MenuCommand> {
    layout::page(ui, &say!("export"), 480.0, |ui| {
        widgets::remembering(ui, false, |ui, with_route| {
            let save = |format| MenuCommand::Export { format, with_route: *with_route };
            let sheet = widgets::main_button(ui, &say!("export-svg"), save(Format::Svg));
            let other = widgets::buttons(
                ui,
                &[(say!("export-png"), save(Format::Png)), (say!("export-text"), save(Format::Text))],
            );
            stepper::toggle(ui, &say!("export-route"), with_route);
            widgets::note(ui, if is_finished { say!("export-about") } else { say!("export-is-hint") });
            sheet.or(other)
        })
    })
}
