//! Portals: pairs of dead ends in the same zone.

use std::collections::HashMap;

use super::Draft;
use crate::{
    levels::{BuildError, Wanted},
    maze::{Random, Tile},
};

/// Enough dead ends to find nine pairs among, however the maze is parted.
const CANDIDATES: usize = 4096;

pub fn portals(draft: &mut Draft, pairs: u8, random: &mut Random) -> Result<(), BuildError> {
    let mut zones = draft.zones();
    let mut unpaired = HashMap::new();
    let mut placed = 0;
    for cell in random.sample(draft.free_dead_ends(), CANDIDATES) {
        let zone = zones.of(draft, cell);
        let Some(twin) = unpaired.remove(&zone) else {
            unpaired.insert(zone, cell);
            continue;
        };
        placed += 1;
        draft.grid.set(cell, Tile::Portal(placed));
        draft.grid.set(twin, Tile::Portal(placed));
        if placed == pairs {
            return Ok(());
        }
    }
    Err(draft.no_room(Wanted::Portals(pairs)))
}
