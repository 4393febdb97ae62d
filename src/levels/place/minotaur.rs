//! The Minotaur: somewhere that leaves the level winnable and, if possible, makes it a puzzle.

use super::Draft;
use crate::{
    levels::{BuildError, Purpose, Wanted},
    maze::{Random, Task},
    rules::shortest_route,
};

const PLACES_TO_TRY: usize = 12;

pub fn minotaur(draft: &mut Draft, random: &mut Random, task: &Task) -> Result<(), BuildError> {
    let mut longest = None;
    for cell in random.sample(draft.free_cells(), PLACES_TO_TRY) {
        draft.marks.minotaur = Some(cell);
        let level = draft.level()?;
        let Some(route) = shortest_route(&level, level.start(), task)? else { continue };
        if Purpose::Minotaur.is_served_by(&level, &route) {
            return Ok(());
        }
        longest = longest.max(Some((route.len(), cell)));
    }
    let (_, cell) = longest.ok_or_else(|| draft.no_room(Wanted::Minotaur))?;
    draft.marks.minotaur = Some(cell);
    Ok(())
}
