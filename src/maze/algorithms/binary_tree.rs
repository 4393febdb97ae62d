//! Binary tree: open every cell either upward or to the left.

use crate::maze::{Cancelled, Direction, Directions, Random, Task, cells::Cells};

pub fn carve(cells: &mut Cells, random: &mut Random, task: &Task) -> Result<(), Cancelled> {
    for row in 0..cells.height {
        for column in usize::from(row == 0)..cells.width {
            let ways = Directions::matching(|way| match way {
                Direction::Up => row > 0,
                Direction::Left => column > 0,
                Direction::Down | Direction::Right => false,
            });
            cells.open(cells.at(column, row), random.direction(ways));
        }
        task.report(row * cells.width)?;
    }
    Ok(())
}
