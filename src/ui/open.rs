//! Opens a code from a friend, pasted text or a file.

use bevy_egui::egui::{Event, Key, Ui};

use super::{
    focus::{self, Kind},
    layout, theme, widgets,
};
use crate::game::{Choice, Request};

pub fn show(ui: &mut Ui, problem: Option<&str>) -> Option<Choice> {
    layout::page(ui, "Open", 560.0, |ui| {
        widgets::note(ui, "Type a level code or a file's path, paste a maze, or drop a file on this window.");
        // A pasted maze has many lines, which the field would run together.
        let pasted = ui.input_mut(|input| {
            let is_maze =
                |event: &mut Event| matches!(event, Event::Paste(text) if text.trim().contains('\n'));
            input
                .events
                .extract_if(.., is_maze)
                .find_map(|event| if let Event::Paste(text) = event { Some(text) } else { None })
        });
        let choice = widgets::remembering(ui, String::new(), |ui, text| {
            let field = widgets::text_field(ui, text, "Level", Kind::First);
            let is_entered = focus::is_on(&field) && ui.input(|input| input.key_pressed(Key::Enter));
            let open = Choice::Play(Request::Pasted(text.clone()));
            let clicked = widgets::main_button(ui, "Play it", open.clone());
            clicked.or(is_entered.then_some(open))
        });
        let other = widgets::buttons(
            ui,
            &[("Paste", Choice::Paste), ("Pick a file…", Choice::Play(Request::PickFile))],
        );
        ui.add_space(6.0);
        match problem {
            Some(problem) => drop(widgets::text(
                ui,
                widgets::sentence(problem),
                theme::bold(16.0),
                theme::palette(ui).gold,
            )),
            None => widgets::note(
                ui,
                "Clew reads # and space drawings, 0/1 grids, +--+ and micromouse files, Moving AI maps and PNG pictures.",
            ),
        }
        pasted.map(|text| Choice::Play(Request::Pasted(text))).or(choice).or(other)
    })
}
