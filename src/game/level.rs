//! Starting a level: a system generates or reads it off the frame's thread, then puts it on the stage.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

use super::{
    Ghost, InputState, Notices, Pace, Phase, Presses, Records, Screen, Sitting,
    autosave::{self, Saver},
    crash,
    job::Job,
    stage::{Role, Stagehand},
};
use crate::{
    attempt::{Attempt, LevelId, Puzzle},
    formats::{Input, ReadOptions},
    maze::Task,
    profile::{Folder, Journal, Notice},
    rules::Outcome,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (open_dropped_files, generate, begin).chain().in_set(Phase::Load));
}

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// A level by name, picking up where it was left if it is unfinished.
    Level(LevelId),
    /// The level on the stage, from its start.
    Again,
    Pasted(String),
    File(PathBuf),
    PickFile,
}

struct Prepared {
    attempt: Attempt,
    journal: Journal,
    notices: Vec<Notice>,
}

type Problem = Box<dyn std::error::Error + Send + Sync>;

#[derive(Resource, Default)]
pub struct Loading {
    requested: Option<Request>,
    job: Option<Job<Result<Option<Prepared>, Problem>>>,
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
                Ok(Some(sit_down(Arc::new(Puzzle::prepare(input, task)?), &folder, true, task)?))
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
    stage: Option<Res<super::Stage>>,
    sitting: Option<ResMut<Sitting>>,
    saver: Res<Saver>,
) {
    let Some(request) = loading.requested.take() else { return };
    if let Some(mut sitting) = sitting {
        saver.save_acts(&mut sitting);
    }
    let staged = stage.map(|stage| stage.puzzle.clone());
    let (folder, saved) = (saver.folder.clone(), saver.when_done());
    loading.job = Some(Job::spawn(move |task| {
        // The level's journal may still be on its way to the disk.
        let _ = saved.recv();
        let puzzle =
            match staged.filter(|staged| request == Request::Again || request == Request::Level(staged.id)) {
                Some(puzzle) => puzzle,
                None => match input_for(&request, &folder, task)? {
                    Some(input) => Arc::new(Puzzle::prepare(input, task)?),
                    None => return Ok(None),
                },
            };
        Ok(Some(sit_down(puzzle, &folder, request != Request::Again, task)?))
    }));
}

fn input_for(request: &Request, folder: &Folder, task: &Task) -> Result<Option<Input>, Problem> {
    let open = |path: &PathBuf| Input::open(path, ReadOptions::default(), task);
    Ok(match request {
        Request::Level(id) => Some(Journal::level(folder, *id, task)?),
        Request::Pasted(text) if text.trim().is_empty() => {
            return Err("There is nothing to open. Copy a code or a maze first.".into());
        }
        Request::Pasted(text) => Some(Input::paste(text, task)?),
        Request::File(path) => Some(open(path)?),
        Request::PickFile => {
            task.begin("Choose a file", 0);
            let picked =
                bevy::tasks::block_on(rfd::AsyncFileDialog::new().set_title("Open a maze").pick_file());
            let none = "No file was chosen. You can also type its path here, or drop it on the window.";
            Some(open(&picked.ok_or(none)?.path().to_owned())?)
        }
        Request::Again => None,
    })
}

fn sit_down(
    mut puzzle: Arc<Puzzle>,
    folder: &Folder,
    resumes: bool,
    task: &Task,
) -> Result<Prepared, Problem> {
    task.report(0)?;
    let mut notices = Vec::new();
    let (mut journal, resumed) = Journal::open(folder, puzzle.id, &mut notices);
    if let Some((puzzle, title)) = Arc::get_mut(&mut puzzle).zip(resumed.title) {
        puzzle.title = title;
    }
    let attempt = Some(Attempt::resume(puzzle.clone(), &resumed.history))
        .filter(|attempt| resumes && attempt.outcome() != Outcome::Won)
        .unwrap_or_else(|| Attempt::new(puzzle.clone()));
    notices.extend(journal.begin(&puzzle, attempt.history()).err().map(Notice::from));
    Ok(Prepared { attempt, journal, notices })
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
        Some(Ok(Some(prepared))) => prepared,
        Some(Err(problem)) if **screen == Screen::Open => return loading.problem = Some(problem.to_string()),
        Some(Err(problem)) => return notices.reply(problem),
        _ => return,
    };
    told.into_iter().for_each(|notice| notices.tell(notice));
    saver.run(|store| store.switch_to(journal));
    let puzzle = attempt.puzzle().clone();
    records.begin(&attempt);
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
