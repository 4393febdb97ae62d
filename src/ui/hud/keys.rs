//! The prompts along the HUD's lower edge.

use bevy_egui::egui::{Align, Layout, Rect, Ui, UiBuilder, vec2};

use super::{GAP, Hud};
use crate::{
    attempt::{Medal, Reach},
    game::menu::command::MenuCommand,
    profile::Action,
    ui::{layout, prompts, theme},
    words::{Said, say},
};

const ROW: f32 = 36.0;
const SPACING: f32 = 8.0;
/// A level with more open tiles may not fit the window.
const FEW_OPEN_TILES: usize = 500;

struct Prompt {
    key: String,
    label: String,
    /// What a click on it does.
    action: Option<Action>,
}

/// The room that they take at their longest, so that the maze stays put as their costs go.
pub fn height(ui: &Ui, hud: &Hud) -> f32 {
    ROW * rows(ui, prompts(ui, hud, Medal::Gold, true)).len() as f32 + 12.0
}

pub fn show(ui: &mut Ui, hud: &Hud, room: Rect) -> Option<MenuCommand> {
    let rows = rows(ui, prompts(ui, hud, hud.attempt.within_reach(), hud.attempt.can_be_flawless()));
    let lit = hud.hint.reach().map(|reach| if reach == Reach::Hint { Action::Hint } else { Action::Nudge });
    let size = vec2(rows.iter().map(|(width, _)| *width).fold(0.0, f32::max) + GAP, ROW * rows.len() as f32);
    let tablet = Rect::from_center_size(room.center() - vec2(0.0, 2.0), size);
    layout::tablet(ui, tablet, &theme::palette(ui));
    let mut chosen = None;
    for (index, (width, row)) in rows.into_iter().enumerate() {
        let rect = Rect::from_center_size(
            tablet.center_top() + vec2(SPACING, ROW * (index as f32 + 0.5)),
            vec2(width, ROW),
        );
        let builder =
            UiBuilder::new().id_salt(index).max_rect(rect).layout(Layout::left_to_right(Align::Center));
        let ui = &mut ui.new_child(builder);
        ui.spacing_mut().item_spacing.x = SPACING;
        for Prompt { key, label, action } in row {
            if prompts::chip(ui, &key, &label, lit.is_some() && lit == action).clicked() {
                chosen = action.map(MenuCommand::Act);
            }
        }
    }
    chosen
}

/// As many to a row as fit, with each row's width.
fn rows(ui: &Ui, prompts: Vec<Prompt>) -> Vec<(f32, Vec<Prompt>)> {
    let mut rows: Vec<(f32, Vec<Prompt>)> = Vec::new();
    for prompt in prompts {
        let width = prompts::chip_width(ui, &prompt.key, &prompt.label) + SPACING;
        match rows.last_mut().filter(|(used, _)| used + width < ui.max_rect().width() - 2.0 * GAP) {
            Some((used, row)) => {
                *used += width;
                row.push(prompt);
            }
            None => rows.push((width, vec![prompt])),
        }
    }
    rows
}

/// Only those that this level has a use for. Each says what its key would cost.
fn prompts(ui: &Ui, hud: &Hud, within_reach: Medal, can_be_flawless: bool) -> Vec<Prompt> {
    let (look, puzzle) = (theme::look(ui), hud.attempt.puzzle());
    let cost = |action| match (action, within_reach) {
        (Action::Undo, _) => can_be_flawless.then(|| say!("cost-flawless")),
        _ if puzzle.is_lesson() => None,
        (Action::Hint, Medal::Gold | Medal::Silver) => Some(say!("cost-medal", medal = Medal::Bronze.said())),
        (Action::Nudge, Medal::Gold) => Some(say!("cost-medal", medal = Medal::Silver.said())),
        _ => None,
    };
    let prompt = |action: Action| Prompt {
        key: prompts::key_for(&look, action),
        label: cost(action).map_or(action.said(), |cost| format!("{}\n{cost}", action.said())),
        action: Some(action).filter(|&action| action != Action::Run),
    };
    let moving = (!puzzle.is_knot() && (puzzle.is_lesson() || hud.met.is_empty())).then(|| Prompt {
        key: prompts::movement_keys(&look),
        label: say!("prompt-move"),
        action: None,
    });
    let actions = [
        (!puzzle.is_knot()).then_some(Action::Run),
        puzzle.level.marks().minotaur.map(|_| Action::Wait),
        Some(Action::Hint),
        Some(Action::Nudge),
        Some(Action::Undo),
        Some(Action::Restart),
        (puzzle.level.open_tiles() > FEW_OPEN_TILES).then_some(Action::Map),
        Some(Action::Pause),
    ];
    moving.into_iter().chain(actions.into_iter().flatten().map(prompt)).collect()
}
