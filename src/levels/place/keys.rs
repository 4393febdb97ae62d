//! Keys and doors: each door bars the route, and its key lies deep in a branch before it.

use super::Draft;
use crate::{
    levels::{BuildError, Wanted},
    maze::{Lock, Pos, Random, Task, Tile},
};

/// The far end of a side branch.
#[derive(Clone, Copy)]
struct Branch {
    /// How far along the route it leaves.
    fork: usize,
    depth: u32,
    tip: Pos,
}

pub fn keys(draft: &mut Draft, count: u8, random: &mut Random, task: &Task) -> Result<(), BuildError> {
    let route = draft.route_tiles(task)?;
    let branches = branches(draft, &route);
    let count = usize::from(count);
    let no_room = draft.no_room(Wanted::Keys(count as u8));

    // Each key takes the deepest branch of its own stretch of the route.
    let stretch =
        |number: usize| &branches[number * branches.len() / count..(number + 1) * branches.len() / count];
    let deepest = (0..count).map(|number| stretch(number).iter().copied().max_by_key(|branch| branch.depth));
    let chosen: Vec<Branch> = deepest.collect::<Option<_>>().ok_or(no_room.clone())?;

    for (number, (branch, lock)) in chosen.iter().zip(Lock::ALL).enumerate() {
        let next_fork = chosen.get(number + 1).map_or(route.len(), |next| next.fork);
        let doorways: Vec<Pos> =
            route[branch.fork..next_fork].iter().copied().filter(|&pos| can_hold_door(draft, pos)).collect();
        // A door far from its key's turning asks the player to look ahead.
        let door = random.pick(&doorways[doorways.len() / 2..]).ok_or(no_room.clone())?;
        draft.grid.set(door, Tile::Door(lock));
        draft.grid.set(branch.tip, Tile::Key(lock));
    }
    draft.is_parted = true;
    Ok(())
}

/// A door goes between two cells, in a passage with no ice at either end.
fn can_hold_door(draft: &Draft, pos: Pos) -> bool {
    let board = draft.lattice();
    let mut ends = board.touching(pos).map(|end| draft.grid.tile(end)).filter(|&tile| tile != Tile::Wall);
    !board.is_place(pos)
        && board.ends(pos).into_iter().all(|end| board.is_place(end))
        && draft.is_free(pos)
        && ends.clone().count() == 2
        && ends.all(|tile| tile != Tile::Ice)
}

/// The deepest dead end off each tile of the route that has one, in the route's order.
fn branches(draft: &Draft, route: &[Pos]) -> Vec<Branch> {
    let grid = &draft.grid;
    let mut walked = vec![false; grid.glyphs().len()];
    for &pos in route {
        walked[grid.index(pos)] = true;
    }
    let is_tip = |pos| draft.lattice().touching(pos).filter(|&next| !grid.is_wall(next)).nth(1).is_none();
    let mut branches = Vec::new();
    let mut ahead = Vec::new();
    for (fork, &pos) in route.iter().enumerate().filter(|&(_, &pos)| grid.tile(pos) == Tile::Floor) {
        let mut deepest: Option<Branch> = None;
        ahead.push((pos, 0));
        while let Some((tip, depth)) = ahead.pop() {
            if depth > deepest.map_or(0, |branch| branch.depth) && is_tip(tip) {
                deepest = Some(Branch { fork, depth, tip });
            }
            for next in draft.lattice().touching(tip).filter(|&next| draft.is_free(next)) {
                if !std::mem::replace(&mut walked[grid.index(next)], true) {
                    ahead.push((next, depth + 1));
                }
            }
        }
        branches.extend(deepest);
    }
    branches
}
