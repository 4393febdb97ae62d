//! Where a finished route lost its moves.

use crate::{
    maze::{Cancelled, Pos, Task},
    rules::{Level, Move, distances_of, walk},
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
pub fn wrong_turns(level: &Level, route: &[Move], task: &Task) -> Result<Vec<WrongTurn>, Cancelled> {
    let states: Vec<_> = std::iter::once(level.start()).chain(walk(level, level.start(), route)).collect();
    let distances: Vec<usize> =
        distances_of(level, &states, task)?.into_iter().flatten().map(|moves| moves as usize).collect();
    let mut turns: Vec<WrongTurn> = Vec::new();
    let mut strayed_from = None;
    for (index, pair) in distances.windows(2).enumerate() {
        let cost = 1 + pair[1] - pair[0];
        if cost > 0 && strayed_from.is_none() {
            strayed_from = Some(pair[0]);
            turns.push(WrongTurn { at: states[index].at, move_number: index + 1, cost: 0 });
        }
        if let Some(turn) = turns.last_mut() {
            turn.cost += cost;
        }
        strayed_from = strayed_from.filter(|&distance| pair[1] >= distance);
    }
    turns.sort_by_key(|turn| std::cmp::Reverse(turn.cost));
    Ok(turns)
}
