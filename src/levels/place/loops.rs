//! Loops: a share of the dead ends is opened into a neighbouring cell.

use super::draft::{Draft, Side};
use crate::maze::{Activity, Cancelled, Directions, Random, Task, Tile};

pub fn loops(draft: &mut Draft, percent: u8, random: &mut Random, task: &Task) -> Result<(), Cancelled> {
    let is_bare = |cell| matches!(draft.grid.tile(cell), Tile::Floor | Tile::Exit);
    let mut dead_ends: Vec<_> =
        draft.size.cell_tiles().filter(|&cell| is_bare(cell) && draft.is_dead_end(cell)).collect();
    let wanted = (dead_ends.len() * usize::from(percent)).div_ceil(100);
    let mut zones = draft.zones();
    let mut opened = 0;
    task.begin(Activity::OpeningLoops, wanted);
    while opened < wanted
        && let Some(cell) = random.take(&mut dead_ends)
    {
        let ways = Directions::matching(|way| draft.can_open(Side { cell, way }, &mut zones));
        if draft.is_dead_end(cell) && !ways.is_empty() {
            let side = Side { cell, way: random.direction(ways) };
            opened += 1 + usize::from(draft.is_dead_end(side.beyond()));
            draft.grid.set(side.tile(), Tile::Floor);
        }
        task.report(opened)?;
    }
    Ok(())
}
