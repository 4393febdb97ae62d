//! All of a player's stored data, behind one handle. Changes are noted, and reach the disk when it is flushed.

use std::{io, sync::Arc};

use super::{
    Finish, Folder, Journal, Notice, Progress, Settings, Unfinished, ledger::Ledger,
    settings_file::SettingsFile,
};
use crate::attempt::{History, LevelId, Puzzle, Score};

pub struct Store {
    folder: Folder,
    progress: Ledger<Finish>,
    /// Finishes that have yet to be reported as written.
    unreported: Vec<Score>,
    settings: SettingsFile,
    unsaved_settings: Option<Settings>,
    last_played: Option<Arc<Puzzle>>,
    journal: Option<Journal>,
    /// Journals of levels that were left, until all their acts are written.
    left: Vec<Journal>,
    /// Journals of finished levels, until the finish is written.
    finished: Vec<Journal>,
}

/// What the folder held when it was opened.
pub struct Loaded {
    pub progress: Progress,
    pub settings: Settings,
    /// The one last played comes first.
    pub unfinished: Vec<Unfinished>,
    pub notices: Vec<Notice>,
}

impl Store {
    /// Never fails: whatever cannot be read becomes a notice.
    pub fn open(folder: &Folder) -> (Self, Loaded) {
        let mut notices = Vec::new();
        let (ledger, finishes) = {
            let _lock = folder.lock();
            Ledger::open(folder, "progress", &mut notices)
        };
        let (settings_file, settings) = SettingsFile::open(folder, &mut notices);
        let mut progress = Progress::default();
        finishes.into_iter().for_each(|finish| progress.add(finish));
        let unfinished = Journal::list(folder, &mut notices);
        let store = Self {
            folder: folder.clone(),
            progress: ledger,
            unreported: Vec::new(),
            settings: settings_file,
            unsaved_settings: None,
            last_played: None,
            journal: None,
            left: Vec::new(),
            finished: Vec::new(),
        };
        (store, Loaded { progress, settings, unfinished, notices })
    }

    pub fn set_settings(&mut self, settings: Settings) {
        self.unsaved_settings = Some(settings);
    }

    /// A level that is still in memory, as the one last played is.
    pub fn puzzle(&self, id: &LevelId) -> Option<Arc<Puzzle>> {
        let in_journals = self.open_journal(id).map(|journal| &journal.puzzle);
        in_journals.or(self.last_played.as_ref().filter(|puzzle| puzzle.id == *id)).cloned()
    }

    /// The acts made so far in a level, whether or not they have reached the disk.
    pub fn history(&self, id: &LevelId, notices: &mut Vec<Notice>) -> History {
        let unwritten = self.open_journal(id).and_then(Journal::unwritten);
        let is_over = || self.finished.iter().any(|old| old.id() == id).then(History::default);
        unwritten.or_else(is_over).unwrap_or_else(|| Journal::stored_history(&self.folder, id, notices))
    }

    fn open_journal(&self, id: &LevelId) -> Option<&Journal> {
        self.journal.iter().chain(&self.left).find(|journal| journal.id() == id)
    }

    /// Makes this the level that acts go to. The one before is dropped if nothing was done in it.
    pub fn begin(&mut self, puzzle: Arc<Puzzle>, history: History) {
        self.last_played = Some(puzzle.clone());
        // The new journal holds the level's whole history, so it outdates any other for that level.
        let (id, journal) = (&puzzle.id.clone(), Journal::new(&self.folder, puzzle, history));
        self.left.extend(self.journal.replace(journal));
        self.left.retain(|old| old.id() != id);
        self.finished.retain(|old| old.id() != id);
    }

    pub fn add_acts(&mut self, acts: &str) {
        self.journal.iter_mut().for_each(|journal| journal.add(acts));
    }

    /// Records a finish. The level's journal goes only once that is safe.
    pub fn add_finish(&mut self, finish: &Finish) {
        self.finished.extend(self.journal.take());
        self.progress.add(finish);
        self.unreported.push(finish.score);
    }

    /// The scores of the finishes that have reached the disk since this was last asked.
    pub fn take_written_finishes(&mut self) -> Vec<Score> {
        if self.progress.is_written() { std::mem::take(&mut self.unreported) } else { Vec::new() }
    }

    /// Writes all that is unwritten. What fails is kept for the next time.
    pub fn flush(&mut self) -> io::Result<()> {
        let progress = if self.progress.is_written() {
            Ok(())
        } else {
            let _lock = self.folder.lock();
            self.progress.flush()
        };
        let settings = self.unsaved_settings.as_ref().map_or(Ok(()), |settings| self.settings.save(settings));
        self.unsaved_settings.take_if(|_| settings.is_ok());
        let mut result = progress.and(settings).and(self.journal.as_mut().map_or(Ok(()), Journal::flush));
        let mut has_failed = |outcome: io::Result<()>| outcome.map_err(|error| result = Err(error)).is_err();
        self.left.retain_mut(|old| has_failed(if old.is_blank() { old.remove() } else { old.flush() }));
        self.finished.retain_mut(|old| match self.progress.is_written() {
            true => has_failed(old.remove()),
            // Until the finish is safe, its moves are the next best thing.
            false => {
                has_failed(old.flush());
                true
            }
        });
        result
    }
}
