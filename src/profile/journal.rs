//! An unfinished level: the acts made in it so far and, for a drawn level, its text.

use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::{
    Folder, Notice,
    ledger::{Ledger, Record},
};
use crate::{
    attempt::{History, LevelId, Puzzle},
    formats::{Input, text},
    maze::{Cancelled, Task},
};

const FOLDER: &str = "unfinished";

/// Acts that follow on from the same writer's earlier entries.
#[derive(Serialize, Deserialize)]
struct Entry {
    /// Tells apart two copies of the game that play one level at once.
    writer: u32,
    /// How much of the history comes before these acts.
    after: usize,
    acts: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    title: Option<String>,
}

impl Record for Entry {
    const KIND: &str = "unfinished";
}

pub struct Journal {
    folder: Folder,
    id: LevelId,
    ledger: Ledger<Entry>,
    writer: u32,
    written: usize,
    title: String,
    /// A drawn level's text, until it is safe on the disk.
    unwritten_maze: Option<String>,
}

/// What a journal held when it was opened.
#[derive(Default)]
pub struct Resumed {
    pub history: History,
    pub title: Option<String>,
}

fn maze_names(id: LevelId) -> [String; 2] {
    ["maze", "maze-copy"].map(|extension| format!("{FOLDER}/{id}.{extension}"))
}

impl Journal {
    pub fn open(folder: &Folder, id: LevelId, notices: &mut Vec<Notice>) -> (Self, Resumed) {
        let (ledger, mut entries) = Ledger::<Entry>::open(folder, &format!("{FOLDER}/{id}"), notices);
        let last_writer = entries.last().map(|entry| entry.writer);
        entries.retain(|entry| Some(entry.writer) == last_writer);
        entries.sort_by_key(|entry| entry.after);
        let mut resumed = Resumed::default();
        for entry in entries {
            if entry.after == resumed.history.0.len() {
                resumed.history.0.push_str(&entry.acts);
                resumed.title = resumed.title.or(entry.title);
            }
        }
        (
            Self {
                folder: folder.clone(),
                id,
                ledger,
                writer: rand::random(),
                written: 0,
                title: String::new(),
                unwritten_maze: None,
            },
            resumed,
        )
    }

    /// Starts this sitting's entries with the whole history so far, and keeps a drawn level's text.
    pub fn begin(&mut self, puzzle: &Puzzle, history: &History) -> io::Result<()> {
        self.title.clone_from(&puzzle.title);
        self.unwritten_maze = self.id.source().is_none().then(|| text::to_string(&puzzle.level, &[]));
        self.append(&history.0).and(self.flush())
    }

    pub fn append(&mut self, acts: &str) -> io::Result<()> {
        let title = (self.written == 0).then(|| self.title.clone());
        let entry = Entry { writer: self.writer, after: self.written, acts: acts.into(), title };
        self.written += acts.len();
        self.ledger.append(&entry)
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.ledger.flush()?;
        for (name, text) in
            maze_names(self.id).iter().filter_map(|name| Some((name, self.unwritten_maze.as_ref()?)))
        {
            if self.folder.read(name).ok().flatten().is_none_or(|kept| kept != text.as_bytes()) {
                self.folder.disk.replace(&self.folder.path(name), text.as_bytes())?;
            }
        }
        self.unwritten_maze = None;
        Ok(())
    }

    /// Whether nothing was ever done in the level, by this copy of the game or by another.
    pub fn is_blank(&self) -> bool {
        self.written == 0 && Self::open(&self.folder, self.id, &mut Vec::new()).1.history.0.is_empty()
    }

    pub fn id(&self) -> LevelId {
        self.id
    }

    pub fn remove(&self) -> io::Result<()> {
        self.ledger.remove()?;
        maze_names(self.id).iter().try_for_each(|name| self.folder.disk.remove(&self.folder.path(name)))
    }

    /// The unfinished levels, the one last played first.
    pub fn list(folder: &Folder) -> Vec<LevelId> {
        let files = fs::read_dir(folder.path(FOLDER)).into_iter().flatten().flatten();
        let mut found: Vec<_> = files
            .filter_map(|file| {
                let name = file.file_name().into_string().ok()?;
                let id: LevelId = name.strip_suffix(".log").or(name.strip_suffix(".copy"))?.parse().ok()?;
                Some((file.metadata().ok()?.modified().ok()?, id))
            })
            .collect();
        found.sort_by_key(|&(modified, _)| std::cmp::Reverse(modified));
        let mut seen = std::collections::HashSet::new();
        found.into_iter().map(|(_, id)| id).filter(|&id| seen.insert(id)).collect()
    }

    /// The level that an unfinished `id` stands for. A damaged text is set aside, and its copy used.
    pub fn level(
        folder: &Folder,
        id: LevelId,
        notices: &mut Vec<Notice>,
        task: &Task,
    ) -> Result<Option<Input>, Cancelled> {
        if let Some(source) = id.source() {
            return Ok(Some(Input::Generated(source)));
        }
        for name in maze_names(id) {
            let Ok(Some(bytes)) = folder.read(&name) else { continue };
            let level = text::read(&String::from_utf8_lossy(&bytes), task);
            task.report(0)?;
            if let Some(level) = level.ok().filter(|level| LevelId::of_drawn(level) == id) {
                return Ok(Some(Input::Drawn { name: "Your maze".into(), level: Box::new(level) }));
            }
            let set_aside =
                folder.set_aside(&name, &bytes).and_then(|()| folder.disk.remove(&folder.path(&name)));
            notices.push(set_aside.map_or_else(Notice::from, |()| Notice::Damaged(name)));
        }
        Ok(None)
    }

    /// Whether [`Self::level`] has something to read.
    pub(super) fn has_level(folder: &Folder, id: LevelId) -> bool {
        id.source().is_some() || maze_names(id).iter().any(|name| folder.path(name).exists())
    }
}
