//! The climb: change a little, solve, and keep the change unless it is much worse. It counts work and never
//! reads a clock, so a seed gives the same knot on every machine.

use super::{
    Knot,
    judge::{HOPELESS, Judge, Score, TWIST, Verdict},
    tangle::{Tangle, Tangler},
    tidy::{idle_pieces, tidy},
};
use crate::{
    levels::{BoardCode, BuildError, Source},
    maze::{Activity, Cancelled, Task},
    rules::Level,
};

/// The states to search for each cell of the board.
const WORK_A_CELL: usize = 36_000;
/// How far the score may fall in one step at first. It falls to nothing by the end.
const BOLDNESS: Score = TWIST;
/// A knot of up to this many cells has a code of at most this many characters.
const SHORT_CODE: (usize, usize) = (36, 60);
/// How many fresh starts a mix gets before it is refused.
const TRIES: usize = 4;

struct Climber<'a> {
    knot: Knot,
    tangler: Tangler,
    judge: Judge,
    task: &'a Task,
}

pub fn climb(knot: Knot, effort: usize, task: &Task) -> Result<Level, BuildError> {
    let work = effort * WORK_A_CELL * knot.size.cells();
    task.begin(Activity::Knotting, work);
    let mut climber = Climber { knot, tangler: Tangler::new(knot), judge: Judge::new(knot), task };
    for _ in 0..TRIES {
        let fresh = climber.tangler.fresh();
        let mut best = climber.deepen(fresh, work)?;
        if climber.put_pieces_to_work(&mut best, work)? {
            return best.level().ok_or(BuildError::NoKnot { size: knot.size });
        }
    }
    Err(BuildError::NoKnot { size: knot.size })
}

impl Climber<'_> {
    /// The best board met in this much work.
    fn deepen(&mut self, mut current: Tangle, work: usize) -> Result<Tangle, Cancelled> {
        let mut end = self.judge.work + work;
        let mut score = self.judge.judge(&current, HOPELESS).score;
        let (mut best, mut trial) = ((score, current.clone()), current.clone());
        while let Some(left) = end.checked_sub(self.judge.work) {
            let boldness = BOLDNESS as usize * left / work;
            // The least of two draws makes small falls the commonest.
            let wanted = score
                - [(); 2].map(|()| self.tangler.random.below(boldness + 1)).into_iter().min().unwrap_or(0)
                    as Score;
            trial.clone_from(&current);
            self.tangler.vary(&mut trial);
            let Verdict { score: found, twists, .. } = self.judge.judge(&trial, wanted);
            if found >= wanted {
                std::mem::swap(&mut current, &mut trial);
                score = found;
            }
            if score > best.0 {
                best = (score, current.clone());
                if self.knot.twists == Some(twists) {
                    // The aim is met, and a little polish is all that is left.
                    end = end.min(self.judge.work + work / 6);
                }
            }
            self.task.report(self.judge.work)?;
        }
        Ok(best.1)
    }

    /// What keeps a board from being a knot: idle pieces, sealed cells, no twist, or too long a code.
    fn faults(&mut self, tangle: &Tangle, verdict: Verdict) -> usize {
        let code = tangle
            .level()
            .as_ref()
            .and_then(BoardCode::of)
            .map_or(0, |code| Source::Board(code).to_string().len());
        let too_long =
            if self.knot.size.cells() <= SHORT_CODE.0 { code.saturating_sub(SHORT_CODE.1) } else { 0 };
        let is_flat = verdict.twists == 0 && self.knot.twists != Some(0);
        too_long + usize::from(is_flat || !verdict.is_sound) + idle_pieces(tangle, &mut self.judge)
    }

    /// Tidies, and climbs on until no fault is left. Says whether it got there in this much work.
    fn put_pieces_to_work(&mut self, current: &mut Tangle, work: usize) -> Result<bool, Cancelled> {
        const FAULT: Score = 3 * TWIST;
        let (end, ground) = (self.judge.work + work, self.tangler.ground());
        let (mut trial, mut wanted) = (current.clone(), Score::MIN);
        while self.judge.work < end {
            if self.judge.judge(&trial, wanted).score >= wanted {
                tidy(&mut trial, ground, &mut self.judge);
                let verdict = self.judge.judge(&trial, HOPELESS);
                let faults = self.faults(&trial, verdict);
                let score = verdict.score - FAULT * faults as Score;
                if score >= wanted {
                    (*current, wanted) = (trial, score);
                    if faults == 0 {
                        return Ok(true);
                    }
                }
            }
            trial = current.clone();
            self.tangler.vary(&mut trial);
            self.task.report(self.judge.work)?;
        }
        Ok(false)
    }
}
