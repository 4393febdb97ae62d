//! Making levels: recipes and their codes, placing mechanics, measuring, the Journey and the Daily.

mod build;
mod code;
mod daily;
mod difficulty;
mod journey;
mod place;
mod plan;
mod purpose;
mod recipe;
mod source;
mod title;

pub use build::{Amount, BuildError, Built, Wanted};
pub use code::CodeError;
pub use daily::today;
pub use difficulty::Difficulty;
pub use journey::{Chapter, JourneyLevel};
pub use purpose::Purpose;
pub use recipe::{Mechanics, Recipe, Seed};
pub use source::Source;
pub use title::Title;
