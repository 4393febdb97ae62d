//! Gems: in dead ends where there are enough, else in any free cell.

use super::Draft;
use crate::{
    levels::{BuildError, Wanted},
    maze::{Random, Tile},
};

pub fn gems(draft: &mut Draft, wanted: u8, random: &mut Random) -> Result<(), BuildError> {
    let count = usize::from(wanted);
    // With no dead ends to spare, every try would give the same level.
    let mut cells = random.sample(draft.free_dead_ends(), 2 * count);
    if cells.len() < 2 * count {
        cells = random.sample(draft.free_cells(), count);
    }
    if cells.len() < count {
        return Err(draft.no_room(Wanted::Gems(wanted)));
    }
    for &cell in &cells[..count] {
        draft.grid.set(cell, Tile::Gem);
    }
    Ok(())
}
