//! Prim: grow outward, each time joining a random cell from the edge of the maze.

use crate::maze::{Cancelled, Direction, Random, Task, cells::Cells};

pub fn carve(cells: &mut Cells, random: &mut Random, task: &Task) -> Result<(), Cancelled> {
    let mut cell = cells.at(0, 0);
    cells.visit(cell);
    let mut walls: Vec<(u32, Direction)> = Vec::new();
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
