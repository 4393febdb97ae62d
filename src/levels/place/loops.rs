//! Loops: a share of the dead ends is opened into a neighbouring cell.

use super::Draft;
use crate::maze::{Activity, Cancelled, Random, Task, Tile};

pub fn loops(draft: &mut Draft, percent: u8, random: &mut Random, task: &Task) -> Result<(), Cancelled> {
    let is_bare = |cell| matches!(draft.grid.tile(cell), Tile::Floor | Tile::Exit);
    let mut dead_ends: Vec<_> = draft
        .cells()
        .filter(|&cell| is_bare(cell) && draft.is_dead_end(cell))
        .map(|cell| draft.pack(cell))
        .collect();
    let wanted = (dead_ends.len() * usize::from(percent)).div_ceil(100);
    let mut zones = draft.zones();
    let mut opened = 0;
    task.begin(Activity::OpeningLoops, wanted);
    while opened < wanted
        && let Some(cell) = random.take(&mut dead_ends).map(|cell| draft.unpack(cell))
    {
        let ways = draft.lattice().sides_where(cell, |side| draft.can_open(side, &mut zones));
        if draft.is_dead_end(cell) && !ways.is_empty() {
            let side = draft.lattice().side(cell, random.side(ways));
            opened += 1 + usize::from(draft.is_dead_end(side.beyond));
            draft.grid.set(side.doorway, Tile::Floor);
        }
        task.report(opened)?;
    }
    Ok(())
}
