//! The slow part of starting a level: carving or reading it, solving it, and replaying its saved moves.

use std::{path::PathBuf, sync::Arc};

use super::inspection::{Inspection, Origin, Query};
use crate::{
    attempt::{Attempt, LevelId, Puzzle, PuzzleError},
    formats::{Input, InputError},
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
    /// A maze that is being inspected, read again with a correction.
    Corrected(Query),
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

pub enum Loaded {
    Playable { attempt: Box<Attempt>, notices: Vec<Notice> },
    ToInspect(Box<Inspection>),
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

    /// A maze for which anything was assumed is to be inspected first, and so is any other if `inspects_all`.
    pub fn load(mut self, request: Request, inspects_all: bool, task: &Task) -> Result<Loaded, LoadError> {
        let resumes = !matches!(request, Request::Again(..));
        let occasion = match request {
            Request::Knot(occasion, _) => Some(occasion),
            Request::Again(_, occasion) => occasion,
            _ => None,
        };
        let query = match request {
            Request::Pasted(text) => Query::of(Origin::Pasted(text)),
            Request::File(path) => Query::of(Origin::File(path)),
            Request::PickFile => Query::of(Origin::File(pick_file(task).ok_or(LoadError::NoFileChosen)?)),
            Request::Corrected(query) => query,
            Request::Read(input) => return self.start(prepare(input, None, task)?, resumes, task),
            Request::Knot(knot, None) => {
                return self.start(prepare(Input::Knot(knot.knot()), occasion, task)?, resumes, task);
            }
            Request::Level(id) | Request::Again(id, _) | Request::Knot(_, Some(id)) => {
                let puzzle = self.known(id, occasion, task)?;
                return self.start(puzzle, resumes, task);
            }
        };
        match query.read(task)? {
            input if inspects_all && matches!(input, Input::Drawn { .. }) || !input.assumed().is_empty() => {
                Ok(Loaded::ToInspect(Box::new(Inspection::of(query, input, task)?)))
            }
            input => self.start(prepare(input, None, task)?, resumes, task),
        }
    }

    fn start(mut self, puzzle: Arc<Puzzle>, resumes: bool, task: &Task) -> Result<Loaded, LoadError> {
        let id = puzzle.id.clone();
        task.report(0)?;
        let (history, notices) = self.store.ask(move |store| {
            let mut notices = Vec::new();
            (resumes.then(|| store.history(&id, &mut notices)), notices)
        })?;
        self.notices.extend(notices);
        let resumed = history.map(|history| Attempt::resume(puzzle.clone(), &history));
        let attempt = resumed.filter(|attempt| attempt.outcome() != Outcome::Won);
        Ok(Loaded::Playable {
            attempt: Box::new(attempt.unwrap_or_else(|| Attempt::new(puzzle))),
            notices: self.notices,
        })
    }

    fn known(
        &mut self,
        id: LevelId,
        occasion: Option<Occasion>,
        task: &Task,
    ) -> Result<Arc<Puzzle>, LoadError> {
        let kept = id.clone();
        match self.store.ask(move |store| store.puzzle(&kept))? {
            Some(puzzle) if puzzle.title.occasion() == occasion => Ok(puzzle),
            _ => prepare(
                Journal::level(&self.folder, &id, &mut self.notices, task)?.ok_or(LoadError::MazeLost)?,
                occasion,
                task,
            ),
        }
    }
}

fn prepare(input: Input, occasion: Option<Occasion>, task: &Task) -> Result<Arc<Puzzle>, LoadError> {
    let mut puzzle = Puzzle::prepare(input, task).map_err(LoadError::Puzzle)?;
    puzzle.title = occasion.map_or(puzzle.title, Title::Knot);
    Ok(Arc::new(puzzle))
}

fn pick_file(task: &Task) -> Option<PathBuf> {
    task.begin(Activity::PickingFile, 0);
    let dialog = rfd::AsyncFileDialog::new().set_title(say!("load-dialog"));
    Some(bevy::tasks::block_on(dialog.pick_file())?.path().to_owned())
}
