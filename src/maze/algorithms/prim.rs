//! Prim: grow outward, each time joining a random cell from the edge of the maze.

use crate::maze::{Cancelled, Random, Task, field::Field};

pub fn carve(cells: &mut impl Field, random: &mut Random, task: &Task) -> Result<(), Cancelled> {
    let mut cell = cells.nth(0);
    cells.visit(cell);
    let mut walls: Vec<(u32, u8)> = Vec::new();
    for carved in 1..cells.count() {
        walls.extend(cells.unvisited_sides(cell).map(|way| (cell as u32, way)));
        while let Some((from, way)) = random.take(&mut walls) {
            if !cells.is_visited(cells.beside(from as usize, way)) {
                cell = cells.carve(from as usize, way);
                break;
            }
        }
        task.tick(carved)?;
    }
    Ok(())
}
