//! The moves that the search cannot follow by itself, from one numbered state to the next.

use super::{
    Level, Move, Outcome,
    plain::{FLOOR_AND_WALLS_ARE_PLAIN, WAYS},
    pursuit::Pursuit,
    space::{Space, StateId},
    step,
};
use crate::maze::{Directions, SideSet};

pub const MOVES: usize = Move::ALL.len();

pub struct Mover<'a> {
    level: &'a Level,
    space: &'a Space,
    pursuit: Option<Pursuit>,
    /// `step` refuses to go into a wall, and not asking it spares a branch that cannot be predicted.
    skips_walls: bool,
}

/// Some of a state's moves. Its sets have a bit for each of [`Move::ALL`].
#[derive(Clone, Copy)]
pub struct Onward {
    /// Where each move leads. For one that is left out, this is any state.
    pub to: [StateId; MOVES],
    pub moves: SideSet,
    pub wins: SideSet,
}

impl Onward {
    #[inline(always)]
    pub fn none(from: StateId) -> Self {
        Self { to: [from; MOVES], moves: SideSet(0), wins: SideSet(0) }
    }

    /// Those that lead to a wanted state. All are tested, as that costs less than branches that cannot be predicted.
    #[inline(always)]
    pub fn only(self, is_wanted: impl Fn(StateId) -> bool) -> Self {
        let wanted = (0..MOVES).fold(0, |bits, number| bits | u8::from(is_wanted(self.to[number])) << number);
        Self { moves: SideSet(self.moves.0 & wanted), ..self }
    }

    /// In their usual order.
    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = (Move, StateId, Outcome)> {
        self.moves.map(usize::from).map(|number| {
            let outcome = if self.wins.0 >> number & 1 == 1 { Outcome::Won } else { Outcome::Playing };
            (Move::ALL[number], self.to[number], outcome)
        })
    }
}

impl<'a> Mover<'a> {
    pub fn new(level: &'a Level, space: &'a Space) -> Self {
        let skips_walls = level.board().is_square() && *FLOOR_AND_WALLS_ARE_PLAIN;
        Self { level, space, pursuit: Pursuit::of(level, space), skips_walls }
    }

    /// The moves from `from` that are not plain, not refused and not fatal.
    #[inline(always)]
    pub fn moves(&mut self, from: StateId, plain: Directions) -> Onward {
        let (level, space) = (self.level, self.space);
        if let Some(known) = self.pursuit.as_mut().and_then(|pursuit| pursuit.moves(level, space, from)) {
            return known;
        }
        let mut onward = Onward::none(from);
        let from = space.state(from);
        let open = if self.skips_walls { level.grid().openings(from.at).0 } else { WAYS };
        for made in Directions(!plain.0 & open).map(Move::Go).chain([Move::Wait]) {
            if let Some(step) = step(level, from, made)
                && step.outcome != Outcome::Caught
            {
                let number = made.direction().map_or(MOVES - 1, |way| way as usize);
                onward.to[number] = space.id(step.state);
                onward.moves.0 |= 1 << number;
                onward.wins.0 |= u8::from(step.outcome == Outcome::Won) << number;
            }
        }
        onward
    }
}
