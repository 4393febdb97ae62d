//! Eller: one row at a time, join neighbours at random and send every piece down at least once.

use crate::maze::{Cancelled, Direction, Random, Sets, Task, cells::Cells};

pub fn carve(cells: &mut Cells, random: &mut Random, task: &Task) -> Result<(), Cancelled> {
    let width = cells.width;
    let mut pieces = Sets::new(width);
    for row in 0..cells.height {
        let is_last = row + 1 == cells.height;
        for column in 1..width {
            if (is_last || random.chance(50)) && pieces.join(column - 1, column) {
                cells.open(cells.at(column - 1, row), Direction::Right);
            }
        }
        if !is_last {
            pieces = descend(cells, row, &mut pieces, random);
        }
        task.report(row * width)?;
    }
    Ok(())
}

/// Opens ways down from `row`, and returns which columns of the next row they join.
fn descend(cells: &mut Cells, row: usize, pieces: &mut Sets, random: &mut Random) -> Sets {
    let piece_of: Vec<usize> = (0..cells.width).map(|column| pieces.find(column)).collect();
    let mut last_column = vec![0; cells.width];
    for (column, &piece) in piece_of.iter().enumerate() {
        last_column[piece] = column;
    }
    let mut below = Sets::new(cells.width);
    let mut first_way_down = vec![None; cells.width];
    for (column, &piece) in piece_of.iter().enumerate() {
        let is_last_chance = last_column[piece] == column && first_way_down[piece].is_none();
        if is_last_chance || random.chance(35) {
            cells.open(cells.at(column, row), Direction::Down);
            below.join(*first_way_down[piece].get_or_insert(column), column);
        }
    }
    below
}
