//! Making levels: recipes and their codes, placing mechanics, knots, the road, the long mazes and the Daily.

mod board_code;
pub mod booklet;
mod build;
mod code;
mod daily;
mod difficulty;
mod ground;
mod journey;
mod knot;
mod outline;
mod place;
mod plan;
mod purpose;
mod recipe;
mod road;
mod source;
mod title;

pub use board_code::BoardCode;
pub use build::{Amount, BuildError, Built, Clash, Wanted};
pub use code::CodeError;
pub use daily::today;
pub use difficulty::Difficulty;
pub use journey::{JourneyLevel, Series};
pub use knot::{Knot, Occasion};
pub use outline::{Outline, Silhouette, Stencil};
pub use purpose::Purpose;
pub use recipe::{Form, Mechanics, Recipe, Seed, Shape};
pub use road::{Chapter, RoadLevel};
pub use source::Source;
pub use title::Title;
