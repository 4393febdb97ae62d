//! The attempt being played: its clock, and its finish.

use bevy::{prelude::*, window::WindowFocused};
use jiff::{Timestamp, civil::Date};

use super::{InputState, Loading, Phase, Presses, Records, Screen, autosave::Saver};
use crate::{
    attempt::{Act, Attempt, Change},
    levels::today,
    profile::Finish,
    rules::Route,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Changed>();
    let playing = || in_state(Screen::Playing).and_then(resource_exists::<Sitting>);
    app.add_systems(PreUpdate, run_clock.run_if(playing()).before(Phase::Gather));
    app.add_systems(Update, (pause_on_focus_loss, finish).chain().run_if(playing()).in_set(Phase::Score));
    app.add_systems(OnEnter(Screen::Title), leave);
}

/// What happened to the position. Sprites, sound and the hint follow these, and decide no rule.
#[derive(Message, Clone, Debug)]
pub struct Changed(pub Change);

#[derive(Resource)]
pub struct Sitting {
    pub attempt: Attempt,
    pub finish: Option<Finish>,
    /// Whether the finish beat an earlier one.
    pub is_record: bool,
    /// How much of the attempt's history has gone to the saver.
    pub(super) saved: usize,
    played_on: Date,
    /// A resumed clock waits for the player.
    has_acted: bool,
}

impl Sitting {
    pub fn new(attempt: Attempt) -> Self {
        Self {
            saved: attempt.history().0.len(),
            attempt,
            finish: None,
            is_record: false,
            played_on: today(),
            has_acted: false,
        }
    }

    pub(super) fn act(&mut self, act: Act, changes: &mut MessageWriter<Changed>) -> bool {
        self.has_acted = true;
        let change = self.attempt.act(act);
        let is_done = !matches!(change, None | Some(Change::Refused(_)));
        changes.write_batch(change.map(Changed));
        is_done
    }

    pub fn clock_runs(&self) -> bool {
        self.has_acted && self.attempt.clock_runs()
    }

    /// Whether anything was ever done in this level.
    pub fn has_input(&self) -> bool {
        self.has_acted || !self.attempt.history().0.is_empty()
    }

    /// The screen that this level's other screens lead back to.
    pub fn menu(&self) -> Screen {
        if self.finish.is_some() { Screen::Results } else { Screen::Paused }
    }
}

fn run_clock(time: Res<Time<Real>>, loading: Res<Loading>, mut sitting: ResMut<Sitting>) {
    if sitting.clock_runs() && !loading.is_busy() {
        sitting.attempt.tick(time.delta());
    }
}

fn pause_on_focus_loss(
    mut focus: MessageReader<WindowFocused>,
    sitting: Res<Sitting>,
    mut next: ResMut<NextState<Screen>>,
) {
    if focus.read().last().is_some_and(|focus| !focus.focused) && sitting.clock_runs() {
        next.set(Screen::Paused);
    }
}

fn finish(
    mut sitting: ResMut<Sitting>,
    mut records: ResMut<Records>,
    saver: Res<Saver>,
    mut presses: ResMut<Presses>,
    mut input: ResMut<InputState>,
    mut next: ResMut<NextState<Screen>>,
) {
    let Some(mut score) = sitting.attempt.score().filter(|_| sitting.finish.is_none()) else { return };
    let level = sitting.attempt.puzzle().id;
    let is_first = records.progress.first(level).is_none();
    score.flawless &= is_first;
    let route = Route(sitting.attempt.moves().to_vec());
    let finish = Finish { level, at: Timestamp::now(), played_on: sitting.played_on, score, route };
    records.finish(finish.clone());
    sitting.is_record = !is_first && records.progress.best(level) == Some(&finish);
    sitting.finish = Some(finish.clone());
    saver.run(move |store| {
        let saved = store.save_finish(&finish);
        debug!("level finished moves={} par={} hints={}", score.moves, score.par, score.help.hints);
        saved
    });
    presses.retain(|press| press.action.is_none());
    input.forget_holds();
    next.set(Screen::Results);
}

fn leave(
    mut commands: Commands,
    sitting: Option<ResMut<Sitting>>,
    mut records: ResMut<Records>,
    saver: Res<Saver>,
) {
    if let Some(mut sitting) = sitting {
        records.park(&mut sitting, &saver);
        commands.remove_resource::<Sitting>();
    }
}
