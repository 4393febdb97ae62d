//! An attempt in progress.

use std::{sync::Arc, time::Duration};

use super::{Act, Help, History, Medal, Puzzle, Score, playthrough::Playthrough, steer::is_in_doorway};
use crate::{
    maze::Pos,
    rules::{Event, Level, Move, Outcome, State, onward_moves},
};

const MOVES_LOST_IN_A_KNOT: usize = 10;
const PACE_SAMPLES: usize = 300;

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
    /// Set once the player has asked for help in a position with no way out.
    has_been_told: bool,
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
            has_been_told: false,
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
        self.has_been_told = self.has_been_told && self.is_lost();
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
        let (runs, moves) = self
            .playthrough
            .way_back(|state| self.puzzle.has_route_from(state) && !is_in_doorway(self.level(), state));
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

    /// Whether the player is to be told that they are lost. In a knot that would give the puzzle away, so it
    /// waits until they ask for help, have wandered on for a while, or cannot move at all.
    pub fn is_seen_lost(&self) -> bool {
        let has_wandered = || {
            self.playthrough
                .state_before(MOVES_LOST_IN_A_KNOT)
                .is_some_and(|state| !self.puzzle.has_route_from(state))
        };
        let is_stuck = || onward_moves(self.level(), self.state(), None).next().is_none();
        self.is_lost()
            && (!self.puzzle.is_knot()
                || self.outcome() == Outcome::Caught
                || self.has_been_told
                || has_wandered()
                || is_stuck())
    }

    /// The best medal left, judged only from the moves made and the help taken.
    pub fn within_reach(&self) -> Medal {
        let by_moves = Medal::for_moves(
            self.moves().len() + usize::from(self.outcome() != Outcome::Won),
            self.puzzle.par(),
        );
        if self.level().marks().fog.is_some() { self.cap() } else { by_moves.min(self.cap()) }
    }

    /// Whether an undo now would be the first thing to spoil a flawless finish.
    pub fn can_be_flawless(&self) -> bool {
        self.within_reach() == Medal::Gold && self.restarts == 0 && !self.playthrough.has_undone
    }

    /// When each move was made, in milliseconds. A long route has a sample, evenly spread.
    pub fn pace(&self) -> Vec<u32> {
        let (moves, samples) = (self.moves().len(), self.moves().len().min(PACE_SAMPLES));
        (1..=samples)
            .map(|sample| self.playthrough.time_of(sample * moves / samples - 1).as_millis() as u32)
            .collect()
    }

    /// Answers a call for help, if the answer is that there is no way out.
    pub fn tell_if_lost(&mut self) {
        self.has_been_told = self.is_lost();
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
        if self.puzzle.is_lesson() { Medal::Gold } else { self.playthrough.help.cap() }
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
            in_cells: self.level().is_drawn_as_cells(),
        })
    }
}
