//! Depth-first search: walk on while there is somewhere new, then back up to the last fork.

use crate::maze::{Cancelled, Random, Task, field::Field};

pub fn carve(cells: &mut impl Field, random: &mut Random, task: &Task) -> Result<(), Cancelled> {
    let mut cell = cells.nth(0);
    cells.visit(cell);
    let mut forks: Vec<u32> = Vec::new();
    for carved in 1..cells.count() {
        let mut ways = cells.unvisited_sides(cell);
        while ways.is_empty() {
            cell = forks.pop().expect("an unvisited cell lies beside some fork") as usize;
            ways = cells.unvisited_sides(cell);
        }
        // Pushing and taking back costs less than a branch that the processor cannot predict.
        forks.push(cell as u32);
        forks.truncate(forks.len() - usize::from(!ways.has_several()));
        cell = cells.carve_any(cell, ways, random);
        task.tick(carved)?;
    }
    Ok(())
}
