//! Which screen is showing.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>();
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Title,
    Journey,
    Daily,
    Custom,
    Open,
    Statistics,
    Settings,
    Controls,
    Help,
    Playing,
    Paused,
    Results,
    Replay,
    Export,
}

impl Screen {
    /// Where Back leads. `in_level` is the menu of the level being played, if there is one.
    pub fn parent(self, in_level: Option<Self>) -> Self {
        match self {
            Self::Controls => Self::Settings,
            Self::Paused => Self::Playing,
            Self::Results => Self::Title,
            _ => in_level.unwrap_or(Self::Title),
        }
    }
    /// Whether the screen is about to change, so that presses should wait for the new one.
    pub fn is_changing(next: &NextState<Self>) -> bool {
        !matches!(next, NextState::Unchanged)
    }
}
