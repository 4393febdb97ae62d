//! The pause menu.

use bevy_egui::egui::Ui;

use super::{layout, widgets};
use crate::{
    attempt::Puzzle,
    game::menu::{command::MenuCommand, screen::Screen},
    profile::Action,
    words::say,
};

pub fn show(ui: &mut Ui, puzzle: &Puzzle) -> Option<MenuCommand> {
    layout::card(ui, |ui| {
        widgets::heading(ui, &say!("pause"), 30.0);
        widgets::note(ui, say!("pause-saved"));
        ui.add_space(4.0);
        let resume = widgets::main_button(ui, &say!("pause-resume"), MenuCommand::Back);
        let mut others = vec![
            (say!("action-restart"), MenuCommand::Act(Action::Restart)),
            (say!("help"), MenuCommand::Go(Screen::Help)),
            (say!("settings"), MenuCommand::Go(Screen::Settings)),
        ];
        others.extend(sharing(puzzle).chain(to_the_map(puzzle)));
        others.push((say!("main-menu"), MenuCommand::Go(Screen::Title)));
        widgets::buttons(ui, &others).or(resume)
    })
}

/// The ways to pass a level on.
pub(super) fn sharing(puzzle: &Puzzle) -> impl Iterator<Item = (String, MenuCommand)> {
    let copy = puzzle.id.source().map(|code| (say!("pause-copy"), MenuCommand::Copy(code.to_string())));
    copy.into_iter().chain([(say!("pause-export"), MenuCommand::Go(Screen::Export))])
}

pub(super) fn to_the_map(puzzle: &Puzzle) -> Option<(String, MenuCommand)> {
    puzzle.title.is_on_map().then(|| (say!("pause-journey"), MenuCommand::Go(Screen::Journey)))
}
