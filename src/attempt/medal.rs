//! Scoring a finish.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::rules::{Level, Move, counted, tiles_crossed, walk};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub fn for_moves(moves: usize, par: usize) -> Self {
        match moves {
            _ if moves <= par => Self::Gold,
            _ if 4 * moves <= 5 * par => Self::Silver,
            _ => Self::Bronze,
        }
    }

    /// In fog: by the most times that a route crosses any one passage between pickups.
    pub fn for_method(level: &Level, route: &[Move]) -> Self {
        let (mut crossings, mut most) = (HashMap::new(), 0);
        let mut before = level.start();
        for (made, after) in route.iter().zip(walk(level, before, route)) {
            for pair in tiles_crossed(level, before, &[*made]).windows(2) {
                let count = crossings.entry([pair[0].min(pair[1]), pair[0].max(pair[1])]).or_insert(0);
                *count += 1;
                most = most.max(*count);
            }
            if std::mem::replace(&mut before, after).held != after.held {
                crossings.clear();
            }
        }
        match most {
            0..=2 => Self::Gold,
            3..=4 => Self::Silver,
            _ => Self::Bronze,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Help {
    pub hints: u32,
    pub nudges: u32,
}

impl Help {
    /// The best medal that is left after this much help.
    pub fn cap(self) -> Medal {
        match self {
            Self { hints: 0, nudges: 0 } => Medal::Gold,
            Self { hints: 0, .. } => Medal::Silver,
            _ => Medal::Bronze,
        }
    }

    pub fn plus(self, other: Self) -> Self {
        Self { hints: self.hints + other.hints, nudges: self.nudges + other.nudges }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub moves: usize,
    pub par: usize,
    pub millis: u64,
    pub medal: Medal,
    /// Gold with no undo and no restart.
    pub flawless: bool,
    pub help: Help,
    /// The help taken in attempts that were then restarted.
    pub earlier_help: Help,
    /// Whether the screen counted two moves as one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub in_cells: bool,
}

impl Score {
    /// The moves and the par as the screen counted them.
    pub fn counted(self) -> [usize; 2] {
        [self.moves, self.par].map(|moves| counted(moves, self.in_cells))
    }

    /// Lower is better: by the medal, then the moves, then the time.
    pub fn rank(self) -> impl Ord {
        (std::cmp::Reverse(self.medal), self.moves, self.millis)
    }
}
