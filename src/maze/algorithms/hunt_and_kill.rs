//! Hunt and kill: walk until stuck, then start again from the first cell not yet visited.

use crate::maze::{Cancelled, Random, Task, cells::Cells};

pub fn carve(cells: &mut Cells, random: &mut Random, task: &Task) -> Result<(), Cancelled> {
    let mut cell = cells.at(0, 0);
    cells.visit(cell);
    // Every cell before this one is visited, so the hunt never goes back.
    let mut hunted = cell;
    for carved in 1..cells.count() {
        let ways = cells.unvisited_sides(cell);
        cell = if ways.is_empty() {
            while cells.is_visited(hunted) {
                hunted += 1;
            }
            let way = random.direction(cells.visited_sides(hunted));
            cells.carve(cells.beside(hunted, way), way.opposite())
        } else {
            cells.carve(cell, random.direction(ways))
        };
        task.tick(carved)?;
    }
    Ok(())
}
