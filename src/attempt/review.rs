//! Where a finished route lost its moves.

use crate::{
    maze::{Cancelled, Pos, Task},
    rules::{Compass, Level, Move, State, distances_of, walk},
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
    let states = || std::iter::once(level.start()).chain(walk(level, level.start(), route));
    let distances: Vec<usize> = match Compass::of(level, task)? {
        // Only their differences matter, so they may start from anything large enough.
        Some(compass) => {
            let (mut before, mut distance) = (level.start().at, route.len());
            let after = |state: State| {
                let change = compass.change(level, std::mem::replace(&mut before, state.at), state.at)?;
                distance = distance.checked_add_signed(change)?;
                Some(distance)
            };
            states().map_while(after).collect()
        }
        None => distances_of(level, states, task)?.flatten().map(|moves| moves as usize).collect(),
    };
    let mut turns: Vec<WrongTurn> = Vec::new();
    let mut strayed_from = None;
    for ((index, pair), state) in distances.windows(2).enumerate().zip(states()) {
        let cost = 1 + pair[1] - pair[0];
        if cost > 0 && strayed_from.is_none() {
            strayed_from = Some(pair[0]);
            turns.push(WrongTurn { at: state.at, move_number: index + 1, cost: 0 });
        }
        if let Some(turn) = turns.last_mut() {
            turn.cost += cost;
        }
        strayed_from = strayed_from.filter(|&distance| pair[1] >= distance);
    }
    turns.sort_by_key(|turn| std::cmp::Reverse(turn.cost));
    Ok(turns)
}
