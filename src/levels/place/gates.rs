//! Gates: one-way openings in walls. The maze behind them stays two-way, so they trap nobody.

use super::Draft;
use crate::{
    levels::{BuildError, Wanted},
    maze::{Random, Tile},
};

pub fn gates(draft: &mut Draft, count: u32, random: &mut Random) -> Result<(), BuildError> {
    let mut zones = draft.zones();
    // On a shape, one gate may take the last arrow that another needed, so there are some to spare.
    let sampled = if draft.lattice().is_square() { count as usize } else { 2 * count as usize };
    let walls = draft.inner_sides().filter(|&side| draft.can_open(side, &mut zones));
    let walls = random.sample(walls.map(|side| draft.pack(side.doorway)), sampled);
    let mut missing = count;
    if walls.len() >= count as usize {
        for wall in walls {
            let side = draft.lattice().side_through(draft.unpack(wall));
            if missing > 0 && draft.has_arrows_for(side) {
                let arrow = if random.chance(50) { side.heading } else { side.heading.opposite() };
                draft.grid.set(side.doorway, Tile::Gate(arrow));
                missing -= 1;
            }
        }
    }
    if missing == 0 { Ok(()) } else { Err(draft.no_room(Wanted::Gates(count))) }
}
