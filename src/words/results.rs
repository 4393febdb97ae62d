//! Times and results, as they are shown and shared.

use std::time::Duration;

use super::{Said, say};
use crate::{
    attempt::{Medal, Score},
    profile::Finish,
};

pub fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

pub fn award(medal: Medal, is_flawless: bool) -> String {
    if is_flawless { say!("medal-flawless") } else { medal.said() }
}

/// A line to share, with no spoiler in it. Help taken before a restart counts.
pub fn shareable(finish: &Finish) -> String {
    let [moves, par] = finish.score.counted();
    let Score { millis, medal, help, earlier_help, .. } = finish.score;
    let help = help.plus(earlier_help);
    let title = finish.title().said();
    let parts = [
        Some(say!("share-title", title = title)),
        Some(award(medal.min(help.cap()), finish.score.flawless && help.cap() == medal)),
        Some(say!("share-over-par", moves = moves.saturating_sub(par))),
        Some(clock(Duration::from_millis(millis))),
        (help.hints > 0).then(|| say!("share-hints", count = help.hints)),
        (help.nudges > 0).then(|| say!("share-nudges", count = help.nudges)),
        Some(finish.level.to_string()),
        shape_of(&finish.pace),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// A mark for each stretch of a try, by how long it took: quick, slow, or stuck. It tells nothing of the route.
fn shape_of(pace: &[u32]) -> Option<String> {
    let (stretches, total) = (pace.len().min(8), *pace.last()?);
    let end = |stretch: usize| {
        (stretch * pace.len() / stretches).checked_sub(1).map_or(0, |last| u64::from(pace[last]))
    };
    let mark = |stretch| match end(stretch + 1).saturating_sub(end(stretch)) * stretches as u64
        / u64::from(total.max(1))
    {
        0 => '🟩',
        1 => '🟡',
        _ => '🔺',
    };
    Some((0..stretches).map(mark).collect())
}
