//! The bar under a replay.

use bevy_egui::egui::{Key, Ui, UiBuilder, vec2};

use super::{layout, prompts, theme, widgets};
use crate::{
    game::{
        menu::command::MenuCommand,
        player::replay::{Replay, ReplayControl, Watch},
    },
    profile::Device,
    rules::Level,
    words::say,
};

pub fn show(ui: &mut Ui, replay: &Replay, watch: Watch, level: &Level) -> Option<MenuCommand> {
    let screen = ui.max_rect();
    let (maze, bar) = screen.split_top_bottom_at_y(screen.bottom() - 104.0);
    layout::leave_for_maze(ui, maze);
    layout::fill(ui, bar);
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(bar.shrink2(vec2(18.0, 12.0))));
    widgets::bar(ui, replay.made as f32 / replay.route.len().max(1) as f32);
    ui.horizontal(|ui| {
        widgets::heading(
            ui,
            &if watch == Watch::Best { say!("replay-best") } else { say!("replay-yours") },
            19.0,
        );
        widgets::note(
            ui,
            say!("replay-move", made = level.counted(replay.made), moves = level.counted(replay.route.len())),
        );
    });
    let confirm =
        prompts::input_label(if theme::look(ui).device == Device::Keyboard { "Enter" } else { "South" });
    let controls = [
        (
            Key::Enter,
            &*confirm,
            if replay.is_paused { say!("replay-play") } else { say!("replay-pause") },
            ReplayControl::Pause,
        ),
        (Key::ArrowLeft, "←", say!("replay-back"), ReplayControl::Back),
        (Key::ArrowRight, "→", say!("replay-forward"), ReplayControl::Forward),
        (Key::ArrowUp, "↑", say!("replay-speed", times = replay.haste), ReplayControl::Speed),
    ];
    let is_pressed = |ui: &Ui, key| ui.input(|input| input.key_pressed(key));
    let chosen = ui.horizontal(|ui| {
        let mut chosen = (prompts::back(ui) || is_pressed(ui, Key::Escape)).then_some(MenuCommand::Back);
        for (key, name, label, control) in controls {
            if prompts::chip(ui, name, &label, false).clicked() || is_pressed(ui, key) {
                chosen = Some(MenuCommand::Replay(control));
            }
        }
        chosen
    });
    chosen.inner
}
