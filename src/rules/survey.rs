//! How far the exit is from every state: the same search, over the moves reversed.

use std::{convert::Infallible, ops::ControlFlow};

use super::{
    Level, Outcome, State,
    flood::Flood,
    mover::Mover,
    space::{Space, StateId},
};
use crate::maze::{Activity, Cancelled, Task};

/// Tells `reachable` each state that play can reach short of winning, then `winnable` each state that
/// has a route out, with its length.
fn survey(
    level: &Level,
    space: &Space,
    task: &Task,
    mut reachable: impl FnMut(StateId),
    winnable: impl FnMut(StateId, u32),
) -> Result<(), Cancelled> {
    // A plain move is its own reverse. The others are gathered going forward, as (to, from).
    let (mut leaps, mut wins) = (Vec::new(), Vec::new());
    task.begin(Activity::Exploring, level.states());
    let (mut forward, mut mover) = (Flood::new(level, space), Mover::new(level, space));
    forward.reach(space.id(level.start()));
    forward.run::<Infallible>(
        task,
        |id, _| reachable(id),
        |flood, from, _, plain| {
            for (_, to, outcome) in mover.moves(from, plain).iter() {
                if outcome == Outcome::Won {
                    wins.push(to);
                } else {
                    flood.reach(to);
                }
                leaps.push((to, from));
            }
            ControlFlow::Continue(())
        },
    )?;
    drop(forward);
    leaps.sort_unstable();

    task.begin(Activity::Measuring, level.states());
    let mut backward = Flood::new(level, space);
    for &(to, _) in &leaps {
        backward.always_expand(to);
    }
    for win in wins {
        backward.reach(win);
    }
    backward.run::<Infallible>(task, winnable, |flood, id, _, _| {
        let first = leaps.partition_point(|&(to, _)| to < id);
        for &(_, from) in leaps[first..].iter().take_while(|&&(to, _)| to == id) {
            flood.reach(from);
        }
        ControlFlow::Continue(())
    })?;
    Ok(())
}

/// The distance to the exit from every state that play can reach. It takes four bytes a state.
pub struct Distances {
    space: Space,
    moves: Vec<u32>,
    reachable: Vec<StateId>,
}

impl Distances {
    pub fn of(level: &Level, task: &Task) -> Result<Self, Cancelled> {
        let space = Space::of(level);
        // One more than the distance, so that zero is no route.
        let (mut moves, mut reachable) = (vec![0; space.size()], Vec::new());
        survey(level, &space, task, |id| reachable.push(id), |id, depth| moves[id as usize] = depth + 1)?;
        Ok(Self { space, moves, reachable })
    }

    pub fn from(&self, state: State) -> Option<u32> {
        self.moves[self.space.id(state) as usize].checked_sub(1)
    }

    /// The states that play can reach short of winning or being caught.
    pub fn reachable(&self) -> impl Iterator<Item = State> {
        self.reachable.iter().map(|&id| self.space.state(id))
    }

    /// Whether a player can reach a state that has no route out.
    pub fn has_trap(&self) -> bool {
        self.reachable.iter().any(|&id| self.moves[id as usize] == 0)
    }
}

/// One bit for each state.
struct StateSet(Vec<u64>);

impl StateSet {
    fn new(space: &Space) -> Self {
        Self(vec![0; space.size().div_ceil(64)])
    }

    fn insert(&mut self, id: StateId) {
        self.0[id as usize / 64] |= 1 << (id % 64);
    }

    fn contains(&self, id: StateId) -> bool {
        self.0[id as usize / 64] >> (id % 64) & 1 == 1
    }
}

/// Which of the states that play can reach still have a route out.
pub struct Winnable {
    space: Space,
    states: StateSet,
}

impl Winnable {
    pub fn of(level: &Level, task: &Task) -> Result<Self, Cancelled> {
        let space = Space::of(level);
        let mut states = StateSet::new(&space);
        survey(level, &space, task, |_| {}, |id, _| states.insert(id))?;
        Ok(Self { space, states })
    }

    pub fn contains(&self, state: State) -> bool {
        self.states.contains(self.space.id(state))
    }
}

/// The distance to the exit from each of `states`, without keeping one for every state of the level.
pub fn distances_of<States: Iterator<Item = State>>(
    level: &Level,
    states: impl Fn() -> States,
    task: &Task,
) -> Result<impl Iterator<Item = Option<u32>>, Cancelled> {
    let space = Space::of(level);
    let mut wanted = StateSet::new(&space);
    states().for_each(|state| wanted.insert(space.id(state)));
    let wanted = Ranked::new(wanted);
    let mut found = vec![None; wanted.len];
    let note = |id, depth| {
        if wanted.set.contains(id) {
            found[wanted.rank(id)] = Some(depth);
        }
    };
    survey(level, &space, task, |_| {}, note)?;
    Ok(states().map(move |state| found[wanted.rank(space.id(state))]))
}

/// A set that numbers its members, from 0.
struct Ranked {
    set: StateSet,
    /// How many members come before each word of the set.
    before: Vec<u32>,
    len: usize,
}

impl Ranked {
    fn new(set: StateSet) -> Self {
        let mut len = 0;
        let count = |word: &u64| {
            len += word.count_ones();
            len - word.count_ones()
        };
        Self { before: set.0.iter().map(count).collect(), len: len as usize, set }
    }

    fn rank(&self, id: StateId) -> usize {
        let word = id as usize / 64;
        (self.before[word] + (self.set.0[word] & ((1 << (id % 64)) - 1)).count_ones()) as usize
    }
}
