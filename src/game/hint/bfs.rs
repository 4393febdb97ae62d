//! The hint system: searches from the player's tile, and keeps the route true as the player moves.

use bevy::prelude::*;

use super::{Changed, Pace, Phase, Screen, Stage, job::Job, player::Cue, stage::Role};
use crate::{
    attempt::{Change, Guide, Reach},
    maze::{Cancelled, Task},
    rules,
};

/// A search over at most this many states fits in a frame.
const STATES_IN_A_FRAME: usize = 400_000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hint>()
        .add_systems(OnEnter(Screen::Results), |mut hint: ResMut<Hint>| hint.turn_off());
    app.add_systems(Update, (follow, search).chain().run_if(resource_exists::<Stage>).in_set(Phase::Search));
}

#[derive(Resource, Default)]
pub struct Hint {
    reach: Option<Reach>,
    /// Where the rules have the player, which the picture may not have caught up with.
    state: rules::State,
    guide: Option<Guide>,
    job: Option<Job<Result<Option<Guide>, Cancelled>>>,
    is_stale: bool,
    /// Set from being turned on until the route is first drawn.
    is_opening: bool,
    /// Seconds since the route was first drawn.
    pub(super) age: f32,
}

impl Hint {
    /// Answers a press of Hint or Nudge, and says whether help was turned on.
    pub(super) fn toggle(&mut self, reach: Reach) -> bool {
        let turns_on = match (self.reach, reach) {
            (None, _) | (Some(Reach::Nudge), Reach::Hint) => true,
            (Some(Reach::Hint), Reach::Nudge) => return false,
            _ => false,
        };
        *self = Self {
            reach: turns_on.then_some(reach),
            state: self.state,
            is_stale: turns_on,
            is_opening: turns_on,
            ..default()
        };
        turns_on
    }

    pub(super) fn turn_off(&mut self) {
        *self = Self { state: self.state, ..default() };
    }

    pub fn reach(&self) -> Option<Reach> {
        self.reach
    }

    pub fn guide(&self) -> Option<&Guide> {
        self.guide.as_ref()
    }

    /// The search under way, once it has taken long enough to notice.
    pub fn progress(&self) -> Option<&Task> {
        self.job.as_ref().filter(|job| job.seconds() > 0.15).map(Job::task)
    }
}

fn follow(stage: Res<Stage>, mut changes: MessageReader<Changed>, mut hint: ResMut<Hint>) {
    if stage.is_changed() {
        hint.turn_off();
    }
    for Changed(change) in changes.read() {
        let (is_on_route, state) = match change {
            Change::Moved { made, events, state } => {
                (hint.guide.as_mut().is_some_and(|guide| guide.follow(*made, events)), state)
            }
            Change::WalkedBack { state, .. } | Change::Placed { state, .. } => (false, state),
            Change::Refused(_) => continue,
        };
        hint.state = *state;
        let is_spent = hint.guide.as_ref().is_some_and(|guide| !is_on_route || guide.moves_left().is_empty());
        if hint.reach == Some(Reach::Nudge) && is_spent {
            hint.turn_off();
        } else if hint.reach.is_some() && !is_on_route {
            (hint.guide, hint.job, hint.is_stale) = (None, None, true);
        }
    }
}

fn search(stage: Res<Stage>, mut hint: ResMut<Hint>, mut cues: MessageWriter<Cue>, mut pace: ResMut<Pace>) {
    let Some(reach) = hint.reach else { return };
    let mut found = None;
    if hint.is_stale {
        hint.is_stale = false;
        let (puzzle, from) = (stage.puzzle.clone(), hint.state);
        let is_quick = puzzle.level.states() <= STATES_IN_A_FRAME || puzzle.id.journey().is_some();
        let search = move |task: &Task| Guide::search(&puzzle.level, from, reach, task);
        if is_quick { found = Some(search(&Task::default())) } else { hint.job = Some(Job::spawn(search)) }
    }
    if hint.job.is_some() {
        found = Job::poll(&mut hint.job, &mut pace);
    }
    if let Some(Ok(Some(guide))) = found {
        if std::mem::take(&mut hint.is_opening) && stage.role == Role::Played {
            cues.write(Cue::Hinted);
            match reach {
                Reach::Hint => debug!("hint shown moves={}", guide.moves_left().len()),
                Reach::Nudge => debug!("nudge shown moves={}", guide.moves_left().len()),
            }
        }
        hint.guide = Some(guide);
    }
    if hint.guide.is_some() && hint.age < super::draw::HINT_OPENING_SECONDS {
        hint.age += pace.step;
        pace.animate();
    }
}
