//! All of a player's stored data, behind one handle.

use std::io;

use super::{
    Finish, Folder, Journal, Notice, Progress, Settings, ledger::Ledger, settings_file::SettingsFile,
};
use crate::attempt::LevelId;

pub struct Store {
    progress: Ledger<Finish>,
    settings: SettingsFile,
    unsaved_settings: Option<Settings>,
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
    pub unfinished: Vec<LevelId>,
    pub notices: Vec<Notice>,
}

impl Store {
    /// Never fails: whatever cannot be read becomes a notice.
    pub fn open(folder: &Folder) -> (Self, Loaded) {
        let mut notices = Vec::new();
        let (ledger, finishes) = Ledger::open(folder, "progress", &mut notices);
        let (settings_file, settings) = SettingsFile::open(folder, &mut notices);
        let mut progress = Progress::default();
        finishes.into_iter().for_each(|finish| progress.add(finish));
        let unfinished =
            Journal::list(folder).into_iter().filter(|&id| Journal::has_level(folder, id)).collect();
        let store = Self {
            progress: ledger,
            settings: settings_file,
            unsaved_settings: None,
            journal: None,
            left: Vec::new(),
            finished: Vec::new(),
        };
        (store, Loaded { progress, settings, unfinished, notices })
    }

    pub fn save_settings(&mut self, settings: Settings) -> io::Result<()> {
        self.unsaved_settings = Some(settings);
        self.retry()
    }

    /// Makes `journal` the one that acts go to. The one before is dropped if nothing was done in it.
    pub fn switch_to(&mut self, journal: Journal) -> io::Result<()> {
        // The new journal starts with the level's whole history, so it outdates any other for that level.
        let id = journal.id();
        self.left.extend(self.journal.replace(journal));
        self.left.retain(|old| old.id() != id);
        self.finished.retain(|old| old.id() != id);
        self.retry()
    }

    pub fn save_acts(&mut self, acts: &str) -> io::Result<()> {
        self.journal.as_mut().map_or(Ok(()), |journal| journal.append(acts)).and(self.retry())
    }

    /// Records a finish. The level's journal goes only once that is safe.
    pub fn save_finish(&mut self, finish: &Finish) -> io::Result<()> {
        self.finished.extend(self.journal.take());
        self.progress.append(finish).and_then(|()| self.retry())
    }

    /// Writes whatever an earlier failure left unwritten.
    pub fn retry(&mut self) -> io::Result<()> {
        let progress = self.progress.flush();
        let settings = self.unsaved_settings.as_ref().map_or(Ok(()), |settings| self.settings.save(settings));
        self.unsaved_settings.take_if(|_| settings.is_ok());
        let mut result = progress.and(settings).and(self.journal.as_mut().map_or(Ok(()), Journal::flush));
        let mut has_failed = |outcome: io::Result<()>| outcome.map_err(|error| result = Err(error)).is_err();
        self.left.retain_mut(|old| has_failed(if old.is_blank() { old.remove() } else { old.flush() }));
        self.finished.retain(|old| !self.progress.is_written() || has_failed(old.remove()));
        result
    }
}
