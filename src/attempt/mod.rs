//! One try at a level: moves, undo, running, hints, medals and the review.

mod act;
mod guide;
mod level_id;
mod medal;
mod play;
mod puzzle;
mod review;
pub mod steer;
mod track;
mod trial;

pub use act::{Act, History};
pub use guide::{Guide, Reach};
pub use level_id::LevelId;
pub use medal::{Help, Medal, Score};
pub use play::{Attempt, Change};
pub use puzzle::{Puzzle, PuzzleError};
pub use review::{WrongTurn, wrong_turns};
pub use track::Track;
