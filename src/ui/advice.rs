//! The one line under the maze that teaches and informs.

use super::{hud::Hud, prompts::key_for, theme::Look};
use crate::{
    attempt::{Medal, Reach},
    maze::Tile,
    profile::Action,
    rules::{Move, Outcome},
};

/// The most useful thing to say just now.
pub fn advice(hud: &Hud, look: &Look) -> Option<String> {
    let (attempt, level, key) = (hud.attempt, hud.attempt.level(), |action| key_for(look, action));
    let moves_left = hud.hint.guide().map(|guide| guide.moves_left());
    let medal = attempt.cap().to_string().to_lowercase();
    let cap = (attempt.cap() < Medal::Gold).then(|| format!("With this help, the best medal is {medal}."));
    if let Some(task) = hud.hint.progress() {
        Some(format!(
            "Searching… {:.0}%. Press {} again to stop.",
            100.0 * task.fraction(),
            key(Action::Hint)
        ))
    } else if moves_left.is_some_and(|moves| moves.first() == Some(&Move::Wait)) {
        Some(format!("Wait here: press {}.", key(Action::Wait)))
    } else if level.tile(attempt.state().at) == Tile::Exit && attempt.outcome() == Outcome::Playing {
        Some(format!("The exit is shut. Gems left to find: {}.", level.gems_left(attempt.state().held)))
    } else if let Some(lesson) = attempt.puzzle().lesson() {
        Some(lesson.into())
    } else if let Some(moves) = moves_left.filter(|_| hud.hint.reach() == Some(Reach::Hint)) {
        Some(format!("Moves to go: {}. {}", moves.len(), cap.unwrap_or_default()))
    } else if hud.has_ghost {
        cap.or(Some("The pale ball is the ghost of your best attempt.".into()))
    } else {
        cap.or_else(|| tip(attempt.puzzle().id.journey()?.number(), look))
    }
}

/// The rest of the first chapter teaches the controls.
fn tip(level: u32, look: &Look) -> Option<String> {
    Some(match level {
        2 => format!(
            "Finish in par for gold. Undo ({}) takes a move back for free.",
            key_for(look, Action::Undo)
        ),
        3 => format!(
            "Hold {} with a direction to run to the next choice, or click where to go.",
            key_for(look, Action::Run)
        ),
        4 => {
            "Lost? A nudge shows the next turn and leaves you silver; a hint shows it all for bronze.".into()
        }
        _ => return None,
    })
}
