//! The ways that a code names a level.

use jiff::civil::Date;

use super::{BoardCode, BuildError, Built, JourneyLevel, Recipe, RoadLevel, Title, daily};
use crate::maze::Task;

/// As text, a source is its level code.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    Custom(Recipe),
    /// A long maze, by its number.
    Journey(JourneyLevel),
    Daily(Date),
    /// A small cell board, such as a knot.
    Board(BoardCode),
}

impl Source {
    pub fn build(&self, task: &Task) -> Result<Built, BuildError> {
        match self {
            Self::Custom(recipe) => recipe.build(task),
            Self::Journey(level) => level.plan().select(),
            Self::Daily(date) => daily::plan(*date).select(),
            Self::Board(board) => Ok(board.level().into()),
        }
    }

    pub fn title(&self) -> Title {
        RoadLevel::of(self).map(Title::Road).unwrap_or_else(|| match *self {
            Self::Custom(recipe) => Title::Custom(recipe.form, recipe.size),
            Self::Journey(level) => Title::Numbered(level),
            Self::Daily(date) => Title::Daily(date),
            Self::Board(ref board) => Title::Board(board.size()),
        })
    }

    pub fn journey(&self) -> Option<JourneyLevel> {
        match *self {
            Self::Journey(level) => Some(level),
            _ => None,
        }
    }
}
