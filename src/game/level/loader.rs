//! The slow part of starting a level: carving or reading it, solving it, and replaying its saved moves.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use crate::{
    attempt::{Attempt, LevelId, Puzzle, PuzzleError},
    formats::{Input, InputError, ReadOptions},
    game::saving::writer::{StoreHandle, Writer},
    levels::{Occasion, Title},
    maze::{Activity, Cancelled, Task},
    profile::{Folder, Journal, Notice},
    rules::Outcome,
    words::say,
};

/// A level to play. An unfinished one is picked up where it was left.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Level(LevelId),
    /// The knot of an occasion: the board that was played for it, or else a fresh one.
    Knot(Occasion, Option<LevelId>),
    /// One that has been read already, as from the command line.
    Read(Input),
    Pasted(String),
    File(PathBuf),
    PickFile,
    /// The level that was just played, from its start.
    Again(LevelId, Option<Occasion>),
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
        let resumes = !matches!(request, Request::Again(..));
        let occasion = match request {
            Request::Knot(occasion, _) => Some(occasion),
            Request::Again(_, occasion) => occasion,
            _ => None,
        };
        let puzzle = self.puzzle_for(request, occasion, task)?;
        let id = puzzle.id.clone();
        task.report(0)?;
        let (history, notices) = self.store.ask(move |store| {
            let mut notices = Vec::new();
            (resumes.then(|| store.history(&id, &mut notices)), notices)
        })?;
        self.notices.extend(notices);
        let resumed = history.map(|history| Attempt::resume(puzzle.clone(), &history));
        let attempt = resumed.filter(|attempt| attempt.outcome() != Outcome::Won);
        Ok(Loaded { attempt: attempt.unwrap_or_else(|| Attempt::new(puzzle)), notices: self.notices })
    }

    fn puzzle_for(
        &mut self,
        request: Request,
        occasion: Option<Occasion>,
        task: &Task,
    ) -> Result<Arc<Puzzle>, LoadError> {
        let open = |path: &Path| Input::open(path, &ReadOptions::default(), task).map_err(LoadError::Input);
        let input = match request {
            Request::Knot(occasion, None) => Input::Knot(occasion.knot()),
            Request::Level(id) | Request::Again(id, _) | Request::Knot(_, Some(id)) => {
                match self.kept(id.clone())? {
                    Some(puzzle) if puzzle.title.occasion() == occasion => return Ok(puzzle),
                    _ => Journal::level(&self.folder, &id, &mut self.notices, task)?
                        .ok_or(LoadError::MazeLost)?,
                }
            }
            Request::Read(input) => input,
            Request::Pasted(text) if text.trim().is_empty() => return Err(LoadError::NothingTyped),
            Request::Pasted(text) => {
                Input::paste(&text, &ReadOptions::default(), task).map_err(LoadError::Input)?
            }
            Request::File(path) => open(&path)?,
            Request::PickFile => open(&pick_file(task).ok_or(LoadError::NoFileChosen)?)?,
        };
        let mut puzzle = Puzzle::prepare(input, task).map_err(LoadError::Puzzle)?;
        puzzle.title = occasion.map_or(puzzle.title, Title::Knot);
        Ok(Arc::new(puzzle))
    }

    fn kept(&self, id: LevelId) -> Result<Option<Arc<Puzzle>>, Cancelled> {
        self.store.ask(move |store| store.puzzle(&id))
    }
}

fn pick_file(task: &Task) -> Option<PathBuf> {
    task.begin(Activity::PickingFile, 0);
    let dialog = rfd::AsyncFileDialog::new().set_title(say!("load-dialog"));
    Some(bevy::tasks::block_on(dialog.pick_file())?.path().to_owned())
}
