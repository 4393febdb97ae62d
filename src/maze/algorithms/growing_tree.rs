//! Growing tree: mostly extend the newest cell, and now and then a random one.

use crate::maze::{Cancelled, Random, Task, field::Field};

const NEWEST_PERCENT: usize = 75;

pub fn carve(cells: &mut impl Field, random: &mut Random, task: &Task) -> Result<(), Cancelled> {
    let mut growing = vec![cells.nth(0)];
    cells.visit(growing[0]);
    let mut carved = 1;
    while carved < cells.count() {
        let chosen =
            if random.chance(NEWEST_PERCENT) { growing.len() - 1 } else { random.below(growing.len()) };
        let ways = cells.unvisited_sides(growing[chosen]);
        if ways.is_empty() {
            growing.swap_remove(chosen);
        } else {
            growing.push(cells.carve_any(growing[chosen], ways, random));
            carved += 1;
            task.tick(carved)?;
        }
    }
    Ok(())
}
