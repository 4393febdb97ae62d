//! Everything a player needs to know, in four pages.

use bevy_egui::egui::{Sense, Ui, vec2};
use strum::VariantArray;

use super::{icons, layout, prompts, rule_boards, stepper, theme, widgets};
use crate::{
    attempt::Medal,
    game::menu::command::MenuCommand,
    profile::Action,
    words::{keyed, say},
};

#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Page {
    Moving,
    Pieces,
    Puzzles,
    Medals,
}

pub fn show(ui: &mut Ui) -> Option<MenuCommand> {
    layout::page(ui, &say!("help"), 680.0, |ui| {
        widgets::remembering(ui, Page::Moving, |ui, page| {
            stepper::one_of(ui, &say!("help-page"), page, Page::VARIANTS, |page| keyed("help", page));
            ui.vertical(|ui| {
                // As tall as the tallest page, so that the arrows stay under the pointer.
                ui.set_min_height(480.0);
                ui.spacing_mut().item_spacing.y = 5.0;
                match page {
                    Page::Moving => moving(ui),
                    Page::Pieces => rule_boards::show(ui, 0),
                    Page::Puzzles => rule_boards::show(ui, 4),
                    Page::Medals => medals(ui),
                }
            });
        });
        None
    })
}

fn entry(ui: &mut Ui, width: f32, text: String, head: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        ui.scope(|ui| {
            ui.set_width(width);
            head(ui);
        });
        ui.add(bevy_egui::egui::Label::new(bevy_egui::egui::RichText::new(text).size(15.0)).wrap());
    });
}

fn moving(ui: &mut Ui) {
    let look = theme::look(ui);
    let key = |action| prompts::key_for(&look, action);
    for (keys, text) in [
        (prompts::movement_keys(&look), say!("help-move")),
        (key(Action::Run), say!("help-run")),
        (key(Action::Undo), say!("help-undo")),
        (key(Action::Restart), say!("help-restart")),
        (key(Action::Nudge), say!("help-nudge")),
        (key(Action::Hint), say!("help-hint")),
        (key(Action::Wait), say!("help-wait")),
        (format!("{} {}", key(Action::ZoomIn), key(Action::ZoomOut)), say!("help-zoom")),
        (key(Action::Map), say!("help-map")),
        (say!("key-mouse"), say!("help-mouse")),
    ] {
        entry(ui, 96.0, text, |ui| drop(prompts::chip(ui, &keys, "", false)));
    }
}

fn medals(ui: &mut Ui) {
    ui.label(say!("help-par"));
    for (medal, is_flawless, text) in [
        (Medal::Gold, false, say!("help-gold")),
        (Medal::Silver, false, say!("help-silver")),
        (Medal::Bronze, false, say!("help-bronze")),
        (Medal::Gold, true, say!("help-flawless")),
    ] {
        entry(ui, 40.0, text, |ui| {
            let (rect, _) = ui.allocate_exact_size(vec2(32.0, 36.0), Sense::hover());
            icons::medal(ui, rect.center(), 14.0, medal, is_flawless);
        });
    }
    widgets::note(ui, say!("help-free"));
    widgets::note(ui, say!("help-fog"));
}
