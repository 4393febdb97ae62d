//! The one breadth-first search (BFS). It knows states only by number, and no rule.
//!
//! A plain move goes from floor to floor and changes nothing but the place, so it needs no call to `step`.

use std::ops::ControlFlow;

use super::{
    Level,
    passages::Passages,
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
const STATES_A_REPORT: usize = 1 << 14;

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
impl Links for &Passages {
    #[inline(always)]
    fn follow(self, id: StateId, way: Direction) -> (StateId, Direction) {
        let stride = self.stride(id as usize);
        let next = stride.beside(id as usize, way);
        (next as StateId, self.stride(next).way_adding(-stride.offset(way)))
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

/// The last ring that was visited, and how many rings and states have been.
struct Front {
    ring: Vec<Reached>,
    rings: u32,
    states: usize,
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
        let byte = self.bytes[id as usize];
        let is_new = byte >> REACHED_SHIFT == 0;
        if is_new {
            self.bytes[id as usize] = byte | how << REACHED_SHIFT;
            self.next_ring.push(Reached { id, onward: byte });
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
        let mut front = Front { ring: std::mem::take(&mut self.spare_ring), rings: 0, states: 0 };
        let mut found = None;
        while found.is_none() && !self.next_ring.is_empty() {
            self.follow_plain_moves(&mut front, &mut visit);
            found = front.ring.iter().filter(|state| state.onward & COMPLETE == 0).find_map(|state| {
                expand(self, state.id, front.rings - 1, self.plain_moves(state.id)).break_value()
            });
            task.report(front.states)?;
        }
        self.spare_ring = front.ring;
        Ok(found)
    }

    /// Goes on until a ring has other moves, or a report is due. Compiled apart, it keeps its state in registers.
    #[inline(never)]
    fn follow_plain_moves(&mut self, front: &mut Front, visit: &mut impl FnMut(StateId, u32)) {
        let (bytes, links) = (&mut self.bytes[..], self.links);
        let (mut ring, mut next_ring) =
            (std::mem::take(&mut front.ring), std::mem::take(&mut self.next_ring));
        let (mut all, report_at) = (COMPLETE, front.states + STATES_A_REPORT);
        while all == COMPLETE && front.states < report_at && !next_ring.is_empty() {
            (ring, next_ring) = (next_ring, ring);
            next_ring.clear();
            for &Reached { id, onward } in &ring {
                visit(id, front.rings);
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
            front.rings += 1;
            front.states += ring.len();
        }
        (front.ring, self.next_ring) = (ring, next_ring);
    }

    #[inline]
    fn plain_moves(&self, id: StateId) -> Directions {
        Directions(self.bytes[id as usize] & WAYS)
    }

    #[inline]
    pub fn has_reached(&self, id: StateId) -> bool {
        self.bytes[id as usize] >> REACHED_SHIFT != 0
    }

    /// The plain move that first reached `id`, and the state that it left.
    #[inline(always)]
    pub fn plain_move_into(&self, id: StateId) -> Option<(Direction, StateId)> {
        let back = Direction::nth((self.bytes[id as usize] >> REACHED_SHIFT).checked_sub(PLAINLY)?);
        let (from, way) = self.links.follow(id, back);
        Some((way, from))
    }

    /// The states that plain moves lead to from `id`, which are also those that they lead to it from.
    pub fn plain_neighbours(&self, id: StateId) -> impl Iterator<Item = StateId> {
        self.plain_moves(id).map(move |way| self.links.follow(id, way).0)
    }

    /// Makes the search call `expand` for this state, whatever its plain moves.
    pub fn always_expand(&mut self, id: StateId) {
        self.bytes[id as usize] &= !COMPLETE;
    }
}
