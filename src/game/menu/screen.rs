//! Which screen is showing.

use bevy::prelude::*;

use super::command::MenuCommand;
use crate::game::{phase::Phase, player::session::Session, window::redraw::Redraw};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().add_systems(PreUpdate, navigate.in_set(Phase::Menu));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::VariantArray)]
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
    /// Quitting would lose what the disk has refused.
    Unsaved,
}

impl Screen {
    /// Where Back leads. `in_level` is the menu of the level being played, if there is one.
    fn parent(self, in_level: Option<Self>) -> Self {
        match self {
            Self::Controls => Self::Settings,
            Self::Paused => Self::Playing,
            Self::Results => Self::Title,
            _ => in_level.unwrap_or(Self::Title),
        }
    }

    /// Whether the screen is about to change.
    pub fn is_changing(next: &NextState<Self>) -> bool {
        !matches!(next, NextState::Unchanged)
    }
}

pub(in crate::game) fn navigate(
    mut commands: MessageReader<MenuCommand>,
    screen: Res<State<Screen>>,
    session: Option<Single<&Session>>,
    mut next: ResMut<NextState<Screen>>,
    mut redraw: ResMut<Redraw>,
) {
    for command in commands.read() {
        redraw.animate();
        match *command {
            MenuCommand::Go(screen) => next.set(screen),
            MenuCommand::Back => next.set(screen.parent(session.as_ref().map(|session| session.menu()))),
            MenuCommand::Act(_) if **screen == Screen::Paused => next.set(Screen::Playing),
            _ => {}
        }
    }
}
