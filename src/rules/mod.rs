//! The rules of the game: one `step` function, and one search over it.

mod bare;
mod checks;
mod compass;
mod flood;
mod level;
mod mover;
mod moves;
mod passages;
mod plain;
mod pursuit;
mod search;
mod sight;
mod space;
mod state;
mod step;
mod survey;
mod twists;
mod walls;

pub use bare::tiles_of_route;
pub use checks::LevelError;
pub use compass::Compass;
pub use level::{Level, Marks, counted};
pub use moves::{Move, Route, RouteError};
pub use search::{Search, shortest_route};
pub use sight::visible_from;
pub use state::{Items, State};
pub use step::{Event, Outcome, Step, onward_moves, step, step_watched, tiles_crossed, walk};
pub use survey::{Distances, Winnable, distances_of};
pub use twists::{Gauge, Twists, twists};
