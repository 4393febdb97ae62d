//! Where a finished route lost its moves.

use super::Puzzle;
use crate::{
    maze::{Cancelled, Pos, Task},
    rules::{Move, distances_of, walk},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongTurn {
    /// The tile that it left the best way from.
    pub at: Pos,
    /// Its place in the route, from 1.
    pub move_number: usize,
    pub cost: usize,
}

/// Every wrong turn of a winning route, costliest first. Together they cost its moves over par.
///
/// A wrong turn starts with a move that brings the exit no nearer, and lasts until the exit is nearer
/// than it was there.
pub fn wrong_turns(puzzle: &Puzzle, route: &[Move], task: &Task) -> Result<Vec<WrongTurn>, Cancelled> {
    let level = &puzzle.level;
    let states = || std::iter::once(level.start()).chain(walk(level, level.start(), route));
    let places = states().map(|state| state.at);
    Ok(match &puzzle.compass {
        Some(compass) => turns_along(compass.distances(level, puzzle.par(), places)),
        None => {
            turns_along(places.zip(distances_of(level, states, task)?.flatten().map(|moves| moves as usize)))
        }
    })
}

/// Takes each place of a route with its distance to the exit.
fn turns_along(mut route: impl Iterator<Item = (Pos, usize)>) -> Vec<WrongTurn> {
    let (mut turns, mut strayed_from) = (Vec::<WrongTurn>::new(), None);
    let mut last = route.next().unwrap_or_default();
    for (move_number, next @ (_, after)) in (1..).zip(route) {
        let (at, before) = std::mem::replace(&mut last, next);
        let cost = 1 + after - before;
        if cost > 0 && strayed_from.is_none() {
            strayed_from = Some(before);
            turns.push(WrongTurn { at, move_number, cost: 0 });
        }
        if let Some(turn) = turns.last_mut() {
            turn.cost += cost;
        }
        strayed_from = strayed_from.filter(|&distance| after >= distance);
    }
    turns.sort_by_key(|turn| std::cmp::Reverse(turn.cost));
    turns
}
