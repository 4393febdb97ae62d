//! The one line under the maze that teaches and informs.

use super::{hud::Hud, prompts::key_for, theme::Look};
use crate::{
    attempt::{Medal, Reach},
    maze::Tile,
    profile::Action,
    rules::{Move, Outcome},
    words::{keyed, say},
};

/// The most useful thing to say just now.
pub fn advice(hud: &Hud, look: &Look) -> Option<String> {
    let (attempt, level, key) = (hud.attempt, hud.attempt.level(), |action| key_for(look, action));
    let moves_left = hud.hint.route().map(|route| route.moves_left());
    let cap = (attempt.cap() < Medal::Gold).then(|| keyed("advice-best", attempt.cap()));
    if let Some(task) = hud.hint.progress() {
        Some(say!("advice-searching", percent = task.percent(), key = key(Action::Hint)))
    } else if moves_left.is_some_and(|moves| moves.first() == Some(&Move::Wait)) {
        Some(say!("advice-wait", key = key(Action::Wait)))
    } else if level.tile(attempt.state().at) == Tile::Exit && attempt.outcome() == Outcome::Playing {
        Some(say!("advice-exit-shut", gems = level.gems_left(attempt.state().held)))
    } else if let Some(chapter) = attempt.puzzle().lesson() {
        Some(keyed("lesson", chapter))
    } else if let Some(moves) = moves_left.filter(|_| hud.hint.reach() == Some(Reach::Hint)) {
        Some(say!("advice-to-go", moves = moves.len(), medal = cap.unwrap_or_default()))
    } else if hud.has_ghost {
        cap.or_else(|| Some(say!("advice-ghost")))
    } else {
        cap.or_else(|| tip(attempt.puzzle().id.journey()?.number(), look))
    }
}

/// The rest of the first chapter teaches the controls.
fn tip(level: u32, look: &Look) -> Option<String> {
    Some(match level {
        2 => say!("tip-undo", key = key_for(look, Action::Undo)),
        3 => say!("tip-run", key = key_for(look, Action::Run)),
        4 => say!("tip-help"),
        _ => return None,
    })
}
