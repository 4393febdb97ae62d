//! Sidewinder: carve each row in runs, and open one way up from every run.

use crate::maze::{Cancelled, Direction, Random, Task, cells::Cells};

pub fn carve(cells: &mut Cells, random: &mut Random, task: &Task) -> Result<(), Cancelled> {
    for row in 0..cells.height {
        let mut run_start = 0;
        for column in 0..cells.width {
            if column + 1 < cells.width && (row == 0 || random.chance(50)) {
                cells.open(cells.at(column, row), Direction::Right);
            } else if row > 0 {
                let way_up = run_start + random.below(column + 1 - run_start);
                cells.open(cells.at(way_up, row), Direction::Up);
                run_start = column + 1;
            }
        }
        task.report(row * cells.width)?;
    }
    Ok(())
}
