//! Everything a player needs to know, in three pages.

use bevy_egui::egui::{Sense, Ui, vec2};

use super::{icons, layout, prompts, stepper, theme, widgets};
use crate::{
    attempt::Medal,
    formats::art::Figure,
    game::Choice,
    maze::{Direction, Lock, Tile},
    profile::Action,
};

const PAGES: [&str; 3] = ["Moving", "Tiles", "Medals"];

pub fn show(ui: &mut Ui) -> Option<Choice> {
    layout::page(ui, "Help", 680.0, |ui| {
        widgets::remembering(ui, PAGES[0], |ui, page| {
            stepper::one_of(ui, "Page", page, &PAGES, String::from);
            ui.vertical(|ui| {
                ui.set_min_height(310.0);
                ui.spacing_mut().item_spacing.y = 5.0;
                [moving, tiles, medals][PAGES.iter().position(|name| name == page).unwrap_or(0)](ui);
            });
        });
        None
    })
}

fn entry(ui: &mut Ui, width: f32, text: &str, head: impl FnOnce(&mut Ui)) {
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
    let key = |action| prompts::key_for(&look, action).to_owned();
    for (keys, text) in [
        (prompts::movement_keys(&look), "Tap for one move. Hold to roll on round bends."),
        (key(Action::Run), "With a direction, runs to the next choice."),
        (key(Action::Undo), "Undo. It takes the move off your count too."),
        (key(Action::Restart), "Restart. Undo straight after brings the old attempt back."),
        (key(Action::Nudge), "Nudge: the best way, until just past the next choice."),
        (key(Action::Hint), "Hint: the whole shortest way out, from wherever you are."),
        (key(Action::Wait), "Wait a move, where there is a Minotaur."),
        (format!("{} {}", key(Action::ZoomIn), key(Action::ZoomOut)), "Zoom. The wheel does too."),
        (key(Action::Map), "The whole map."),
        ("Mouse".into(), "Click along a line or a corridor to go there. Drag to look around."),
    ] {
        entry(ui, 96.0, text, |ui| drop(prompts::chip(ui, &keys, "", false)));
    }
}

fn tiles(ui: &mut Ui) {
    let palette = theme::palette(ui);
    let of = |tile, text| (Figure::Tile(tile), palette.of_tile(tile), text);
    for (figure, colour, text) in [
        of(Tile::Exit, "The exit. Reach it to finish."),
        of(Tile::Gem, "The exit stays shut until you hold every gem."),
        of(Tile::Key(Lock::B), "A key is yours to keep."),
        of(Tile::Door(Lock::B), "A door opens for the key of its shape."),
        of(Tile::Portal(2), "A portal puts you on the one with the same dots."),
        of(Tile::Gate(Direction::Right), "A gate lets you pass only along its arrow."),
        of(Tile::Ice, "On ice you slide until something stops you."),
        (
            Figure::Minotaur,
            palette.minotaur,
            "He takes two steps toward you for each move, sideways first. Walls and doors stop him.",
        ),
    ] {
        entry(ui, 40.0, text, |ui| icons::show(ui, 32.0, figure, colour));
    }
}

fn medals(ui: &mut Ui) {
    ui.label("Par is the length of the shortest route. Time is recorded, but never costs a medal.");
    for (medal, is_flawless, text) in [
        (Medal::Gold, false, "Gold: finish in par."),
        (Medal::Silver, false, "Silver: at most a quarter over par. The best you can get after a nudge."),
        (Medal::Bronze, false, "Bronze: finish. The best you can get after a hint."),
        (Medal::Gold, true, "Flawless: gold at the first attempt, with no undo."),
    ] {
        entry(ui, 40.0, text, |ui| {
            let (rect, _) = ui.allocate_exact_size(vec2(32.0, 36.0), Sense::hover());
            icons::medal(ui, rect.center(), 14.0, medal, is_flawless);
        });
    }
    widgets::note(ui, "Help is free in the first level of each chapter.");
    widgets::note(
        ui,
        "In fog the medal is for method: between pickups, walk no passage more than twice for gold, or four times for silver. Undo counts as walking back.",
    );
}
