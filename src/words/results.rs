//! Times and results, as they are shown and shared.

use std::time::Duration;

use super::{Said, say};
use crate::{attempt::Score, profile::Finish};

pub fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// A line to share, with no spoiler in it. Help taken before a restart counts.
pub fn shareable(finish: &Finish) -> String {
    let Score { moves, par, millis, medal, help, earlier_help, .. } = finish.score;
    let help = help.plus(earlier_help);
    let title = finish.level.source().map(|source| source.title().said()).unwrap_or_default();
    let parts = [
        Some(say!("share-title", title = title)),
        Some(medal.min(help.cap()).said()),
        Some(say!("share-over-par", moves = moves.saturating_sub(par))),
        Some(clock(Duration::from_millis(millis))),
        (help.hints > 0).then(|| say!("share-hints", count = help.hints)),
        (help.nudges > 0).then(|| say!("share-nudges", count = help.nudges)),
        Some(finish.level.to_string()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
