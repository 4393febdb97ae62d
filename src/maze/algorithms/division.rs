//! Recursive division: split an open room with a wall that has one gap, then split both halves.

use std::ops::Range;

use crate::maze::{Cancelled, Direction, Random, Task, cells::Cells};

pub fn carve(cells: &mut Cells, random: &mut Random, task: &Task) -> Result<(), Cancelled> {
    cells.open_all();
    let mut rooms: Vec<[Range<usize>; 2]> = vec![[0..cells.width, 0..cells.height]];
    let mut finished = 0;
    while let Some(room) = rooms.pop() {
        let [width, height] = [room[0].len(), room[1].len()];
        if width == 1 || height == 1 {
            finished += width * height;
            task.report(finished)?;
            continue;
        }
        let split = if width == height { random.below(2) } else { usize::from(height > width) };
        let (across, along) = (room[split].clone(), room[1 - split].clone());
        let before_wall = across.start + random.below(across.len() - 1);
        let gap = along.start + random.below(along.len());
        for place in along.filter(|&place| place != gap) {
            match split {
                0 => cells.build_wall(cells.at(before_wall, place), Direction::Right),
                _ => cells.build_wall(cells.at(place, before_wall), Direction::Down),
            }
        }
        for part in [before_wall + 1..across.end, across.start..before_wall + 1] {
            let mut half = room.clone();
            half[split] = part;
            rooms.push(half);
        }
    }
    Ok(())
}
