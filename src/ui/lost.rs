//! Being caught, or left with no route. It takes the HUD's lower bar, so that the maze can still be studied.

use bevy_egui::egui::{Rect, Ui, UiBuilder, vec2};

use super::{icons, prompts, theme, widgets};
use crate::{
    attempt::Attempt,
    formats::art::Figure,
    game::{
        art::palette::{Palette, Rgb},
        menu::command::MenuCommand,
    },
    profile::{Action, Device},
    rules::Outcome,
    words::say,
};

pub fn show(ui: &mut Ui, attempt: &Attempt, bar: Rect) -> Option<MenuCommand> {
    let (look, is_caught) = (theme::look(ui), attempt.outcome() == Outcome::Caught);
    ui.painter().rect_filled(bar.with_max_y(bar.top() + 3.0), 0.0, look.palette.thread);
    let room = Rect::from_center_size(bar.center() + vec2(0.0, 2.0), vec2(540.0, 60.0));
    let figure = Rect::from_min_size(room.min, vec2(58.0, 58.0));
    icons::paint(
        ui,
        figure,
        if is_caught { Figure::Minotaur } else { Figure::ShutExit },
        if is_caught { Rgb::WHITE } else { Palette::LIT },
    );

    let ui =
        &mut ui.new_child(UiBuilder::new().id_salt("lost").max_rect(room.with_min_x(figure.right() + 14.0)));
    ui.spacing_mut().item_spacing.y = 2.0;
    widgets::heading(ui, &if is_caught { say!("lost-caught") } else { say!("lost-trapped") }, 25.0);
    let choices = ui.horizontal(|ui| {
        let key = if look.device == Device::Keyboard {
            prompts::input_label("Enter")
        } else {
            prompts::key_for(&look, Action::Hint)
        };
        let back = prompts::chip(ui, &key, &say!("lost-back"), true)
            .clicked()
            .then_some(MenuCommand::Act(Action::Hint));
        let others =
            [Action::Undo, Action::Restart, Action::Pause].map(|action| prompts::action(ui, action, false));
        others.into_iter().flatten().next().or(back)
    });
    choices.inner
}
