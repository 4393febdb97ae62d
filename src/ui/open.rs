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
        // Pasted text opens at once, wherever the focus is. It arrives as typing that is longer than a key's.
        let pasted = ui.input_mut(|input| {
            let pasted = |event: &Event| match event {
                Event::Paste(text) | Event::Text(text) if text.chars().nth(3).is_some() => Some(text.clone()),
                _ => None,
            };
            input.events.extract_if(.., |event| pasted(event).is_some()).last().as_ref().and_then(pasted)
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
                theme::palette(ui).alert,
            )),
            None => widgets::note(
                ui,
                "Clew reads # and space drawings, 0/1 grids, +--+ and micromouse files, Moving AI maps and PNG pictures.",
            ),
        }
        pasted.map(|text| Choice::Play(Request::Pasted(text))).or(choice).or(other)
    })
}
