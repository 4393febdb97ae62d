//! A small plate for a numbered level or a day, with its medal.

use bevy_egui::egui::{Align2, Sense, Ui, Vec2, vec2};

use super::{focus::Kind, icons, theme, widgets};
use crate::{attempt::Medal, words::award};

/// What assistive tools call a level.
pub fn label(name: &str, medal: Option<(Medal, bool)>) -> String {
    medal.map_or(name.into(), |(medal, is_flawless)| format!("{name}: {}", award(medal, is_flawless)))
}

/// Says whether it was chosen. Without a `kind` it cannot be. A medal comes with whether it is flawless.
pub fn show(
    ui: &mut Ui,
    size: Vec2,
    number: &str,
    name: &str,
    kind: Option<Kind>,
    medal: Option<(Medal, bool)>,
) -> bool {
    let palette = theme::palette(ui);
    let Some(kind) = kind else {
        let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
        widgets::paint_line(
            ui,
            rect,
            Align2::CENTER_CENTER,
            number,
            theme::regular(13.0),
            palette.faint_text,
        );
        return false;
    };
    let response = widgets::plate(ui, size, &label(name, medal), kind, palette.button);
    widgets::paint_line(
        ui,
        response.rect.shrink(3.0),
        Align2::CENTER_CENTER,
        number,
        theme::bold(15.0),
        palette.text,
    );
    if let Some((medal, is_flawless)) = medal {
        icons::medal(ui, response.rect.right_top() + vec2(-6.0, 6.0), 8.5, medal, is_flawless);
    }
    response.clicked()
}
