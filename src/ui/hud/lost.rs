//! Being caught, or left with no route. It keeps clear of the maze, so that it can still be studied.

use bevy_egui::egui::{Align, Align2, Layout, Rect, Ui, UiBuilder, vec2};

use crate::{
    attempt::Attempt,
    formats::art::Figure,
    game::{art::palette::Rgb, menu::command::MenuCommand},
    profile::{Action, Device},
    rules::Outcome,
    ui::{icons, layout, prompts, theme, widgets},
    words::say,
};

pub fn show(ui: &mut Ui, attempt: &Attempt, room: Rect, is_wide: bool) -> Option<MenuCommand> {
    let (look, is_caught) = (theme::look(ui), attempt.outcome() == Outcome::Caught);
    let size = if is_wide { vec2(room.width().min(720.0) - 8.0, 76.0) } else { vec2(room.width(), 196.0) };
    let card = Align2::CENTER_CENTER.align_size_within_rect(size, room);
    layout::tablet(ui, card, &look.palette);
    let room = card.shrink2(vec2(12.0, 8.0));
    let figure = Rect::from_min_size(room.min, vec2(58.0, 58.0));
    icons::paint(
        ui,
        figure,
        if is_caught { Figure::Minotaur } else { Figure::Ball },
        if is_caught { Rgb::WHITE } else { look.palette.thread },
    );

    let (heading, choices) = room.split_top_bottom_at_y(room.top() + if is_wide { 32.0 } else { 62.0 });
    let words = if is_caught { say!("lost-caught") } else { say!("lost-trapped") };
    let heading = heading.with_min_x(figure.right() + 8.0);
    widgets::paint_wrapped(
        ui,
        heading,
        &words,
        theme::bold(if is_caught { 25.0 } else { 19.0 }),
        look.palette.text,
    );
    super::describe(ui, heading, &words);
    let builder = match is_wide {
        true => UiBuilder::new()
            .max_rect(choices.with_min_x(heading.left()))
            .layout(Layout::left_to_right(Align::Center)),
        false => UiBuilder::new().max_rect(choices),
    };
    let choices = ui.scope_builder(builder.id_salt("lost"), |ui| {
        ui.spacing_mut().item_spacing = vec2(2.0, 3.0);
        let key = match (look.device, prompts::key_for(&look, Action::Hint)) {
            (Device::Keyboard, hint) => format!("{} / {hint}", prompts::input_label("Enter")),
            (_, hint) => hint,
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
