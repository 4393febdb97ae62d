//! Counts twists: the stretches of a best route that get no nearer to an exit, judged by walls alone.

use std::{cell::Cell, convert::Infallible, ops::ControlFlow};

use super::{
    Level, Outcome, State,
    flood::Flood,
    mover::Mover,
    space::{Space, StateId},
};
use crate::maze::{Activity, Cancelled, Task, Tile};

/// The fewest twists over all shortest routes from `from`, or `None` if there is no route.
pub fn twists(level: &Level, from: State, task: &Task) -> Result<Option<u32>, Cancelled> {
    let mut gauge = Gauge::default();
    task.begin(Activity::Measuring, level.states());
    match Outcome::of(level, from) {
        Outcome::Won => Ok(Some(0)),
        Outcome::Caught => Ok(None),
        Outcome::Playing => {
            gauge.par(level, from, task)?.map(|_| Ok(gauge.twists(level, task)?.count)).transpose()
        }
    }
}

/// Measures one level after another in the same memory.
#[derive(Default)]
pub struct Gauge {
    flood: Flood,
    walls_alone: Flood,
    /// For each state: zero until it is reached, and then one more than its depth modulo 3.
    depths: Vec<u8>,
    /// Every move that is not plain and leads one ring further out, in the order found.
    leaps: Vec<Leap>,
    wins: Vec<StateId>,
    par: u32,
    visited: Vec<StateId>,
    /// The states on shortest routes, ring by ring from the exit, and the moves between them.
    nodes: Vec<Node>,
    links: Vec<(StateId, u32)>,
    nearness: Vec<u32>,
    route: Vec<State>,
}

#[derive(Clone, Copy)]
struct Leap {
    from: StateId,
    to: StateId,
    depth: u32,
}

#[derive(Clone, Copy)]
struct Node {
    id: StateId,
    /// Twice the fewest twists from here to the exit, less one if the first move is part of one.
    cost: u32,
    next: u32,
}

pub struct Twists<'a> {
    pub count: u32,
    /// The states along a shortest route that has no more.
    pub route: &'a [State],
    /// How many places are joined to an exit, by walls alone.
    pub joined: usize,
}

impl Gauge {
    /// The length of a shortest route from a state that is still being played.
    pub fn par(&mut self, level: &Level, from: State, task: &Task) -> Result<Option<u32>, Cancelled> {
        let Self { flood, depths, leaps, wins, visited, .. } = self;
        let (space, mut par) = (Space::of(level), u32::MAX);
        flood.restart(level, &space, visited);
        flood.reach(space.id(from));
        if depths.len() < space.size() {
            *depths = vec![0; space.size()];
        }
        visited.drain(..).for_each(|id| depths[id as usize] = 0);
        leaps.clear();
        wins.clear();
        let depths = Cell::from_mut(&mut depths[..]).as_slice_of_cells();
        let visit = |id: StateId, depth: u32| {
            depths[id as usize].set(1 + (depth % 3) as u8);
            visited.push(id);
        };
        let mut mover = Mover::new(level, &space);
        flood.run(task, visit, |flood, from, depth, plain| {
            if depth >= par {
                return ControlFlow::Break(());
            }
            for (_, to, outcome) in mover.moves(from, plain).only(|to| depths[to as usize].get() == 0).iter()
            {
                if outcome == Outcome::Won {
                    par = depth + 1;
                    wins.push(to);
                } else {
                    flood.reach(to);
                }
                leaps.push(Leap { from, to, depth });
            }
            ControlFlow::Continue(())
        })?;
        self.par = par;
        Ok((par < u32::MAX).then_some(par))
    }

    /// How many states the last search reached.
    pub fn reached(&self) -> usize {
        self.visited.len()
    }

    /// The twists of the level for which [`Self::par`] has just found a route. Ask once for each search.
    pub fn twists(&mut self, level: &Level, task: &Task) -> Result<Twists<'_>, Cancelled> {
        let (space, places) = (Space::of(level), Space::of_places(level));
        let joined = self.measure_nearness(level, &places, task)?;
        let Self { flood, depths, leaps, wins, nodes, links, nearness, route, .. } = self;
        let nearness = |id| nearness[places.place(space.state(id).at) as usize];
        wins.sort_unstable();
        wins.dedup();
        nodes.clear();
        nodes.extend(wins.iter().map(|&id| Node { id, cost: 0, next: u32::MAX }));
        let mut ring = 0..nodes.len();
        for depth in (0..self.par).rev() {
            links.clear();
            while let Some(leap) = leaps.pop_if(|leap| leap.depth >= depth) {
                let found = nodes[ring.clone()].binary_search_by_key(&leap.to, |node| node.id);
                links.extend(found.map(|index| (leap.from, (ring.start + index) as u32)));
            }
            for index in ring.clone() {
                let is_before = |&from: &StateId| depths[from as usize] == 1 + (depth % 3) as u8;
                links.extend(
                    flood
                        .plain_neighbours(nodes[index].id)
                        .filter(is_before)
                        .map(|from| (from, index as u32)),
                );
            }
            links.sort_unstable();
            for from_one in links.chunk_by(|a, b| a.0 == b.0) {
                let (id, near) = (from_one[0].0, nearness(from_one[0].0));
                let by_next = from_one.iter().map(|&(_, next)| {
                    let Node { id: to, cost, .. } = nodes[next as usize];
                    Node {
                        id,
                        cost: if nearness(to) < near { cost.next_multiple_of(2) } else { cost | 1 },
                        next,
                    }
                });
                nodes.extend(by_next.min_by_key(|node| node.cost));
            }
            ring = ring.end..nodes.len();
            task.tick(depth as usize)?;
        }
        let first = nodes[ring.start];
        route.clear();
        route.extend(
            std::iter::successors(Some(&first), |node| nodes.get(node.next as usize))
                .map(|node| space.state(node.id)),
        );
        Ok(Twists { count: first.cost.div_ceil(2), route, joined })
    }

    /// The walking distance from each place to an exit with every tile but wall open, and how many have one.
    fn measure_nearness(&mut self, level: &Level, places: &Space, task: &Task) -> Result<usize, Cancelled> {
        let (flood, grid, mut joined) = (&mut self.walls_alone, level.grid(), 0);
        flood.restart(level, places, &[]);
        for exit in level.exits() {
            flood.reach(places.place(exit));
        }
        // A place that only a portal joins to an exit is further than any other.
        self.nearness.clear();
        self.nearness.resize(places.size(), u32::MAX);
        let visit = |place: StateId, depth| {
            self.nearness[place as usize] = depth;
            joined += 1;
        };
        flood.run::<Infallible>(task, visit, |flood, place, _, _| {
            for mut side in level.board().sides(places.pos(place)) {
                // Over and under are two passages, as far apart as if a wall parted them.
                while !grid.is_wall(side.doorway) && level.tile(side.beyond) == Tile::Bridge {
                    side = level.board().side(side.beyond, side.heading as u8);
                }
                if !grid.is_wall(side.doorway) && !grid.is_wall(side.beyond) {
                    flood.reach(places.place(side.beyond));
                }
            }
            ControlFlow::Continue(())
        })?;
        Ok(joined)
    }
}
