//! Gates: one-way openings in walls. The maze behind them stays two-way, so they trap nobody.

use super::Draft;
use crate::{
    levels::{BuildError, Wanted},
    maze::{Random, Tile},
};

pub fn gates(draft: &mut Draft, count: u32, random: &mut Random) -> Result<(), BuildError> {
    let mut zones = draft.zones();
    let walls =
        random.sample(draft.inner_sides().filter(|&side| draft.can_open(side, &mut zones)), count as usize);
    if walls.len() < count as usize {
        return Err(draft.no_room(Wanted::Gates(count)));
    }
    for side in walls {
        let arrow = if random.chance(50) { side.way } else { side.way.opposite() };
        draft.grid.set(side.tile(), Tile::Gate(arrow));
    }
    Ok(())
}
