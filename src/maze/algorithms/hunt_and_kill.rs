//! Hunt and kill: walk until stuck, then start again from the first cell not yet visited.

use crate::maze::{Cancelled, Random, SideSet, Task, field::Field};

pub fn carve(cells: &mut impl Field, random: &mut Random, task: &Task) -> Result<(), Cancelled> {
    let mut cell = cells.nth(0);
    cells.visit(cell);
    // Every cell before this one is visited, so the hunt never goes back.
    let mut hunted = 0;
    for carved in 1..cells.count() {
        let ways = cells.unvisited_sides(cell);
        cell = if ways.is_empty() {
            while cells.is_visited(cells.nth(hunted)) {
                hunted += 1;
            }
            let found = cells.nth(hunted);
            let visited = SideSet(cells.inner_sides(found).0 & !cells.unvisited_sides(found).0);
            cells.carve_into(found, random.side(visited))
        } else {
            cells.carve_any(cell, ways, random)
        };
        task.tick(carved)?;
    }
    Ok(())
}
