//! The one breadth-first search (BFS). It knows states only by number, and no rule.
//!
//! A plain move goes from floor to floor and changes nothing but the place, so it needs no call to `step`.

use std::ops::ControlFlow;

use super::{
    Level,
    plain::{COMPLETE, WAYS},
    space::{Space, StateId},
};
use crate::maze::{Cancelled, Direction, Directions, Stride, Task};

/// A state's byte holds its plain moves and, from this bit up, how it was reached: zero for not yet,
/// [`PLAINLY`] plus the way back for a plain move, and [`OTHERWISE`] for the rest.
const REACHED_SHIFT: u8 = 5;
const PLAINLY: u8 = 4;
const OTHERWISE: u8 = 1;
const USUAL_RING: usize = 64;

/// Where plain moves lead.
pub trait Links: Copy {
    /// The state that a plain move leads to, and the way back from there.
    fn follow(self, id: StateId, way: Direction) -> (StateId, Direction);
}

/// On a square board, a direction adds the same to every state's number.
impl Links for Stride {
    #[inline(always)]
    fn follow(self, id: StateId, way: Direction) -> (StateId, Direction) {
        (self.beside(id as usize, way) as StateId, way.opposite())
    }
}

/// On a shape, each cell has a stride of its own.
impl Links for &[Stride] {
    #[inline(always)]
    fn follow(self, id: StateId, way: Direction) -> (StateId, Direction) {
        let stride = self[id as usize];
        let next = stride.beside(id as usize, way);
        (next as StateId, self[next].way_adding(-stride.offset(way)))
    }
}

/// The search goes ring by ring, each one move further out than the last.
#[derive(Default)]
pub struct Flood<L = Stride> {
    bytes: Vec<u8>,
    /// Whether every byte began as zero.
    is_blank: bool,
    links: L,
    next_ring: Vec<Reached>,
    spare_ring: Vec<Reached>,
}

#[derive(Clone, Copy)]
struct Reached {
    id: StateId,
    /// Its entry in the table of plain moves, less the way straight back.
    onward: u8,
}

impl Flood {
    pub fn new(level: &Level, space: &Space) -> Self {
        let mut flood = Self::over(Vec::new(), Stride::default());
        flood.restart(level, space, &[]);
        flood
    }

    /// Readies it for another search, in the memory that it has. `visited` is all that the last one visited.
    pub fn restart(&mut self, level: &Level, space: &Space, visited: &[StateId]) {
        if space.has_plain_moves() {
            space.fill_plain_moves(level, &mut self.bytes);
        } else if self.is_blank && self.bytes.len() >= space.size() {
            // Most of a large space is never touched.
            let waiting = self.next_ring.iter().map(|state| &state.id);
            visited.iter().chain(waiting).for_each(|&id| self.bytes[id as usize] = 0);
        } else {
            self.bytes = vec![0; space.size()];
        }
        (self.links, self.is_blank) = (Stride::new(space.columns()), !space.has_plain_moves());
        self.next_ring.clear();
    }
}

impl<L: Links> Flood<L> {
    /// A search over a table of plain moves.
    pub fn over(table: Vec<u8>, links: L) -> Self {
        let [next_ring, spare_ring] = [(); 2].map(|()| Vec::with_capacity(USUAL_RING));
        Self { bytes: table, is_blank: false, links, next_ring, spare_ring }
    }

    /// Adds a state that no plain move led to, and says whether it was new.
    #[inline]
    pub fn reach(&mut self, id: StateId) -> bool {
        self.reach_as(id, OTHERWISE)
    }

    /// [`Self::reach`] by going `way`. Says whether the state is new and [`Self::plain_move_into`] cannot trace it,
    /// as it can if the move went just as far as a plain one, through a door for example.
    #[inline]
    pub fn reach_going(&mut self, from: StateId, way: Direction, to: StateId) -> bool {
        let (beside, back) = self.links.follow(from, way);
        self.reach_as(to, if beside == to { PLAINLY + back as u8 } else { OTHERWISE }) & (beside != to)
    }

    #[inline(always)]
    fn reach_as(&mut self, id: StateId, how: u8) -> bool {
        let (byte, length) = (self.bytes[id as usize], self.next_ring.len());
        let is_new = byte >> REACHED_SHIFT == 0;
        self.bytes[id as usize] = byte | (u8::from(is_new) * how) << REACHED_SHIFT;
        // Pushing and taking back costs less than a branch that the processor cannot predict.
        self.next_ring.push(Reached { id, onward: byte });
        self.next_ring.truncate(length + usize::from(is_new));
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
        let (mut ring, mut depth, mut expanded) = (std::mem::take(&mut self.spare_ring), 0, 0);
        while !self.next_ring.is_empty() {
            std::mem::swap(&mut ring, &mut self.next_ring);
            self.next_ring.clear();
            if !self.follow_plain_moves(&ring, |id| visit(id, depth)) {
                for &Reached { id, .. } in ring.iter().filter(|state| state.onward & COMPLETE == 0) {
                    if let ControlFlow::Break(found) =
                        expand(self, id, depth, Directions(self.bytes[id as usize] & WAYS))
                    {
                        self.spare_ring = ring;
                        return Ok(Some(found));
                    }
                }
            }
            (depth, expanded) = (depth + 1, expanded + ring.len());
            task.report(expanded)?;
        }
        self.spare_ring = ring;
        Ok(None)
    }

    /// Says whether the ring has no other moves.
    #[inline]
    fn follow_plain_moves(&mut self, ring: &[Reached], mut visit: impl FnMut(StateId)) -> bool {
        // As locals these stay in registers.
        let (bytes, links, mut next_ring) =
            (&mut self.bytes[..], self.links, std::mem::take(&mut self.next_ring));
        let mut all = COMPLETE;
        for &Reached { id, onward } in ring {
            visit(id);
            all &= onward;
            for way in Directions(onward & WAYS) {
                let (next, back) = links.follow(id, way);
                let byte = bytes[next as usize];
                if byte >> REACHED_SHIFT == 0 {
                    bytes[next as usize] = byte | (PLAINLY + back as u8) << REACHED_SHIFT;
                    // Without the way back, most states have one move, which the processor predicts.
                    next_ring.push(Reached { id: next, onward: byte & !Directions::only(back).0 });
                }
            }
        }
        self.next_ring = next_ring;
        all == COMPLETE
    }

    /// The plain move that first reached `id`, and the state that it left.
    #[inline]
    pub fn plain_move_into(&self, id: StateId) -> Option<(Direction, StateId)> {
        let back = Direction::nth((self.bytes[id as usize] >> REACHED_SHIFT).checked_sub(PLAINLY)?);
        let (from, way) = self.links.follow(id, back);
        Some((way, from))
    }

    /// The states that plain moves lead to from `id`, which are also those that they lead to it from.
    pub fn plain_neighbours(&self, id: StateId) -> impl Iterator<Item = StateId> {
        Directions(self.bytes[id as usize] & WAYS).map(move |way| self.links.follow(id, way).0)
    }

    /// Makes the search call `expand` for this state, whatever its plain moves.
    pub fn always_expand(&mut self, id: StateId) {
        self.bytes[id as usize] &= !COMPLETE;
    }
}
