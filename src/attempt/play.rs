//! An attempt in progress.

use std::{sync::Arc, time::Duration};

use super::{Act, Help, History, Medal, Puzzle, Score, playthrough::Playthrough};
use crate::{
    maze::Pos,
    rules::{Event, Level, Move, Outcome, State},
};

/// What an act did to the position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Moved {
        made: Move,
        events: Vec<Event>,
        state: State,
    },
    Refused(Move),
    WalkedBack {
        tiles: Vec<Pos>,
        state: State,
    },
    /// The player is somewhere else altogether, having come by these footsteps.
    Placed {
        footsteps: Vec<Pos>,
        state: State,
    },
}

#[derive(Clone)]
pub struct Attempt {
    puzzle: Arc<Puzzle>,
    playthrough: Playthrough,
    /// What undo brings back straight after a restart.
    before_restart: Option<Playthrough>,
    restarts: u32,
    earlier_help: Help,
    history: History,
    noted_clock: Duration,
}

impl Attempt {
    pub fn new(puzzle: Arc<Puzzle>) -> Self {
        Self {
            playthrough: Playthrough::new(&puzzle.level),
            puzzle,
            before_restart: None,
            restarts: 0,
            earlier_help: Help::default(),
            history: History::default(),
            noted_clock: Duration::ZERO,
        }
    }

    /// The attempt that `history` leads to.
    pub fn resume(puzzle: Arc<Puzzle>, history: &History) -> Self {
        let mut attempt = Self::new(puzzle);
        for act in history.acts() {
            attempt.act(act);
        }
        attempt
    }

    pub fn act(&mut self, act: Act) -> Option<Change> {
        if self.outcome() == Outcome::Won {
            return None;
        }
        let change = match act {
            Act::Move(made) | Act::RunOn(made) => {
                if self.outcome() == Outcome::Caught {
                    return None;
                }
                let starts_run = act == Act::Move(made);
                let Some(events) = self.playthrough.make(&self.puzzle.level, made, starts_run) else {
                    return Some(Change::Refused(made));
                };
                if let Some(abandoned) = self.before_restart.take() {
                    self.earlier_help = self.earlier_help.plus(abandoned.help);
                }
                Some(Change::Moved { made, events, state: self.state() })
            }
            Act::Undo => Some(self.undo()?),
            Act::Restart => Some(self.restart()?),
            Act::Hint => {
                self.playthrough.help.hints += 1;
                None
            }
            Act::Nudge => {
                self.playthrough.help.nudges += 1;
                None
            }
            Act::Clock(time) => {
                self.playthrough.clock = time;
                None
            }
        };
        self.history.push(act);
        if matches!(change, Some(Change::Placed { .. })) || matches!(act, Act::Clock(_)) {
            self.noted_clock = self.playthrough.clock;
        }
        change
    }

    fn undo(&mut self) -> Option<Change> {
        if let Some(mut old) = self.before_restart.take() {
            // A hint seen after the restart tells just as much about the old attempt.
            old.help = old.help.plus(self.playthrough.help);
            old.has_undone = true;
            self.playthrough = old;
            self.restarts -= 1;
            return Some(self.placement());
        }
        if self.playthrough.moves.is_empty() {
            return None;
        }
        Some(Change::WalkedBack { tiles: self.playthrough.undo(&self.puzzle.level), state: self.state() })
    }

    fn restart(&mut self) -> Option<Change> {
        if !self.playthrough.has_begun() && self.playthrough.help == Help::default() {
            return None;
        }
        self.note_clock();
        let old = std::mem::replace(&mut self.playthrough, Playthrough::new(&self.puzzle.level));
        match &mut self.before_restart {
            Some(older) => older.help = older.help.plus(old.help),
            None => {
                self.before_restart = Some(old);
                self.restarts += 1;
            }
        }
        Some(self.placement())
    }

    /// The acts that go back to the last position that had a route out.
    pub fn way_back(&self) -> Vec<Act> {
        let (runs, moves) = self.playthrough.way_back(|state| self.puzzle.has_route_from(state));
        std::iter::repeat_n(Act::Undo, runs).chain(Act::run(moves)).collect()
    }

    pub fn placement(&self) -> Change {
        Change::Placed { footsteps: self.playthrough.footsteps.clone(), state: self.state() }
    }

    /// Whether time counts: from the first move to the finish.
    pub fn clock_runs(&self) -> bool {
        self.playthrough.has_begun() && self.outcome() != Outcome::Won
    }

    pub fn tick(&mut self, time: Duration) {
        if self.clock_runs() {
            self.playthrough.clock += time;
        }
    }

    /// Writes the time into the history, which keeps whole milliseconds.
    pub fn note_clock(&mut self) {
        if self.playthrough.clock != self.noted_clock {
            self.act(Act::Clock(Duration::from_millis(self.playthrough.clock.as_millis() as u64)));
        }
    }

    pub fn puzzle(&self) -> &Arc<Puzzle> {
        &self.puzzle
    }

    pub fn level(&self) -> &Level {
        &self.puzzle.level
    }

    pub fn state(&self) -> State {
        self.playthrough.state
    }

    pub fn outcome(&self) -> Outcome {
        Outcome::of(self.level(), self.state())
    }

    /// Whether the player is caught, or has no route left.
    pub fn is_lost(&self) -> bool {
        self.outcome() == Outcome::Caught || !self.puzzle.has_route_from(self.state())
    }

    pub fn moves(&self) -> &[Move] {
        &self.playthrough.moves
    }

    pub fn clock(&self) -> Duration {
        self.playthrough.clock
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// The best medal that the help taken so far allows. Help is free in a teaching level.
    pub fn cap(&self) -> Medal {
        if self.puzzle.lesson().is_some() { Medal::Gold } else { self.playthrough.help.cap() }
    }

    /// The score, once the level is won.
    pub fn score(&self) -> Option<Score> {
        if self.outcome() != Outcome::Won {
            return None;
        }
        let (playthrough, par) = (&self.playthrough, self.puzzle.par());
        let earned = match self.level().marks().fog {
            Some(_) if playthrough.moves.len() > par => Medal::for_method(self.level(), &playthrough.moves),
            _ => Medal::for_moves(playthrough.moves.len(), par),
        };
        let medal = earned.min(self.cap());
        Some(Score {
            moves: playthrough.moves.len(),
            par,
            millis: playthrough.clock.as_millis() as u64,
            medal,
            flawless: medal == Medal::Gold && self.restarts == 0 && !playthrough.has_undone,
            help: playthrough.help,
            earlier_help: self.earlier_help,
        })
    }
}
