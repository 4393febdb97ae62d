//! Aldous-Broder: wander at random, and open the way into each cell on first arrival.

use crate::maze::{Cancelled, Random, Task, field::Field};

pub fn carve(cells: &mut impl Field, random: &mut Random, task: &Task) -> Result<(), Cancelled> {
    let mut cell = cells.nth(0);
    cells.visit(cell);
    let mut carved = 1;
    while carved < cells.count() {
        let way = random.side(cells.inner_sides(cell));
        if !cells.is_visited(cells.beside(cell, way)) {
            cells.carve(cell, way);
            carved += 1;
        }
        cell = cells.beside(cell, way);
        task.report(carved)?;
    }
    Ok(())
}
