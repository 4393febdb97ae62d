//! The stretch of play between two restarts.

use std::time::Duration;

use super::Help;
use crate::{
    maze::Pos,
    rules::{Event, Level, Move, State, step_watched, tiles_crossed},
};

#[derive(Clone)]
struct Turn {
    before: State,
    millis: u32,
    starts_run: bool,
}

#[derive(Clone)]
pub struct Playthrough {
    pub state: State,
    pub moves: Vec<Move>,
    turns: Vec<Turn>,
    /// Every tile that the player has been on, in order. Undo walks back.
    pub footsteps: Vec<Pos>,
    pub clock: Duration,
    pub help: Help,
    pub has_undone: bool,
}

impl Playthrough {
    pub fn new(level: &Level) -> Self {
        let state = level.start();
        Self {
            state,
            moves: Vec::new(),
            turns: Vec::new(),
            footsteps: vec![state.at],
            clock: Duration::ZERO,
            help: Help::default(),
            has_undone: false,
        }
    }

    pub fn has_begun(&self) -> bool {
        self.footsteps.len() > 1 || !self.moves.is_empty() || self.has_undone
    }

    /// Makes a move, and returns what happened unless it was refused.
    pub fn make(&mut self, level: &Level, made: Move, starts_run: bool) -> Option<Vec<Event>> {
        let mut events = Vec::new();
        let step = step_watched(level, self.state, made, |event| events.push(event))?;
        self.turns.push(Turn { before: self.state, millis: self.clock.as_millis() as u32, starts_run });
        self.moves.push(made);
        self.state = step.state;
        self.footsteps.extend(events.iter().filter_map(|event| event.reached()));
        Some(events)
    }

    /// Takes back the last move or run, and returns the tiles walked back over.
    pub fn undo(&mut self, level: &Level) -> Vec<Pos> {
        let first_step_back = self.footsteps.len();
        while let Some((turn, made)) = self.turns.pop().zip(self.moves.pop()) {
            self.footsteps.extend(tiles_crossed(level, turn.before, &[made]).into_iter().rev().skip(1));
            (self.state, self.has_undone) = (turn.before, true);
            if turn.starts_run {
                break;
            }
        }
        self.footsteps[first_step_back..].to_vec()
    }

    /// What the clock said at a move, counted from 0.
    pub fn time_of(&self, index: usize) -> Duration {
        Duration::from_millis(self.turns[index].millis.into())
    }

    /// The state this many moves ago.
    pub fn state_before(&self, moves: usize) -> Option<State> {
        Some(self.turns.get(self.turns.len().checked_sub(moves)?)?.before)
    }

    /// How to reach the last state for which `is_wanted` holds: the runs to undo, and the moves of the
    /// last of them to make again.
    pub fn way_back(&self, is_wanted: impl Fn(State) -> bool) -> (usize, &[Move]) {
        let Some(wanted) = self.turns.iter().rposition(|turn| is_wanted(turn.before)) else {
            return (0, &[]);
        };
        let run_start = self.turns[..=wanted].iter().rposition(|turn| turn.starts_run).unwrap_or(0);
        (
            self.turns[run_start..].iter().filter(|turn| turn.starts_run).count(),
            &self.moves[run_start..wanted],
        )
    }
}
