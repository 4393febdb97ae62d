//! The search of a bare level, one of walls, floor and exits alone, where every move is plain.
//!
//! It goes from cell to cell even on a tile board, if the tiles make cells, and so meets half as many states.

use std::ops::ControlFlow;

use super::{
    Level, Move, Outcome, Route, State,
    flood::{Flood, Links},
    onward_moves,
    passages::Passages,
    plain::{self, FLOOR_AND_WALLS_ARE_PLAIN},
    space::{Space, StateId},
    tiles_crossed,
};
use crate::maze::{Activity, Board, Cancelled, Pos, Stride, Task};

/// [`tiles_crossed`] by moves of which none is refused. In a bare level that needs no call to `step`.
pub fn tiles_of_route(level: &Level, from: State, route: &[Move]) -> Vec<Pos> {
    let Some(Bare { space, .. }) = Bare::of(level) else { return tiles_crossed(level, from, route) };
    let (board, mut at) = (level.board(), from.at);
    let ways = route.iter().map(|made| made.direction().expect("no move is refused"));
    let mut tiles = Vec::with_capacity(1 + board.tiles_a_move() * route.len());
    tiles.push(at);
    if let Some(passages) = level.passages() {
        let mut place = space.place(at) as usize;
        tiles.extend(ways.flat_map(|way| {
            place = passages.stride(place).beside(place, way);
            let before = std::mem::replace(&mut at, space.pos(place as StateId));
            [board.doorway_between(before, at), at]
        }));
    } else {
        let mut go = |way| {
            at = at.toward(way);
            at
        };
        match board {
            Board::Tiles => tiles.extend(ways.map(go)),
            _ => tiles.extend(ways.flat_map(|way| [go(way), go(way)])),
        }
    }
    tiles
}

pub struct Bare<'a> {
    level: &'a Level,
    pub space: Space,
    /// The moves from one place of the space to the next.
    pub pace: u32,
}

impl<'a> Bare<'a> {
    pub fn of(level: &'a Level) -> Option<Self> {
        let (board, pace) = if level.is_drawn_as_cells() { (Board::Cells, 2) } else { (level.board(), 1) };
        let is_bare = !level.has_mechanics() && *FLOOR_AND_WALLS_ARE_PLAIN;
        is_bare.then(|| Self { level, space: Space::of_board(board, level.grid()), pace })
    }

    /// A shortest route out. `see` gets the tile and depth of each state shallower than `seen_depth`.
    pub fn route_out(
        &self,
        from: State,
        task: &Task,
        seen_depth: u32,
        see: impl FnMut(Pos, u32),
    ) -> Result<Option<Route>, Cancelled> {
        task.begin(Activity::Searching, self.space.size());
        match self.level.passages() {
            Some(passages) => self.search(flood_of_shape(passages), from, task, seen_depth, see),
            None => self.search(self.flood_of_squares(), from, task, seen_depth, see),
        }
    }

    /// Tells `visit` each place that has a route out, with its length.
    pub fn measure(&self, task: &Task, visit: impl FnMut(StateId, u32)) -> Result<(), Cancelled> {
        task.begin(Activity::Measuring, self.space.size());
        match self.level.passages() {
            Some(passages) => self.spread_from_exits(flood_of_shape(passages), task, visit),
            None => self.spread_from_exits(self.flood_of_squares(), task, visit),
        }
    }

    fn flood_of_squares(&self) -> Flood {
        let table = plain::table_of_walls(self.space.board(), self.level.grid());
        Flood::over(table, Stride::new(self.space.columns()))
    }

    fn exits(&self) -> impl Iterator<Item = StateId> {
        self.level.exits().map(|exit| self.space.place(exit))
    }

    fn search(
        &self,
        mut flood: Flood<impl Links>,
        from: State,
        task: &Task,
        seen_depth: u32,
        mut see: impl FnMut(Pos, u32),
    ) -> Result<Option<Route>, Cancelled> {
        let Self { level, ref space, pace } = *self;
        let next_tiles = |state| onward_moves(level, state, None).map(|(_, step)| step.state.at);
        self.exits().for_each(|exit| flood.always_expand(exit));
        // From a doorway, one move leads to the cell at either end.
        let lead = u32::from(!space.board().is_place(from.at));
        if lead == 0 {
            flood.reach(space.id(from));
        } else {
            next_tiles(from).for_each(|cell| _ = flood.reach(space.place(cell)));
        }
        let visit = |id, ring| {
            let depth = lead + pace * ring;
            if depth < seen_depth {
                let state = space.state(id);
                see(state.at, depth);
                if pace > 1 {
                    next_tiles(state).for_each(|doorway| see(doorway, depth + 1));
                }
            }
        };
        let found = flood.run(task, visit, |_, id, ring, _| match Outcome::of(level, space.state(id)) {
            Outcome::Won => ControlFlow::Break((id, ring)),
            _ => ControlFlow::Continue(()),
        })?;
        let Some((mut id, rings)) = found else { return Ok(None) };

        let mut moves = vec![Move::Wait; (lead + pace * rings) as usize];
        for stretch in moves.rchunks_mut(pace as usize) {
            let way;
            (way, id) = flood
                .plain_move_into(id)
                .or_else(|| Some((from.at.direction_to(space.pos(id))?, id)))
                .expect("the way back ends at the start or beside it");
            (stretch[0], stretch[stretch.len() - 1]) = (Move::Go(way), Move::Go(way));
        }
        Ok(Some(Route(moves)))
    }

    fn spread_from_exits(
        &self,
        mut flood: Flood<impl Links>,
        task: &Task,
        mut visit: impl FnMut(StateId, u32),
    ) -> Result<(), Cancelled> {
        self.exits().for_each(|exit| _ = flood.reach(exit));
        let visit = |id, ring| visit(id, self.pace * ring);
        flood.run::<()>(task, visit, |_, _, _, _| ControlFlow::Continue(())).map(drop)
    }
}

fn flood_of_shape(passages: &Passages) -> Flood<&Passages> {
    Flood::over(passages.entries.clone(), passages)
}
