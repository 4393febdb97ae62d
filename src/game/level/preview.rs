//! Levels that are only shown: the Custom screen's preview, and the maze behind the title.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    CurrentLevel, Role,
    carve::Carve,
    generate::{Loading, start_level},
    spawn_level,
};
use crate::{
    attempt::{Attempt, Puzzle, PuzzleError, Reach},
    formats::Input,
    game::{
        hint::Hint,
        menu::screen::Screen,
        phase::Phase,
        player::{Followed, replay::Replay},
        saving::preferences::Preferences,
        window::redraw::Redraw,
        worker::Worker,
    },
    levels::{Recipe, Seed, Source},
    maze::{Size, Task},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Preview>();
    app.add_systems(Update, (request, show, solve_backdrop).chain().after(start_level).in_set(Phase::Level));
}

#[derive(Resource, Default)]
pub struct Preview {
    wanted: Option<(Recipe, Role)>,
    worker: Worker<Result<Puzzle, PuzzleError>>,
    /// The wanted level, or why it cannot be made.
    pub outcome: Option<Result<Arc<Puzzle>, PuzzleError>>,
}

impl Preview {
    pub fn progress(&self) -> Option<&Task> {
        self.worker.progress(0.0)
    }
}

fn request(
    (screen, next): (Res<State<Screen>>, Res<NextState<Screen>>),
    preferences: Res<Preferences>,
    loading: Res<Loading>,
    mut preview: ResMut<Preview>,
) {
    let backdrop =
        || (Recipe { size: Size::clamped(13, 11), seed: Seed::random(), ..default() }, Role::Backdrop);
    let wanted = match **screen {
        _ if loading.is_busy() || Screen::is_changing(&next) => return preview.worker.cancel(),
        Screen::Title => {
            Some(preview.wanted.filter(|(_, role)| *role == Role::Backdrop).unwrap_or_else(backdrop))
        }
        Screen::Custom => Some((preferences.custom.recipe(), Role::Preview)),
        _ => None,
    };
    if wanted != preview.wanted || !preview.worker.is_busy() && preview.outcome.is_none() {
        (preview.wanted, preview.outcome) = (wanted, None);
        preview.worker.cancel();
        if let Some((recipe, _)) = wanted {
            preview.worker.start(move |task| Puzzle::prepare(Input::Generated(Source::Custom(recipe)), task));
        }
    }
}

fn show(mut commands: Commands, mut preview: ResMut<Preview>, mut redraw: ResMut<Redraw>) {
    let Some((result, (_, role))) = preview.worker.poll(&mut redraw).zip(preview.wanted) else { return };
    if let Ok(puzzle) = preview.outcome.insert(result.map(Arc::new)) {
        commands.queue(spawn_level(Attempt::new(puzzle.clone()), role));
    }
}

/// Once the backdrop is carved it shows its hint and follows it; then another takes its place.
fn solve_backdrop(
    mut commands: Commands,
    level: Single<(&CurrentLevel, &Carve)>,
    ball: Single<(Entity, &mut Hint, Option<&Replay>), With<Followed>>,
    preferences: Res<Preferences>,
    mut preview: ResMut<Preview>,
    mut redraw: ResMut<Redraw>,
) {
    let ((level, carve), (ball, mut hint, replay)) = (*level, ball.into_inner());
    if level.role != Role::Backdrop || carve.is_running() || preview.outcome.is_none() {
        return;
    }
    if hint.reach().is_none() {
        hint.toggle(Reach::Hint);
        if !preferences.reduced_motion {
            commands.entity(ball).insert(Replay::new(level.puzzle.best.clone(), 1.0));
        }
        redraw.animate();
    } else if replay.is_some_and(Replay::is_over)
        && !preferences.reduced_motion
        && redraw.until_settled() > 4.0
    {
        preview.wanted = None;
        redraw.animate();
    }
}
