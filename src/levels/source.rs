//! The three ways to name a generated level.

use jiff::civil::Date;

use super::{BuildError, Built, JourneyLevel, Recipe, Title, daily};
use crate::maze::Task;

/// As text, a source is its level code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    Custom(Recipe),
    Journey(JourneyLevel),
    Daily(Date),
}

impl Source {
    pub fn build(self, task: &Task) -> Result<Built, BuildError> {
        match self {
            Self::Custom(recipe) => recipe.build(task),
            Self::Journey(level) => level.plan().select(),
            Self::Daily(date) => daily::plan(date).select(),
        }
    }

    pub fn title(self) -> Title {
        match self {
            Self::Custom(recipe) => Title::Custom(recipe.size),
            Self::Journey(level) => Title::Numbered(level),
            Self::Daily(date) => Title::Daily(date),
        }
    }

    pub fn journey(self) -> Option<JourneyLevel> {
        match self {
            Self::Journey(level) => Some(level),
            _ => None,
        }
    }
}
