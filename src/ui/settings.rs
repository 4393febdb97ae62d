//! The settings, which apply at once.

use bevy_egui::egui::{Ui, vec2};
use strum::VariantArray;

use super::{
    layout,
    stepper::{self, Scale},
    widgets,
};
use crate::{
    game::{Choice, Screen},
    profile::{Settings, Theme},
};

pub fn show(ui: &mut Ui, settings: &Settings) -> Option<Choice> {
    layout::page(ui, "Settings", 520.0, |ui| {
        ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
        let mut new = settings.clone();
        let percent = |range| Scale { range, stride: |_| 10, unit: "%" };
        widgets::note(ui, "Play");
        stepper::number(
            ui,
            "Walking speed",
            &mut new.walking_speed,
            Scale { range: Settings::WALKING_SPEEDS, stride: |_| 2, unit: " tiles/s" },
        );
        stepper::toggle(ui, "Run by default", &mut new.run_by_default);
        stepper::toggle(ui, "Timer", &mut new.show_timer);
        stepper::toggle(ui, "Ghost of your best attempt", &mut new.show_ghost);
        widgets::note(ui, "Sound");
        stepper::number(ui, "Effects", &mut new.effects_volume, percent(Settings::VOLUMES));
        stepper::number(ui, "Music", &mut new.music_volume, percent(Settings::VOLUMES));
        widgets::note(ui, "Picture");
        stepper::one_of(ui, "Theme", &mut new.theme, Theme::VARIANTS, |theme| theme.to_string());
        stepper::number(ui, "Interface scale", &mut new.ui_scale, percent(Settings::UI_SCALES));
        stepper::toggle(ui, "Fullscreen", &mut new.fullscreen);
        stepper::toggle(ui, "Reduced motion", &mut new.reduced_motion);
        ui.add_space(6.0);
        let controls = widgets::buttons(ui, &[("Controls…", Choice::Go(Screen::Controls))]);
        (new != *settings).then(|| Choice::Change(Box::new(new))).or(controls)
    })
}
