//! Opens a code from a friend, pasted text or a file.

use bevy_egui::egui::{Event, Key, Ui};

use super::{
    focus::{self, Kind},
    layout,
    notices::load_error,
    theme, widgets,
};
use crate::{
    game::{
        level::loader::{LoadError, Request},
        menu::command::MenuCommand,
    },
    words::say,
};

pub fn show(ui: &mut Ui, error: Option<&LoadError>) -> Option<MenuCommand> {
    layout::page(ui, &say!("open"), 560.0, |ui| {
        let takes_drops = theme::look(ui).platform.takes_dropped_files();
        widgets::note(ui, if takes_drops { say!("open-about") } else { say!("open-about-without-drop") });
        // Pasted text opens at once, wherever the focus is. It arrives as typing that is longer than a key's.
        let pasted = ui.input_mut(|input| {
            let pasted = |event: &Event| match event {
                Event::Paste(text) | Event::Text(text) if text.chars().nth(3).is_some() => Some(text.clone()),
                _ => None,
            };
            input.events.extract_if(.., |event| pasted(event).is_some()).last().as_ref().and_then(pasted)
        });
        let command = widgets::remembering(ui, String::new(), |ui, text| {
            let field = widgets::text_field(ui, text, &say!("open-field"), Kind::First);
            let is_entered = focus::is_on(&field) && ui.input(|input| input.key_pressed(Key::Enter));
            let open = MenuCommand::Play(Request::Pasted(text.clone()));
            let clicked = widgets::main_button(ui, &say!("open-play"), open.clone());
            clicked.or(is_entered.then_some(open))
        });
        let other = widgets::buttons(
            ui,
            &[
                (say!("open-paste"), MenuCommand::Paste),
                (say!("open-pick"), MenuCommand::Play(Request::PickFile)),
            ],
        );
        ui.add_space(6.0);
        match error {
            Some(error) => {
                drop(widgets::text(ui, load_error(error), theme::bold(16.0), theme::palette(ui).alert))
            }
            None => widgets::note(ui, say!("open-formats")),
        }
        pasted.map(|text| MenuCommand::Play(Request::Pasted(text))).or(command).or(other)
    })
}
