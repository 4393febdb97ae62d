//! Saves the level as a file, or a booklet of levels like it.

use bevy_egui::egui::Ui;
use strum::VariantArray;

use super::{
    layout,
    stepper::{self, Scale},
    widgets,
};
use crate::{
    formats::{Format, pdf::Paper},
    game::menu::command::MenuCommand,
    levels::booklet::MAX_PAGES,
    words::{keyed, say},
};

/// A level that was drawn has no others like it, and so no booklet.
pub fn show(ui: &mut Ui, is_finished: bool, has_kind: bool) -> Option<MenuCommand> {
    layout::beside_maze(ui, true, |ui| {
        widgets::heading(ui, &say!("export"), 30.0);
        widgets::remembering(ui, (false, Paper::default(), 12), |ui, (with_route, paper, pages)| {
            let (route, chosen_paper) = (*with_route, *paper);
            let save =
                |format, pages| MenuCommand::Export { format, with_route: route, pages, paper: chosen_paper };
            let sheet = widgets::main_button(ui, &say!("export-pdf"), save(Format::Pdf, 1));
            let formats = [
                (say!("export-svg"), Format::Svg),
                (say!("export-png"), Format::SheetPng),
                (say!("export-text"), Format::Text),
            ];
            let other = widgets::buttons(ui, &formats.map(|(label, format)| (label, save(format, 1))));
            stepper::toggle(ui, &say!("export-route"), with_route);
            widgets::note(ui, if is_finished { say!("export-about") } else { say!("export-is-hint") });
            stepper::one_of(ui, &say!("export-paper"), paper, Paper::VARIANTS, |paper| keyed("paper", paper));
            let booklet = has_kind.then(|| {
                ui.add_space(6.0);
                let scale = Scale {
                    range: 2..=MAX_PAGES,
                    stride: |pages| if pages < 20 { 2 } else { 10 },
                    unit: stepper::plain,
                };
                stepper::number(ui, &say!("export-pages"), pages, scale);
                widgets::buttons(ui, &[(say!("export-booklet"), save(Format::Pdf, *pages))])
            });
            sheet.or(other).or(booklet.flatten())
        })
    })
}
