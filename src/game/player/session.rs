//! The player's time in a level: its clock, and its finish.

use bevy::{prelude::*, window::WindowFocused};
use jiff::{Timestamp, civil::Date};

use super::{Ball, Player};
use crate::{
    attempt::Attempt,
    game::{level::generate::Loading, menu::screen::Screen, phase::Phase, saving::records::Records},
    levels::today,
    profile::Finish,
    rules::Route,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, run_clock.run_if(in_state(Screen::Playing)).in_set(Phase::Clock));
    app.add_systems(Update, (pause_on_focus_loss, finish).chain().in_set(Phase::Score));
    app.add_systems(OnEnter(Screen::Title), leave);
}

/// On the player.
#[derive(Component)]
pub struct Session {
    pub finish: Option<Finish>,
    /// Whether the finish beat an earlier one.
    pub is_record: bool,
    /// Whether anything was ever done in this level.
    pub has_input: bool,
    played_on: Date,
    /// A resumed clock waits for the player.
    has_acted: bool,
}

#[derive(Event)]
pub struct LevelFinished {
    pub player: Entity,
    pub finish: Finish,
}

impl Session {
    pub(super) fn new(attempt: &Attempt) -> Self {
        let has_input = !attempt.history().0.is_empty();
        Self { finish: None, is_record: false, has_input, played_on: today(), has_acted: false }
    }

    pub(super) fn note_act(&mut self) {
        (self.has_acted, self.has_input) = (true, true);
    }

    pub fn clock_runs(&self, attempt: &Attempt) -> bool {
        self.has_acted && attempt.clock_runs()
    }

    /// The screen that this level's other screens lead back to.
    pub fn menu(&self) -> Screen {
        if self.finish.is_some() { Screen::Results } else { Screen::Paused }
    }
}

fn run_clock(time: Res<Time<Real>>, loading: Res<Loading>, player: Single<(&mut Ball, &Session)>) {
    let (mut ball, session) = player.into_inner();
    if session.clock_runs(&ball) && !loading.is_busy() {
        ball.tick(time.delta());
    }
}

fn pause_on_focus_loss(
    mut focus: MessageReader<WindowFocused>,
    player: Single<(&Ball, &Session)>,
    (screen, mut next): (Res<State<Screen>>, ResMut<NextState<Screen>>),
) {
    let (ball, session) = *player;
    let has_left = focus.read().last().is_some_and(|focus| !focus.focused);
    if has_left && **screen == Screen::Playing && session.clock_runs(ball) {
        next.set(Screen::Paused);
    }
}

fn finish(
    mut commands: Commands,
    player: Single<(Entity, &Ball, &mut Session)>,
    records: Res<Records>,
    mut next: ResMut<NextState<Screen>>,
) {
    let (player, ball, mut session) = player.into_inner();
    let Some(mut score) = session.finish.is_none().then(|| ball.score()).flatten() else { return };
    let level = ball.puzzle().id.clone();
    let best = records.progress.best(&level);
    score.flawless &= best.is_none();
    let route = Route(ball.moves().to_vec());
    let finish = Finish {
        level,
        at: Timestamp::now(),
        played_on: session.played_on,
        score,
        route,
        pace: ball.pace(),
        occasion: ball.puzzle().title.occasion(),
    };
    session.is_record = best.is_some_and(|best| score.rank() < best.score.rank());
    session.finish = Some(finish.clone());
    commands.trigger(LevelFinished { player, finish });
    next.set(Screen::Results);
}

/// The ball stays as it lies until another level takes this one's place.
fn leave(mut commands: Commands, player: Single<Entity, With<Player>>) {
    commands.entity(*player).remove::<(Player, Session)>();
}
