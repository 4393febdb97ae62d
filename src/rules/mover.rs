//! The moves that the search cannot follow by itself, from one numbered state to the next.

use super::{
    Level, Move, Outcome,
    plain::WAYS,
    pursuit::Pursuit,
    space::{Space, StateId},
    step,
};
use crate::maze::Directions;

pub struct Mover<'a> {
    level: &'a Level,
    space: &'a Space,
    pursuit: Option<Pursuit>,
}

impl<'a> Mover<'a> {
    pub fn new(level: &'a Level, space: &'a Space) -> Self {
        Self { level, space, pursuit: Pursuit::of(level, space) }
    }

    /// Tells `each` the moves from `from` that are not plain, not refused and not fatal, in their usual order.
    #[inline(always)]
    pub fn tell_moves(
        &mut self,
        from: StateId,
        plain: Directions,
        mut each: impl FnMut(Move, StateId, Outcome),
    ) {
        let (level, space) = (self.level, self.space);
        if let Some(pursuit) = &mut self.pursuit
            && pursuit.tell_moves(
                level,
                space,
                from,
                #[inline(always)]
                |made, to| each(made, to, Outcome::Playing),
            )
        {
            return;
        }
        let from = space.state(from);
        for made in Directions(!plain.0 & WAYS).map(Move::Go).chain([Move::Wait]) {
            if let Some(step) = step(level, from, made)
                && step.outcome != Outcome::Caught
            {
                each(made, space.id(step.state), step.outcome);
            }
        }
    }
}
