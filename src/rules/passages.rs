//! The plain moves of a bare shape, kept so that its search needs neither `step` nor geometry.

use rustc_hash::FxHashMap;

use super::{Level, Move, State, plain::COMPLETE, step};
use crate::maze::{Directions, Pos, Stride};

/// Only the cells of rings that split have strides of their own, so the largest shape has about half this many.
type Kind = u16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Passages {
    /// Cells with the same stride share a kind, which keeps far more of them in the processor's cache.
    kinds: Vec<Kind>,
    strides: Vec<Stride>,
    kind_of: FxHashMap<Stride, Kind>,
    /// Each cell's entry in the table of plain moves.
    pub entries: Vec<u8>,
}

impl Passages {
    pub fn of(level: &Level) -> Self {
        let (columns, rows) = level.board().span(level.grid());
        let mut passages = Self {
            kinds: vec![0; columns * rows],
            strides: vec![Stride::default()],
            kind_of: FxHashMap::default(),
            entries: vec![COMPLETE; columns * rows],
        };
        level.board().places(level.grid()).for_each(|cell| passages.note(level, cell));
        passages
    }

    /// What each arrow adds to a cell's number. One that is refused adds nothing.
    #[inline(always)]
    pub fn stride(&self, cell: usize) -> Stride {
        self.strides[usize::from(self.kinds[cell])]
    }

    /// Asks `step` where the arrows of one cell lead.
    pub fn note(&mut self, level: &Level, at: Pos) {
        let number = |cell| level.board().number(level.grid(), cell);
        let stride = Stride::adding(|way| {
            let step = step(level, State { at, ..State::default() }, Move::Go(way));
            step.map_or(0, |step| number(step.state.at) as i32 - number(at) as i32)
        });
        self.kinds[number(at)] = *self.kind_of.entry(stride).or_insert_with(|| {
            self.strides.push(stride);
            Kind::try_from(self.strides.len() - 1).expect("no shape has so many kinds of cell")
        });
        self.entries[number(at)] = COMPLETE | Directions::matching(|way| stride.offset(way) != 0).0;
    }
}
