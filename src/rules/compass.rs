//! The way out from everywhere in a bare level, in two bits a place.
//!
//! A move changes the distance to the exit by one at most, so the distance modulo 3 tells which moves get nearer.

use super::{Level, Move, Outcome, Route, State, bare::Bare, onward_moves, space::Space};
use crate::maze::{Board, Cancelled, Pos, Task};

pub struct Compass {
    space: Space,
    /// Four places to a byte: zero for no route, else one more than the distance modulo 3.
    marks: Vec<u8>,
}

impl Compass {
    /// `None` if the level is more than walls, floor and exits.
    pub fn of(level: &Level, task: &Task) -> Result<Option<Self>, Cancelled> {
        let Some(bare) = Bare::of(level) else { return Ok(None) };
        let mut marks = vec![0; bare.space.size().div_ceil(4)];
        bare.measure(task, |place, moves| {
            marks[place as usize / 4] |= (1 + (moves % 3) as u8) << (place % 4 * 2)
        })?;
        Ok(Some(Self { space: bare.space, marks }))
    }

    /// The moves of a shortest route out, each with the state after it. There are none if no route is left.
    pub fn way_out(&self, level: &Level, from: State) -> impl Iterator<Item = (Move, State)> {
        let (mut state, mut height, mut back) = (from, self.height(level, from.at), None);
        std::iter::from_fn(move || {
            height = Some((height.filter(|_| Outcome::of(level, state) == Outcome::Playing)? + 2) % 3);
            let (way, step) = onward_moves(level, state, back)
                .find(|(_, step)| self.height(level, step.state.at) == height)?;
            (back, state) = (level.board().is_square().then_some(way.opposite()), step.state);
            Some((Move::Go(way), state))
        })
    }

    pub fn route_out(&self, level: &Level, from: State) -> Option<Route> {
        self.height(level, from.at).map(|_| Route(self.way_out(level, from).map(|(made, _)| made).collect()))
    }

    /// Each place of a walk with its distance to the exit, given that of the first.
    pub fn distances(
        &self,
        level: &Level,
        first: usize,
        walk: impl Iterator<Item = Pos>,
    ) -> impl Iterator<Item = (Pos, usize)> {
        walk.scan(first, |distance, pos| {
            // Of one less, the same and one more, only one has this height.
            *distance = (*distance + (4 + usize::from(self.height(level, pos)?) - *distance % 3) % 3) - 1;
            Some((pos, *distance))
        })
    }

    /// The distance to the exit, modulo 3.
    #[inline]
    fn height(&self, level: &Level, pos: Pos) -> Option<u8> {
        let of_place = |pos| {
            let place = self.space.place(pos);
            (self.marks[place as usize / 4] >> (place % 4 * 2) & 3).checked_sub(1)
        };
        if self.space.board().is_place(pos) {
            return of_place(pos);
        }
        // A doorway is one move beyond the nearer of its cells, which are two moves apart if they differ.
        let of_cell = |cell| if level.grid().is_wall(cell) { None } else { of_place(cell) };
        let [first, second] = Board::Cells.ends(pos);
        let nearer = match (of_cell(first), of_cell(second)) {
            (Some(first), Some(second)) if (second + 2) % 3 == first => second,
            (first, second) => first.or(second)?,
        };
        Some((nearer + 1) % 3)
    }
}
