//! Aldous-Broder: wander at random, and open the way into each cell on first arrival.

use crate::maze::{Cancelled, Random, Task, cells::Cells};

pub fn carve(cells: &mut Cells, random: &mut Random, task: &Task) -> Result<(), Cancelled> {
    let mut cell = cells.at(0, 0);
    cells.visit(cell);
    let mut carved = 1;
    while carved < cells.count() {
        let way = random.direction(cells.inner_sides(cell));
        if !cells.is_visited(cells.beside(cell, way)) {
            cells.carve(cell, way);
            carved += 1;
        }
        cell = cells.beside(cell, way);
        task.report(carved)?;
    }
    Ok(())
}
