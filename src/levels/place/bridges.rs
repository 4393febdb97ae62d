//! Bridges: a second passage crosses a straight one, and the loop that this makes is cut elsewhere.

use super::Draft;
use crate::{
    levels::{BuildError, Wanted},
    maze::{Board, Direction, Directions, Pos, Random, SideSet, Tile},
};

pub fn bridges(draft: &mut Draft, percent: u8, random: &mut Random) -> Result<(), BuildError> {
    let straights = [Direction::Up, Direction::Left]
        .map(|way| SideSet(Directions::only(way).0 | Directions::only(way.opposite()).0));
    // A bridge needs ground on all four sides.
    let has_ground = |draft: &Draft, cell: Pos| {
        Board::Cells
            .sides(cell)
            .all(|side| !matches!(draft.grid.tile(side.beyond), Tile::Wall | Tile::Bridge))
    };
    let mut sites: Vec<_> = draft
        .free_cells()
        .filter(|&cell| straights.contains(&draft.open_sides(cell)) && has_ground(draft, cell))
        .map(|cell| draft.pack(cell))
        .collect();
    let wanted = (sites.len() * usize::from(percent)).div_ceil(100);
    let (mut joined, mut built) = (draft.lone_cells(), 0);
    while built < wanted
        && let Some(cell) = random.take(&mut sites).map(|cell| draft.unpack(cell))
    {
        let [up, down, left, right] =
            Direction::ALL.map(|way| joined.find(draft.cell_number(cell.toward(way).toward(way))));
        let closes_a_loop = up == down || left == right || [[up, down], [down, up]].contains(&[left, right]);
        if has_ground(draft, cell) && !closes_a_loop {
            joined.join(up, down);
            joined.join(left, right);
            draft.grid.set(cell, Tile::Bridge);
            Board::Cells.sides(cell).for_each(|side| draft.grid.set(side.doorway, Tile::Floor));
            built += 1;
        }
    }
    drop(sites);
    // The old passages join everything still. In random order, each is kept unless it closes a loop.
    let is_old = |pos: Pos| !matches!(draft.grid.tile(pos), Tile::Wall | Tile::Bridge);
    let old =
        draft.inner_sides().filter(|side| [side.from, side.doorway, side.beyond].into_iter().all(is_old));
    let mut doorways: Vec<_> = old.map(|side| draft.pack(side.doorway)).collect();
    while let Some(doorway) = random.take(&mut doorways).map(|doorway| draft.unpack(doorway)) {
        let [near, far] = Board::Cells.ends(doorway).map(|cell| draft.cell_number(cell));
        if !joined.join(near, far) {
            draft.grid.set(doorway, Tile::Wall);
        }
    }
    if built == 0 { Err(draft.no_room(Wanted::Bridges)) } else { Ok(()) }
}
