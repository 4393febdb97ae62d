//! Starting a level: a system generates or reads it off the frame's thread, then puts it on the stage.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Ghost, InputState, Notices, Pace, Phase, Presses, Records, Request, Screen, Sitting, Stage,
    autosave::{self, Saver},
    crash,
    desk::{Desk, Prepared, Problem},
    job::Job,
    stage::{Role, Stagehand},
};
use crate::{attempt::Puzzle, formats::Input, maze::Task, profile::Folder};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (open_dropped_files, generate, begin).chain().in_set(Phase::Load));
}

#[derive(Resource, Default)]
pub struct Loading {
    requested: Option<Request>,
    job: Option<Job<Result<Prepared, Problem>>>,
    /// Why the last level could not be opened.
    pub problem: Option<String>,
}

impl Loading {
    pub(super) fn request(&mut self, request: Request) {
        *self = Self { requested: Some(request), ..default() };
    }

    pub(super) fn cancel(&mut self) {
        *self = Self::default();
    }

    pub fn is_busy(&self) -> bool {
        self.requested.is_some() || self.job.is_some()
    }

    /// The work under way, and the seconds that it has taken.
    pub fn progress(&self) -> Option<(&Task, f32)> {
        self.job.as_ref().map(|job| (job.task(), job.seconds()))
    }
}

/// What is begun before the engine starts: the player's data is read, and the first level is under way.
pub struct Launch {
    data: autosave::Opened,
    loading: Loading,
}

impl Launch {
    pub fn new(folder: Folder, first_level: Option<Input>) -> Self {
        let data = autosave::Opened::new(folder.clone());
        let job = first_level.map(|input| {
            Job::spawn(move |task| {
                let desk = Desk { folder, parked: Vec::new(), notices: Vec::new() };
                desk.sit_down(Arc::new(Puzzle::prepare(input, task)?), true, task)
            })
        });
        Self { data, loading: Loading { job, ..default() } }
    }

    pub fn install(self, app: &mut App) {
        self.data.install(app);
        app.insert_resource(self.loading);
    }
}

fn open_dropped_files(mut drops: MessageReader<FileDragAndDrop>, mut loading: ResMut<Loading>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            loading.request(Request::File(path_buf.clone()));
        }
    }
}

fn generate(
    mut loading: ResMut<Loading>,
    (stage, sitting): (Option<Res<Stage>>, Option<ResMut<Sitting>>),
    (mut records, saver): (ResMut<Records>, Res<Saver>),
) {
    let Some(request) = loading.requested.take() else { return };
    if let Some(mut sitting) = sitting {
        records.park(&mut sitting, &saver);
    }
    let staged = stage.map(|stage| stage.puzzle.clone());
    let mut desk = Desk { folder: saver.folder.clone(), parked: records.parked.clone(), notices: Vec::new() };
    let saved = saver.when_done();
    loading.job = Some(Job::spawn(move |task| {
        // The level's journal may still be on its way to the disk.
        let _ = saved.recv();
        let puzzle = desk.puzzle_for(&request, staged, task)?;
        desk.sit_down(puzzle, request != Request::Again, task)
    }));
}

fn begin(
    mut loading: ResMut<Loading>,
    mut stagehand: Stagehand,
    (mut presses, mut input): (ResMut<Presses>, ResMut<InputState>),
    (mut records, saver): (ResMut<Records>, Res<Saver>),
    (screen, mut next): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    mut notices: ResMut<Notices>,
    mut pace: ResMut<Pace>,
) {
    let Prepared { attempt, journal, notices: told } = match Job::poll(&mut loading.job, &mut pace) {
        Some(Ok(prepared)) => prepared,
        Some(Err(problem)) if **screen == Screen::Open => return loading.problem = Some(problem.to_string()),
        Some(Err(problem)) => return notices.reply(problem),
        None => return,
    };
    told.into_iter().for_each(|notice| notices.tell(notice));
    saver.run(|store| store.switch_to(journal));
    let puzzle = attempt.puzzle().clone();
    records.begin(&attempt, &saver);
    crash::note_level(puzzle.id);
    presses.clear();
    input.forget_holds();
    pace.note_input();
    debug!("level started par={} moves={}", puzzle.par(), attempt.moves().len());
    stagehand.show(puzzle.clone(), Role::Played, Some(attempt.placement()));
    stagehand.commands.insert_resource(Ghost::of(&puzzle, records.progress.best(puzzle.id)));
    stagehand.commands.insert_resource(Sitting::new(attempt));
    next.set(Screen::Playing);
}
