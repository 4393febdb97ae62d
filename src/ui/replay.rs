//! The bar under a replay.

use bevy_egui::egui::{Key, Ui, UiBuilder, vec2};

use super::{layout, prompts, widgets};
use crate::{
    game::{
        menu::command::MenuCommand,
        player::replay::{Replay, Watch},
    },
    words::say,
};

pub fn show(ui: &mut Ui, replay: &Replay, watch: Watch) -> Option<MenuCommand> {
    let screen = ui.max_rect();
    let (maze, bar) = screen.split_top_bottom_at_y(screen.bottom() - 72.0);
    layout::leave_for_maze(ui, maze, maze);
    layout::fill(ui, bar);
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(bar.shrink2(vec2(18.0, 12.0))));
    widgets::bar(ui, replay.made as f32 / replay.route.len().max(1) as f32);
    let is_clicked = ui.horizontal(|ui| {
        let is_clicked = prompts::back(ui);
        widgets::heading(
            ui,
            &if watch == Watch::Best { say!("replay-best") } else { say!("replay-yours") },
            19.0,
        );
        widgets::note(ui, say!("replay-move", made = replay.made, moves = replay.route.len()));
        is_clicked
    });
    (is_clicked.inner || ui.input(|input| input.key_pressed(Key::Escape) || input.key_pressed(Key::Enter)))
        .then_some(MenuCommand::Back)
}
