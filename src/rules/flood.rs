//! The one breadth-first search. It knows states only by number, and no rule.

use std::{collections::VecDeque, ops::ControlFlow};

use super::{
    Level,
    plain::{COMPLETE, WAYS},
    space::{Space, StateId},
};
use crate::maze::{Cancelled, Direction, Directions, Task};

/// A state's byte holds its plain moves and, from this bit up, how it was reached: zero for not yet,
/// one more than the direction for a plain move, and [`OTHERWISE`] for the rest.
const REACHED_SHIFT: u8 = 5;
const OTHERWISE: u8 = 5;

pub struct Flood {
    bytes: Vec<u8>,
    offsets: [usize; 4],
    /// States to expand, each with its depth.
    queue: VecDeque<(StateId, u32)>,
}

impl Flood {
    pub fn new(level: &Level, space: &Space) -> Self {
        Self {
            bytes: space.plain_moves(level),
            offsets: Direction::offsets(space.width()),
            queue: VecDeque::new(),
        }
    }

    /// Queues a state that no plain move led to, and says whether it was new.
    #[inline]
    pub fn reach(&mut self, id: StateId, depth: u32) -> bool {
        let byte = &mut self.bytes[id as usize];
        let is_new = *byte >> REACHED_SHIFT == 0;
        if is_new {
            *byte |= OTHERWISE << REACHED_SHIFT;
            self.queue.push_back((id, depth));
        }
        is_new
    }

    /// Expands states nearest first, telling `visit` each with its depth.
    ///
    /// Plain moves are followed here. Where a state may have others, `expand` gets it with its depth and
    /// its plain directions, and either [`Self::reach`]es their ends or stops the search with a result.
    #[inline]
    pub fn run<T>(
        &mut self,
        task: &Task,
        mut visit: impl FnMut(StateId, u32),
        mut expand: impl FnMut(&mut Self, StateId, u32, Directions) -> ControlFlow<T>,
    ) -> Result<Option<T>, Cancelled> {
        let mut expanded = 0;
        while let Some((id, depth)) = self.queue.pop_front() {
            visit(id, depth);
            let byte = self.bytes[id as usize];
            // Leaving out the way back leaves most states one move, which the processor predicts.
            const WAY_BACK: [u8; 8] = [0, 0b0010, 0b0001, 0b1000, 0b0100, 0, 0, 0];
            for way in Directions(byte & WAYS & !WAY_BACK[usize::from(byte >> REACHED_SHIFT)]) {
                let next = (id as usize).wrapping_add(self.offsets[way as usize]);
                if self.bytes[next] >> REACHED_SHIFT == 0 {
                    self.bytes[next] |= (way as u8 + 1) << REACHED_SHIFT;
                    self.queue.push_back((next as StateId, depth + 1));
                }
            }
            if byte & COMPLETE == 0
                && let ControlFlow::Break(found) = expand(self, id, depth, Directions(byte & WAYS))
            {
                return Ok(Some(found));
            }
            expanded += 1;
            task.tick(expanded)?;
        }
        Ok(None)
    }

    /// The plain move that first reached `id`, and the state that it left.
    #[inline]
    pub fn plain_move_into(&self, id: StateId) -> Option<(Direction, StateId)> {
        let way =
            *Direction::ALL.get(usize::from(self.bytes[id as usize] >> REACHED_SHIFT).wrapping_sub(1))?;
        Some((way, (id as usize).wrapping_sub(self.offsets[way as usize]) as StateId))
    }

    /// Makes the search call `expand` for this state, whatever its plain moves.
    pub fn always_expand(&mut self, id: StateId) {
        self.bytes[id as usize] &= !COMPLETE;
    }
}
