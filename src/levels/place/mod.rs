//! Placing mechanics in a carved maze, one file for each.

mod arrows;
mod bridges;
mod draft;
mod gates;
mod gems;
mod ice;
mod keys;
mod loops;
mod minotaur;
mod portals;
mod rink;

pub use arrows::make_room_for_arrows;
pub use bridges::bridges;
pub use draft::Draft;
pub use gates::gates;
pub use gems::gems;
pub use ice::{ice, icy_corridors};
pub use keys::keys;
pub use loops::loops;
pub use minotaur::minotaur;
pub use portals::portals;

use super::{BuildError, Purpose};

/// Places a mechanic up to `tries` times until it serves its purpose, and then once more regardless.
pub fn with_purpose(
    draft: &mut Draft,
    purpose: Purpose,
    tries: usize,
    mut place: impl FnMut(&mut Draft) -> Result<(), BuildError>,
) -> Result<(), BuildError> {
    for _ in 0..tries {
        let mut trial = draft.clone();
        place(&mut trial)?;
        if purpose.is_served(&trial.level()?) {
            *draft = trial;
            return Ok(());
        }
    }
    place(draft)
}
