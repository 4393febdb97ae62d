//! Kruskal: take the walls in random order, and open each that parts two unjoined pieces.

use crate::maze::{
    Activity, Cancelled, Random, Sets, Task,
    field::{Field, SIDES},
};

pub fn carve(cells: &mut impl Field, random: &mut Random, task: &Task) -> Result<(), Cancelled> {
    // A wall is its cell and its side in one number, which halves the largest list in the program.
    let mut walls = Vec::with_capacity(2 * cells.count());
    for cell in (0..cells.count()).map(|number| cells.nth(number)) {
        let inner = cells.inner_sides(cell);
        let onward = (0..SIDES as u8)
            .rev()
            .filter(|&side| inner.0 >> side & 1 == 1 && cells.beside(cell, side) > cell);
        walls.extend(onward.map(|side| (SIDES * cell + usize::from(side)) as u32));
    }
    cells.forget_order();
    // Shuffling first lets the processor fetch the walls' cells ahead of time.
    task.begin(Activity::Shuffling, walls.len());
    for placed in 1..walls.len() {
        walls.swap(placed, random.below(placed + 1));
        task.tick(placed)?;
    }
    task.begin(Activity::Carving, walls.len());
    let mut pieces = Sets::new(cells.slots());
    for (tried, wall) in walls.into_iter().enumerate() {
        let (cell, way) = (wall as usize / SIDES, (wall as usize % SIDES) as u8);
        if pieces.join(cell, cells.beside(cell, way)) {
            cells.carve(cell, way);
        }
        task.tick(tried)?;
    }
    Ok(())
}
