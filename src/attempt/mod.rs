//! One try at a level: moves, undo, running, hints, medals and the review.

mod act;
mod hint_route;
mod lesson;
mod level_id;
mod medal;
mod play;
mod playthrough;
mod puzzle;
mod review;
pub mod steer;
mod tile_line;
mod tile_list;

pub use act::{Act, History};
pub use hint_route::{HintRoute, Reach};
pub use lesson::Lesson;
pub use level_id::{BOARD_PREFIX, LevelId};
pub use medal::{Help, Medal, Score};
pub use play::{Attempt, Change};
pub use puzzle::{Puzzle, PuzzleError};
pub use review::{WrongTurn, wrong_turns};
pub use tile_line::TileLine;
pub use tile_list::TileList;
