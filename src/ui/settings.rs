//! The settings, which apply at once.

use bevy_egui::egui::{Ui, vec2};
use strum::VariantArray;

use super::{
    layout,
    stepper::{self, Scale},
    theme, widgets,
};
use crate::{
    game::menu::{command::MenuCommand, screen::Screen},
    profile::{Settings, Theme},
    words::{Language, Said, say},
};

pub fn show(ui: &mut Ui, settings: &Settings) -> Option<MenuCommand> {
    layout::page(ui, &say!("settings"), 520.0, |ui| {
        ui.spacing_mut().item_spacing = vec2(6.0, 3.0);
        let mut new = settings.clone();
        let percent = |range| Scale { range, stride: |_| 10, unit: stepper::percent };
        language_row(ui, &mut new.language);
        section(ui, &say!("settings-play"));
        stepper::number(
            ui,
            &say!("settings-speed"),
            &mut new.walking_speed,
            Scale {
                range: Settings::WALKING_SPEEDS,
                stride: |_| 2,
                unit: |tiles| say!("settings-speed-unit", tiles = tiles),
            },
        );
        stepper::toggle(ui, &say!("settings-run"), &mut new.run_by_default);
        stepper::toggle(ui, &say!("settings-timer"), &mut new.show_timer);
        stepper::toggle(ui, &say!("settings-ghost"), &mut new.show_ghost);
        section(ui, &say!("settings-sound"));
        stepper::number(ui, &say!("settings-effects"), &mut new.effects_volume, percent(Settings::VOLUMES));
        stepper::number(ui, &say!("settings-music"), &mut new.music_volume, percent(Settings::VOLUMES));
        section(ui, &say!("settings-picture"));
        stepper::one_of(ui, &say!("settings-theme"), &mut new.theme, Theme::VARIANTS, |theme| theme.said());
        // A scale that this window cannot hold is kept, for a larger one.
        let most = theme::largest_scale(ui.ctx().viewport_rect().size() * ui.ctx().zoom_factor());
        let mut scale = new.ui_scale.min(most);
        let label = if scale == most { say!("settings-scale-most") } else { say!("settings-scale") };
        stepper::number(ui, &label, &mut scale, percent(*Settings::UI_SCALES.start()..=most));
        new.ui_scale = if scale == new.ui_scale.min(most) { new.ui_scale } else { scale };
        stepper::toggle(ui, &say!("action-fullscreen"), &mut new.fullscreen);
        stepper::toggle(ui, &say!("settings-motion"), &mut new.reduced_motion);
        ui.add_space(6.0);
        let controls =
            widgets::buttons(ui, &[(say!("settings-controls"), MenuCommand::Go(Screen::Controls))]);
        (new != *settings).then(|| MenuCommand::Change(Box::new(new))).or(controls)
    })
}

fn section(ui: &mut Ui, name: &str) {
    ui.add_space(8.0);
    widgets::text(ui, name, theme::bold(15.0), theme::palette(ui).alert);
}

fn language_row(ui: &mut Ui, tag: &mut String) {
    let (all, before): (Vec<_>, _) =
        (std::iter::once(None).chain(Language::all().map(Some)).collect(), Language::named(tag));
    let mut chosen = before;
    stepper::one_of(ui, &say!("settings-language"), &mut chosen, &all, |language| match language {
        // One that cannot be shown leaves the game in English.
        Some(language) if language.during(|| say!("language-name")) != say!("language-name") => {
            language.during(|| say!("language-in-english"))
        }
        Some(_) => say!("language-name"),
        None => say!("settings-language-system"),
    });
    if chosen != before {
        *tag = chosen.map_or(Settings::SYSTEM_LANGUAGE.into(), Language::tag);
    }
}
