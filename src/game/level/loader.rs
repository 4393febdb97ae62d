//! The slow part of starting a level: finding it, solving it and picking up its journal.

use std::{path::PathBuf, sync::Arc};

use crate::{
    attempt::{Attempt, LevelId, Puzzle},
    formats::{Input, ReadOptions},
    maze::Task,
    profile::{Folder, Journal, Notice},
    rules::Outcome,
};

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

pub struct Prepared {
    pub attempt: Attempt,
    pub journal: Journal,
    pub notices: Vec<Notice>,
}

pub type Problem = Box<dyn std::error::Error + Send + Sync>;

pub struct Desk {
    pub folder: Folder,
    /// Attempts that are still in memory. The disk may be behind them.
    pub parked: Vec<Arc<Attempt>>,
    pub notices: Vec<Notice>,
}

fn pick_file(task: &Task) -> Result<PathBuf, Problem> {
    task.begin("Waiting for you to choose a file", 0);
    let picked = bevy::tasks::block_on(rfd::AsyncFileDialog::new().set_title("Open a maze").pick_file());
    let none = "No file was chosen. You can also type its path here, or drop it on the window.";
    Ok(picked.ok_or(none)?.path().to_owned())
}

impl Desk {
    pub fn puzzle_for(
        &mut self,
        request: &Request,
        staged: Option<Arc<Puzzle>>,
        task: &Task,
    ) -> Result<Arc<Puzzle>, Problem> {
        let open = |path: &std::path::Path| Input::open(path, ReadOptions::default(), task);
        let input = match request {
            Request::Again => return Ok(staged.ok_or("There is no level to play again.")?),
            &Request::Level(id) => {
                let mut at_hand = staged.iter().chain(self.parked.iter().map(|parked| parked.puzzle()));
                if let Some(puzzle) = at_hand.find(|puzzle| puzzle.id == id) {
                    return Ok(puzzle.clone());
                }
                let lost = "The saved copies of this maze are damaged. Open its file again, and your moves will be there.";
                Journal::level(&self.folder, id, &mut self.notices, task)?.ok_or(lost)?
            }
            Request::Pasted(text) if text.trim().is_empty() => {
                return Err("There is nothing to open yet.".into());
            }
            Request::Pasted(text) => Input::paste(text, task)?,
            Request::File(path) => open(path)?,
            Request::PickFile => open(&pick_file(task)?)?,
        };
        Ok(Arc::new(Puzzle::prepare(input, task)?))
    }

    pub fn sit_down(self, mut puzzle: Arc<Puzzle>, resumes: bool, task: &Task) -> Result<Prepared, Problem> {
        task.report(0)?;
        let Self { folder, parked, mut notices } = self;
        let (mut journal, resumed) = Journal::open(&folder, puzzle.id, &mut notices);
        if let Some((puzzle, title)) = Arc::get_mut(&mut puzzle).zip(resumed.title) {
            puzzle.title = title;
        }
        let is_up_to_date = |parked: &Arc<Attempt>| {
            parked.puzzle().id == puzzle.id && parked.history().0.starts_with(&resumed.history.0)
        };
        let attempt = parked
            .into_iter()
            .find(is_up_to_date)
            .map_or_else(|| Attempt::resume(puzzle.clone(), &resumed.history), Arc::unwrap_or_clone);
        let attempt =
            if resumes && attempt.outcome() != Outcome::Won { attempt } else { Attempt::new(puzzle.clone()) };
        notices.extend(journal.begin(&puzzle, attempt.history()).err().map(Notice::from));
        Ok(Prepared { attempt, journal, notices })
    }
}
