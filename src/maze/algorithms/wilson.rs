//! Wilson: wander from each new cell until the maze is met, and carve the walk without its loops.

use crate::maze::{Cancelled, Random, Task, field::Field};

pub fn carve(cells: &mut impl Field, random: &mut Random, task: &Task) -> Result<(), Cancelled> {
    // Any root gives every maze the same chance; the middle is found soonest.
    cells.visit(cells.middle());
    // Keeping only the last way out of each cell erases the loops.
    let mut way_out = vec![0; cells.slots()];
    let mut walk = Vec::new();
    let mut carved = 0;
    for number in 0..cells.count() {
        let first = cells.nth(number);
        let mut cell = first;
        while !cells.is_visited(cell) {
            way_out[cell] = random.side(cells.inner_sides(cell));
            cell = cells.beside(cell, way_out[cell]);
            task.report(carved)?;
        }
        cell = first;
        while !cells.is_visited(cell) {
            walk.push(cell);
            cell = cells.beside(cell, way_out[cell]);
        }
        carved += walk.len();
        for cell in walk.drain(..).rev() {
            cells.carve_into(cell, way_out[cell]);
        }
    }
    Ok(())
}
