//! Scores a board as a puzzle, with the one search.

use super::{Knot, tangle::Tangle};
use crate::{
    maze::{Board, Task, Tile},
    rules::{Gauge, Level, Outcome, State, onward_moves},
};

pub type Score = i32;

/// What each thing is worth.
pub const TWIST: Score = 40;
const MOVE: Score = 2;
const CHOICE: Score = 1;
const PIECE: Score = -5;
/// Going the same way between the same two cells yet again, as in pacing or a trick repeated.
const REPEAT: Score = -5;
/// Below every board that can be won.
pub const HOPELESS: Score = -100_000;

/// A passage may be taken this often in each direction before it counts as a repeat.
const FREE_CROSSINGS: u8 = 2;
/// What setting up a search costs, as a number of states.
const OVERHEAD: usize = 24;

#[derive(Clone, Copy)]
pub struct Verdict {
    pub score: Score,
    pub twists: u32,
    /// Whether it can be won, and no part of it is sealed off.
    pub is_sound: bool,
}

pub struct Judge {
    knot: Knot,
    gauge: Gauge,
    /// The task of searches too short to watch.
    task: Task,
    crossings: Vec<u8>,
    /// The states searched so far, which is how the climb tells the time.
    pub work: usize,
}

impl Judge {
    pub fn new(knot: Knot) -> Self {
        Self { knot, gauge: Gauge::default(), task: Task::default(), crossings: Vec::new(), work: 0 }
    }

    pub fn par(&mut self, level: &Level) -> Option<u32> {
        let par = self.gauge.par(level, level.start(), &self.task).ok().flatten();
        self.work += OVERHEAD + self.gauge.reached();
        par
    }

    /// The board's verdict. One that cannot reach `wanted` may get any score below it.
    pub fn judge(&mut self, tangle: &Tangle, wanted: Score) -> Verdict {
        let hopeless = |reached: usize| Verdict {
            score: HOPELESS + reached.min(999) as Score,
            twists: 0,
            is_sound: false,
        };
        let Some(level) = tangle.level() else { return hopeless(0) };
        // Among boards that cannot be won, one with more room to move is nearer to it.
        let Some(par) = self.par(&level) else { return hopeless(self.gauge.reached()) };
        // A twist takes at least two moves.
        if par as Score * (TWIST / 2 + MOVE + CHOICE) + TWIST < wanted {
            return hopeless(0);
        }
        self.work += OVERHEAD + par as usize;
        let Ok(twists) = self.gauge.twists(&level, &self.task) else { return hopeless(0) };
        let sealed = (self.knot.size.cells() - twists.joined) as Score;
        let mut score = match self.knot.twists {
            // Short of the aim, length leads toward it. There, a brisk route beats a long one.
            Some(aim) if twists.count >= aim => {
                let (aim, over) = (aim as Score, (twists.count - aim) as Score);
                TWIST * (aim - 2 * over) + MOVE * (5 * aim + 4 - (par as Score - 5 * aim - 4).abs())
            }
            _ => TWIST * twists.count as Score + MOVE * par as Score,
        };
        score -= TWIST * TWIST * sealed;
        if score + CHOICE * par as Score >= wanted {
            self.work += par as usize;
            score += PIECE * tangle.count(|tile| matches!(tile, Tile::Switch | Tile::Shutter(_))) as Score;
            score += interest(&level, twists.route, &mut self.crossings);
        }
        Verdict { score, twists: twists.count, is_sound: sealed == 0 }
    }
}

/// Rewards each real choice along a route, and charges for each repeat.
fn interest(level: &Level, route: &[State], crossings: &mut Vec<u8>) -> Score {
    let (columns, rows) = Board::Cells.span(level.grid());
    crossings.clear();
    crossings.resize(9 * columns * rows, 0);
    let worth = route.windows(2).map(|pair| {
        let [from, to] = [pair[0].at, pair[1].at];
        let heading = (3 * (to.y - from.y).signum() + (to.x - from.x).signum() + 4) as usize;
        let count = &mut crossings[9 * Board::Cells.number(level.grid(), from) + heading];
        *count = count.saturating_add(1);
        let mut safe = onward_moves(level, pair[0], None).filter(|(_, step)| step.outcome != Outcome::Caught);
        match *count {
            ..=FREE_CROSSINGS => CHOICE * Score::from(safe.nth(2).is_some()),
            _ => REPEAT,
        }
    });
    worth.sum()
}
