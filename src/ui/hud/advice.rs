//! The one line beside the maze that teaches and informs.

use super::Hud;
use crate::{
    attempt::{Lesson, Medal, Reach},
    levels::{Chapter, Title},
    maze::Tile,
    profile::Action,
    rules::{Move, Outcome},
    ui::{prompts::key_for, theme::Look},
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
    } else if let Some(lesson) = lesson(hud).filter(|_| hud.hint.reach() != Some(Reach::Hint)) {
        Some(lesson)
    } else if let Some(moves) = moves_left.filter(|_| hud.hint.reach() == Some(Reach::Hint)) {
        // On a knot the thread is short, and must not be taken for all there is.
        let more = attempt.puzzle().is_knot().then(|| say!("advice-leads-on")).or(cap);
        Some(say!("advice-to-go", moves = level.counted(moves.len()), more = more.unwrap_or_default()))
    } else if hud.has_ghost {
        cap.or_else(|| Some(say!("advice-ghost")))
    } else {
        cap.or_else(|| tip(hud, look)).or_else(|| of_minotaur(hud).filter(|_| attempt.moves().len() < 4))
    }
}

/// What the level holds that the player has not met, or that its chapter is about. Of many, the nearest two.
fn lesson(hud: &Hud) -> Option<String> {
    let (puzzle, at) = (hud.attempt.puzzle(), hud.attempt.state().at);
    let mut lessons: Vec<_> = puzzle
        .lessons
        .iter()
        .filter(|(lesson, _)| puzzle.is_lesson() && puzzle.lessons.len() == 1 || !hud.met.contains(lesson))
        .collect();
    lessons.sort_by_key(|(_, place)| place.manhattan(at));
    lessons.truncate(2);
    lessons.sort();
    Some(lessons.iter().map(|(lesson, _)| keyed("lesson", *lesson)).collect::<Vec<_>>().join(" "))
        .filter(|line| !line.is_empty())
}

/// What the level's pieces do to the Minotaur, which no picture shows.
fn of_minotaur(hud: &Hud) -> Option<String> {
    let lessons = hud.attempt.puzzle().lessons.iter().filter_map(|(lesson, _)| match lesson {
        Lesson::Key => Some(say!("tip-bull-door")),
        Lesson::Switch => Some(say!("tip-bull-switch")),
        Lesson::Ice => Some(say!("tip-bull-ice")),
        Lesson::Portal => Some(say!("tip-bull-portal")),
        Lesson::Gate => Some(say!("tip-bull-gate")),
        _ => None,
    });
    let line = lessons.collect::<Vec<_>>().join(" ");
    hud.attempt.state().minotaur.map(|_| if line.is_empty() { say!("tip-bull-exit") } else { line })
}

/// The first levels teach the controls.
fn tip(hud: &Hud, look: &Look) -> Option<String> {
    let number = match hud.attempt.puzzle().title {
        Title::Road(level) if level.chapter() == Chapter::Shore => level.number(),
        Title::Road(level) if level.chapter() == Chapter::Palace && level.number() <= 3 => {
            return Some(say!("tip-wait", key = key_for(look, Action::Wait)));
        }
        Title::Road(level) if level.chapter() == Chapter::Garden && level.number() == 2 => 4,
        Title::Numbered(level) => level.number() as usize,
        _ => return None,
    };
    Some(match number {
        // By now a held key may have run into the dead end.
        1 if hud.attempt.moves().len() > hud.attempt.puzzle().par() / 2 => {
            say!("tip-undo", key = key_for(look, Action::Undo))
        }
        1 => say!("tip-move"),
        2 => say!("tip-help", key = key_for(look, Action::Hint)),
        3 => say!("tip-undo", key = key_for(look, Action::Undo)),
        4 => say!("tip-run", key = key_for(look, Action::Run)),
        _ => return None,
    })
}

/// A chapter's story, which its first level tells.
pub fn story(hud: &Hud) -> Option<String> {
    match hud.attempt.puzzle().title {
        Title::Road(level) if level.number() == 1 => Some(keyed("story", level.chapter())),
        _ => None,
    }
}
