//! Levels that are only shown: the previews beside Custom and the Daily, and the maze behind the title.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    CurrentLevel, Role,
    carve::Carve,
    generate::{Loading, start_level},
    loader::Request,
    spawn_level,
};
use crate::{
    attempt::{Attempt, LevelId, Puzzle, PuzzleError, Reach},
    formats::Input,
    game::{
        hint::Hint,
        menu::screen::Screen,
        phase::Phase,
        player::{Followed, replay::Replay},
        saving::{preferences::Preferences, records::Records},
        window::redraw::Redraw,
        worker::Worker,
    },
    levels::{Form, Occasion, Recipe, Seed, Shape, booklet::Kind, today},
    maze::{Size, Task},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Preview>();
    app.add_systems(Update, (request, show, solve_backdrop).chain().after(start_level).in_set(Phase::Level));
}

#[derive(Resource, Default)]
pub struct Preview {
    wanted: Option<(Input, Role)>,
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
    (preferences, records): (Res<Preferences>, Res<Records>),
    loading: Res<Loading>,
    mut preview: ResMut<Preview>,
) {
    let backdrop = || {
        let form = Form { shape: Shape::Rings, ..default() };
        (
            Input::from(Kind::Maze(Recipe {
                size: Size::clamped(8, 8),
                seed: Seed::random(),
                form,
                ..default()
            })),
            Role::Backdrop,
        )
    };
    let wanted = match **screen {
        _ if loading.is_busy() || Screen::is_changing(&next) => return preview.worker.cancel(),
        Screen::Title => {
            Some(preview.wanted.clone().filter(|(_, role)| *role == Role::Backdrop).unwrap_or_else(backdrop))
        }
        Screen::Custom => Some((preferences.custom.kind().into(), Role::Preview)),
        Screen::Daily => {
            let occasion = Occasion::Daily(today());
            let played = match records.knot(occasion) {
                Request::Knot(_, Some(LevelId::Coded(source))) => Some(Input::Generated(source)),
                _ => None,
            };
            Some((played.unwrap_or(Input::Knot(occasion.knot())), Role::Preview))
        }
        _ => None,
    };
    if wanted != preview.wanted || !preview.worker.is_busy() && preview.outcome.is_none() {
        (preview.wanted, preview.outcome) = (wanted.clone(), None);
        preview.worker.cancel();
        if let Some((input, _)) = wanted {
            preview.worker.start(move |task| Puzzle::prepare(input, task));
        }
    }
}

fn show(mut commands: Commands, mut preview: ResMut<Preview>, mut redraw: ResMut<Redraw>) {
    let Some((result, role)) =
        preview.worker.poll(&mut redraw).zip(preview.wanted.as_ref().map(|wanted| wanted.1))
    else {
        return;
    };
    if let Ok(puzzle) = preview.outcome.insert(result.map(Arc::new)) {
        commands.queue(spawn_level(Attempt::new(puzzle.clone()), role));
    }
}

/// Once the backdrop is carved its ball rolls to the exit, and then another takes its place. With reduced
/// motion it only shows its hint.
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
    if preferences.reduced_motion && hint.reach().is_none() {
        hint.toggle(Reach::Hint);
        redraw.animate();
    } else if !preferences.reduced_motion && replay.is_none() {
        commands.entity(ball).insert(Replay::new(level.puzzle.best.clone(), 0.4));
        redraw.animate();
    } else if replay.is_some_and(Replay::is_over)
        && !preferences.reduced_motion
        && redraw.until_settled() > 4.0
    {
        preview.wanted = None;
        redraw.animate();
    }
}
