//! Kruskal: take the walls in random order, and open each that parts two unjoined pieces.

use crate::maze::{Activity, Cancelled, Direction, Random, Sets, Task, cells::Cells};

const SIDES: [Direction; 2] = [Direction::Right, Direction::Down];

pub fn carve(cells: &mut Cells, random: &mut Random, task: &Task) -> Result<(), Cancelled> {
    // A wall is twice its cell plus its side, which halves the largest list in the program.
    let mut walls = Vec::with_capacity(2 * cells.count());
    for cell in (0..cells.count()).map(|number| cells.nth(number)) {
        let inner = cells.inner_sides(cell);
        walls.extend((0..2).filter(|&side| inner.contains(SIDES[side])).map(|side| (2 * cell + side) as u32));
    }
    // Shuffling first lets the processor fetch the walls' cells ahead of time.
    task.begin(Activity::Shuffling, walls.len());
    for placed in 1..walls.len() {
        walls.swap(placed, random.below(placed + 1));
        task.tick(placed)?;
    }
    task.begin(Activity::Carving, walls.len());
    let mut pieces = Sets::new(cells.slots());
    for (tried, wall) in walls.into_iter().enumerate() {
        let (cell, way) = (wall as usize / 2, SIDES[wall as usize % 2]);
        if pieces.join(cell, cells.beside(cell, way)) {
            cells.carve(cell, way);
        }
        task.tick(tried)?;
    }
    Ok(())
}
