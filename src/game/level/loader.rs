//! The slow part of starting a level: carving or reading it, solving it, and replaying its saved moves.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use crate::{
    attempt::{Attempt, LevelId, Puzzle, PuzzleError},
    formats::{Input, InputError, ReadOptions},
    game::saving::writer::{StoreHandle, Writer},
    maze::{Activity, Cancelled, Task},
    profile::{Folder, Journal, Notice},
    rules::Outcome,
    words::say,
};

/// A level to play. An unfinished one is picked up where it was left.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Level(LevelId),
    /// One that has been read already, as from the command line.
    Read(Input),
    Pasted(String),
    File(PathBuf),
    PickFile,
    /// The level that was just played, from its start.
    Again(LevelId),
}

#[derive(Debug)]
pub enum LoadError {
    NothingTyped,
    NoFileChosen,
    /// Both stored copies of a drawn level are damaged.
    MazeLost,
    Input(InputError),
    Puzzle(PuzzleError),
}

impl From<Cancelled> for LoadError {
    fn from(cancelled: Cancelled) -> Self {
        Self::Puzzle(cancelled.into())
    }
}

pub struct Loaded {
    pub attempt: Attempt,
    pub notices: Vec<Notice>,
}

pub struct Loader {
    folder: Folder,
    store: StoreHandle,
    notices: Vec<Notice>,
}

impl Loader {
    pub fn new(writer: &Writer) -> Self {
        Self { folder: writer.folder.clone(), store: writer.store.clone(), notices: Vec::new() }
    }

    pub fn load(mut self, request: Request, task: &Task) -> Result<Loaded, LoadError> {
        let resumes = !matches!(request, Request::Again(_));
        let puzzle = self.puzzle_for(request, task)?;
        let id = puzzle.id;
        task.report(0)?;
        let (history, notices) = self.store.ask(move |store| {
            let mut notices = Vec::new();
            (resumes.then(|| store.history(id, &mut notices)), notices)
        })?;
        self.notices.extend(notices);
        let resumed = history.map(|history| Attempt::resume(puzzle.clone(), &history));
        let attempt = resumed.filter(|attempt| attempt.outcome() != Outcome::Won);
        Ok(Loaded { attempt: attempt.unwrap_or_else(|| Attempt::new(puzzle)), notices: self.notices })
    }

    fn puzzle_for(&mut self, request: Request, task: &Task) -> Result<Arc<Puzzle>, LoadError> {
        let open = |path: &Path| Input::open(path, ReadOptions::default(), task).map_err(LoadError::Input);
        let input = match request {
            Request::Level(id) | Request::Again(id) => match self.store.ask(move |store| store.puzzle(id))? {
                Some(puzzle) => return Ok(puzzle),
                None => {
                    Journal::level(&self.folder, id, &mut self.notices, task)?.ok_or(LoadError::MazeLost)?
                }
            },
            Request::Read(input) => input,
            Request::Pasted(text) if text.trim().is_empty() => return Err(LoadError::NothingTyped),
            Request::Pasted(text) => Input::paste(&text, task).map_err(LoadError::Input)?,
            Request::File(path) => open(&path)?,
            Request::PickFile => open(&pick_file(task).ok_or(LoadError::NoFileChosen)?)?,
        };
        Puzzle::prepare(input, task).map(Arc::new).map_err(LoadError::Puzzle)
    }
}

fn pick_file(task: &Task) -> Option<PathBuf> {
    task.begin(Activity::PickingFile, 0);
    let dialog = rfd::AsyncFileDialog::new().set_title(say!("load-dialog"));
    Some(bevy::tasks::block_on(dialog.pick_file())?.path().to_owned())
}
