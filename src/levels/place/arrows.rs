//! Mends the few cells of a shape whose passages cannot each have an arrow of their own.

use super::Draft;
use crate::{
    levels::{BuildError, Wanted},
    maze::{Random, Tile},
};

const MOST_ROUNDS: usize = 100;

/// Closes passages of such cells, and joins the parts up again elsewhere. The maze stays perfect.
pub fn make_room_for_arrows(draft: &mut Draft, random: &mut Random) -> Result<(), BuildError> {
    let board = draft.lattice();
    for _ in 0..MOST_ROUNDS {
        let mut parts = 1;
        for cell in draft.cells() {
            // Any two passages find their arrows.
            while draft.open_sides(cell).count() > 2 && board.arrows(cell, draft.open_sides(cell)).is_none() {
                draft.grid.set(board.side(cell, random.side(draft.open_sides(cell))).doorway, Tile::Wall);
                parts += 1;
            }
        }
        if parts == 1 {
            return Ok(());
        }
        let mut joined = draft.lone_cells();
        for side in draft.inner_sides().filter(|side| !draft.grid.is_wall(side.doorway)) {
            draft.join(&mut joined, side);
        }
        // A part that no wall can join as it is gets joined regardless, for the next round to mend.
        for is_forced in [false, true] {
            for side in draft.inner_sides() {
                let [near, far] = [side.from, side.beyond].map(|cell| joined.find(draft.cell_number(cell)));
                let is_inside = !draft.grid.is_wall(side.from) && !draft.grid.is_wall(side.beyond);
                if near != far && is_inside && (is_forced || draft.has_arrows_for(side)) {
                    joined.join(near, far);
                    draft.grid.set(side.doorway, Tile::Floor);
                }
            }
        }
    }
    Err(draft.no_room(Wanted::Level))
}
