//! The plain moves of a bare shape, kept so that its search needs neither `step` nor geometry.

use super::{Level, Move, State, plain::COMPLETE, step};
use crate::maze::{Directions, Pos, Stride};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Passages {
    /// For each cell, what each arrow adds to its number. One that is refused adds nothing.
    pub strides: Vec<Stride>,
    /// Each cell's entry in the table of plain moves.
    pub entries: Vec<u8>,
}

impl Passages {
    pub fn of(level: &Level) -> Self {
        let (columns, rows) = level.board().span(level.grid());
        let mut passages = Self {
            strides: vec![Stride::default(); columns * rows],
            entries: vec![COMPLETE; columns * rows],
        };
        level.board().places(level.grid()).for_each(|cell| passages.note(level, cell));
        passages
    }

    /// Asks `step` where the arrows of one cell lead.
    pub fn note(&mut self, level: &Level, at: Pos) {
        let number = |cell| level.board().number(level.grid(), cell);
        let stride = Stride::adding(|way| {
            let step = step(level, State { at, ..State::default() }, Move::Go(way));
            step.map_or(0, |step| number(step.state.at) as i32 - number(at) as i32)
        });
        self.strides[number(at)] = stride;
        self.entries[number(at)] = COMPLETE | Directions::matching(|way| stride.offset(way) != 0).0;
    }
}
