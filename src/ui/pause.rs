//! The pause menu.

use bevy_egui::egui::Ui;

use super::{layout, widgets};
use crate::{
    attempt::Puzzle,
    game::{Choice, Screen},
    profile::Action,
};

pub fn show(ui: &mut Ui, puzzle: &Puzzle) -> Option<Choice> {
    layout::card(ui, |ui| {
        widgets::heading(ui, "Paused", 30.0);
        widgets::note(
            ui,
            puzzle.id.source().map_or("Your place is saved.".into(), |code| format!("Level code {code}")),
        );
        ui.add_space(4.0);
        let resume = widgets::main_button(ui, "Resume", Choice::Back);
        let mut others = vec![
            ("Restart", Choice::Act(Action::Restart)),
            ("Help", Choice::Go(Screen::Help)),
            ("Settings", Choice::Go(Screen::Settings)),
        ];
        others.extend(sharing(puzzle));
        others.push(("Main menu", Choice::Go(Screen::Title)));
        widgets::buttons(ui, &others).or(resume)
    })
}

/// The ways to pass a level on.
pub(super) fn sharing(puzzle: &Puzzle) -> impl Iterator<Item = (&'static str, Choice)> {
    let copy = puzzle.id.source().map(|code| ("Copy code", Choice::Copy(code.to_string())));
    copy.into_iter().chain([("Save or print…", Choice::Go(Screen::Export))])
}
