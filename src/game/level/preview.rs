//! Levels that are only shown: the Custom screen's preview, and the maze behind the title.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Hint, Loading, Pace, Phase, Preferences, Replay, Screen, Stage,
    job::Job,
    stage::{Carve, Role, Stagehand},
};
use crate::{
    attempt::{Puzzle, PuzzleError, Reach},
    formats::Input,
    levels::{Recipe, Seed, Source},
    maze::{Size, Task},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Preview>();
    app.add_systems(
        Update,
        (request, show, solve_backdrop.run_if(resource_exists::<Stage>)).chain().in_set(Phase::Preview),
    );
}

#[derive(Resource, Default)]
pub struct Preview {
    wanted: Option<(Recipe, Role)>,
    job: Option<Job<Result<Puzzle, PuzzleError>>>,
    /// The par of the wanted level, or why it cannot be made.
    pub outcome: Option<Result<usize, String>>,
}

impl Preview {
    pub fn progress(&self) -> Option<&Task> {
        self.job.as_ref().map(Job::task)
    }
}

fn request(
    screen: Res<State<Screen>>,
    preferences: Res<Preferences>,
    loading: Res<Loading>,
    next: Res<NextState<Screen>>,
    mut preview: ResMut<Preview>,
) {
    let backdrop =
        || (Recipe { size: Size::clamped(13, 11), seed: Seed::random(), ..default() }, Role::Backdrop);
    let wanted = match **screen {
        _ if loading.is_busy() || Screen::is_changing(&next) => return preview.job = None,
        Screen::Title => {
            Some(preview.wanted.filter(|(_, role)| *role == Role::Backdrop).unwrap_or_else(backdrop))
        }
        Screen::Custom => Some((preferences.custom.recipe(), Role::Preview)),
        _ => None,
    };
    if wanted != preview.wanted || wanted.is_some() && preview.job.is_none() && preview.outcome.is_none() {
        let job = wanted.map(|(recipe, _)| {
            Job::spawn(move |task| Puzzle::prepare(Input::Generated(Source::Custom(recipe)), task))
        });
        *preview = Preview { wanted, job, outcome: None };
    }
}

fn show(mut preview: ResMut<Preview>, mut stagehand: Stagehand, mut pace: ResMut<Pace>) {
    let Some((result, (_, role))) = Job::poll(&mut preview.job, &mut pace).zip(preview.wanted) else {
        return;
    };
    preview.outcome = Some(result.as_ref().map(Puzzle::par).map_err(ToString::to_string));
    if let Ok(puzzle) = result {
        stagehand.show(Arc::new(puzzle), role, None);
    }
}

/// Once the backdrop is carved it shows its hint and follows it; then another takes its place.
fn solve_backdrop(
    (stage, carve): (Res<Stage>, Res<Carve>),
    preferences: Res<Preferences>,
    (mut preview, mut replay, mut hint): (ResMut<Preview>, ResMut<Replay>, ResMut<Hint>),
    mut pace: ResMut<Pace>,
    mut has_begun: Local<bool>,
) {
    *has_begun &= !stage.is_changed();
    if stage.is_changed() || stage.role != Role::Backdrop || carve.is_running() || preview.outcome.is_none() {
        return;
    }
    if !std::mem::replace(&mut *has_begun, true) {
        hint.toggle(Reach::Hint);
        if !preferences.reduced_motion {
            replay.start(stage.puzzle.best.to_vec(), stage.level().start(), 1.0);
        }
        pace.animate();
    } else if replay.is_over() && !preferences.reduced_motion && pace.until_settled() > 4.0 {
        *preview = default();
        pace.animate();
    }
}
