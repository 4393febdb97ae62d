//! Plays a list of moves on the stage: a finished attempt, the best route, or the title's backdrop.

use bevy::prelude::*;

use super::{Changed, Choice, Pace, Phase, Preferences, Screen, Sitting, Stage, stage::Role};
use crate::{
    attempt::Change,
    rules::{self, Move, step_watched},
};

/// The pause after the last move, in seconds.
const LINGER: f32 = 1.2;
/// A longer route is sped up to last this many seconds.
const LONGEST: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Replay>().add_systems(OnExit(Screen::Replay), put_back);
    let systems = (begin.run_if(resource_exists::<Sitting>), advance.run_if(resource_exists::<Stage>));
    app.add_systems(Update, systems.chain().in_set(Phase::Replay));
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Watch {
    #[default]
    Attempt,
    Best,
}

#[derive(Resource, Default)]
pub struct Replay {
    pub watching: Watch,
    pub moves: Vec<Move>,
    pub made: usize,
    state: rules::State,
    /// Seconds until the next move.
    wait: f32,
}

impl Replay {
    pub(super) fn start(&mut self, moves: Vec<Move>, state: rules::State, wait: f32) {
        *self = Self { moves, made: 0, state, wait, watching: self.watching };
    }

    pub(super) fn is_over(&self) -> bool {
        self.made == self.moves.len() && self.wait <= 0.0
    }
}

fn begin(
    mut choices: MessageReader<Choice>,
    sitting: Res<Sitting>,
    mut replay: ResMut<Replay>,
    mut changes: MessageWriter<Changed>,
    mut next: ResMut<NextState<Screen>>,
) {
    for choice in choices.read() {
        let &Choice::Watch(watch) = choice else { continue };
        let (attempt, state) = (&sitting.attempt, sitting.attempt.level().start());
        replay.watching = watch;
        replay.start(
            if watch == Watch::Best { attempt.puzzle().best.to_vec() } else { attempt.moves().to_vec() },
            state,
            0.6,
        );
        changes.write(Changed(Change::Placed { footsteps: vec![state.at], state }));
        next.set(Screen::Replay);
    }
}

fn advance(
    stage: Res<Stage>,
    (screen, mut next): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    preferences: Res<Preferences>,
    mut replay: ResMut<Replay>,
    mut changes: MessageWriter<Changed>,
    mut pace: ResMut<Pace>,
) {
    if stage.is_changed() {
        *replay = default();
    }
    let is_backdrop = stage.role == Role::Backdrop && **screen == Screen::Title && pace.until_settled() > 1.0;
    if replay.is_over() || !is_backdrop && **screen != Screen::Replay {
        return;
    }
    let level = stage.level();
    // Each move of a puzzle wants a moment to be seen.
    let speed = if level.has_one_way_moves() { 5.0 } else { preferences.walking_speed as f32 };
    let speed = speed.max(replay.moves.len() as f32 / LONGEST);
    replay.wait -= pace.step;
    while replay.wait <= 0.0
        && let Some(&made) = replay.moves.get(replay.made)
    {
        let mut events = Vec::new();
        replay.state = step_watched(level, replay.state, made, |event| events.push(event))
            .map_or(replay.state, |step| step.state);
        changes.write(Changed(Change::Moved { made, events, state: replay.state }));
        replay.made += 1;
        replay.wait += if replay.made == replay.moves.len() { LINGER } else { 1.0 / speed };
    }
    if replay.is_over() && **screen == Screen::Replay {
        next.set(Screen::Results);
    }
    pace.animate();
}

fn put_back(sitting: Option<Res<Sitting>>, mut replay: ResMut<Replay>, mut changes: MessageWriter<Changed>) {
    *replay = default();
    changes.write_batch(sitting.map(|sitting| Changed(sitting.attempt.placement())));
}
