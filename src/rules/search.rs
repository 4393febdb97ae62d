//! Shortest routes, by breadth-first search forward over `step`.

use std::ops::ControlFlow;

use super::{
    Level, Move, Outcome, Route, State,
    bare::Bare,
    flood::Flood,
    mover::Mover,
    space::{Space, StateId},
};
use crate::maze::{Activity, Cancelled, Pos, Task};

/// A shortest winning route from `from`, or `None` if there is none.
pub fn shortest_route(level: &Level, from: State, task: &Task) -> Result<Option<Route>, Cancelled> {
    Search { level, from, task }.route_out(0, |_, _| {})
}

#[derive(Clone, Copy)]
pub struct Search<'a> {
    pub level: &'a Level,
    pub from: State,
    pub task: &'a Task,
}

/// Room for this many spares the search of a knot from growing its list.
const USUAL_LEAPS: usize = 80;

/// A move that is not plain. A state's byte has no room to say where such a move came from.
#[derive(Clone, Copy)]
#[repr(C, packed)]
struct Leap {
    from: StateId,
    made: Move,
    to: StateId,
}

impl Search<'_> {
    /// A shortest winning route. `see` gets the tile and depth of each state shallower than `seen_depth`.
    pub fn route_out(self, seen_depth: u32, see: impl FnMut(Pos, u32)) -> Result<Option<Route>, Cancelled> {
        match Outcome::of(self.level, self.from) {
            Outcome::Won => Ok(Some(Route::default())),
            Outcome::Caught => Ok(None),
            Outcome::Playing => match Bare::of(self.level) {
                Some(bare) => bare.route_out(self.from, self.task, seen_depth, see),
                None => self.run(|_, _, outcome| outcome == Outcome::Won, seen_depth, see),
            },
        }
    }

    /// A shortest route to one more gem.
    pub fn route_to_gem(self) -> Result<Option<Route>, Cancelled> {
        let gems_left = |state: State| self.level.gems_left(state.held);
        self.run(|space, to, _| gems_left(space.state(to)) < gems_left(self.from), 0, |_, _| {})
    }

    fn run(
        self,
        is_goal: impl Fn(&Space, StateId, Outcome) -> bool,
        seen_depth: u32,
        mut see: impl FnMut(Pos, u32),
    ) -> Result<Option<Route>, Cancelled> {
        self.task.begin(Activity::Searching, self.level.states());
        let space = Space::of(self.level);
        let mut flood = Flood::new(self.level, &space);
        let first = space.id(self.from);
        flood.reach(first);
        let (mut mover, mut leaps) = (Mover::new(self.level, &space), Vec::with_capacity(USUAL_LEAPS));
        let visit = |id, depth| {
            if depth < seen_depth {
                see(space.state(id).at, depth);
            }
        };
        let found = flood.run(self.task, visit, |flood, from, depth, plain| {
            for (made, to, outcome) in mover.moves(from, plain).only(|to| !flood.has_reached(to)).iter() {
                if is_goal(&space, to, outcome) {
                    return ControlFlow::Break((from, depth, made));
                }
                let is_leap = match made {
                    Move::Go(way) if space.has_plain_moves() => flood.reach_going(from, way, to),
                    _ => flood.reach(to),
                };
                if is_leap {
                    leaps.push(Leap { from, made, to });
                }
            }
            ControlFlow::Continue(())
        })?;
        let Some((mut id, depth, last)) = found else { return Ok(None) };

        // Going back meets leaps in the reverse of the order they were found, so one pass finds them all.
        let mut leaps = leaps.into_iter().rev();
        let mut moves = vec![last; depth as usize + 1];
        for made in moves.iter_mut().rev().skip(1) {
            (*made, id) = match flood.plain_move_into(id) {
                Some((way, from)) => (Move::Go(way), from),
                None => leaps
                    .find(|&Leap { to, .. }| to == id)
                    .map(|leap| (leap.made, leap.from))
                    .expect("every leap is kept"),
            };
        }
        Ok(Some(Route(moves)))
    }
}
