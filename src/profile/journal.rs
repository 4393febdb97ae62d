//! An unfinished level: the acts made in it so far and, for a drawn level, its text.

use std::{collections::HashSet, fs, io, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{
    Folder, Notice,
    ledger::{Ledger, Record},
};
use crate::{
    attempt::{BOARD_PREFIX, History, LevelId, Puzzle},
    formats::{Input, text},
    levels::{Occasion, Title},
    maze::{Cancelled, Task},
};

const FOLDER: &str = "unfinished";

/// Acts that follow on from the same writer's earlier entries.
#[derive(Serialize, Deserialize)]
struct Entry {
    /// Tells apart histories of one level, as when two copies of the game play it at once.
    writer: u32,
    /// How much of the history comes before these acts.
    after: usize,
    acts: String,
    /// The name of the file that the level came from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    /// The level, if the file goes by a hash of its code.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    level: Option<LevelId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    occasion: Option<Occasion>,
}

impl Record for Entry {
    const KIND: &str = "unfinished";
}

pub struct Journal {
    folder: Folder,
    pub(super) puzzle: Arc<Puzzle>,
    /// Absent after a failed write, which may have left anything.
    stored: Option<Stored>,
    /// Every act of the attempt, and whether the disk has yet to get some.
    history: String,
    has_news: bool,
}

/// A level that was left before its finish.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unfinished {
    pub level: LevelId,
    pub occasion: Option<Occasion>,
}

/// What the files hold.
struct Stored {
    ledger: Ledger<Entry>,
    /// Whoever wrote last, and how much of our history they wrote, if it is ours.
    shared: Option<(u32, usize)>,
    has_maze: bool,
}

/// What a journal held when it was opened.
#[derive(Default)]
struct Resumed {
    level: Option<LevelId>,
    occasion: Option<Occasion>,
    history: History,
    title: Option<String>,
    writer: Option<u32>,
}

fn maze_names(id: &LevelId) -> [String; 2] {
    ["maze", "maze-copy"].map(|extension| format!("{FOLDER}/{}.{extension}", id.file_name()))
}

fn read(folder: &Folder, name: &str, notices: &mut Vec<Notice>) -> (Ledger<Entry>, Resumed) {
    let (ledger, mut entries) = Ledger::<Entry>::open(folder, &format!("{FOLDER}/{name}"), notices);
    let mut resumed = Resumed { writer: entries.last().map(|entry| entry.writer), ..Resumed::default() };
    entries.retain(|entry| Some(entry.writer) == resumed.writer);
    entries.sort_by_key(|entry| entry.after);
    let mut is_unbroken = true;
    for entry in entries {
        is_unbroken &= entry.after == resumed.history.0.len();
        if is_unbroken {
            resumed.history.0.push_str(&entry.acts);
            resumed.title = resumed.title.or(entry.title);
            resumed.level = resumed.level.or(entry.level);
            resumed.occasion = entry.occasion.or(resumed.occasion);
        }
    }
    // Going on after a gap would bring back the acts that lie beyond it.
    resumed.writer.take_if(|_| !is_unbroken);
    (ledger, resumed)
}

impl Journal {
    /// The acts that the disk holds for a level.
    pub fn stored_history(folder: &Folder, id: &LevelId, notices: &mut Vec<Notice>) -> History {
        let _lock = folder.lock();
        read(folder, &id.file_name(), notices).1.history
    }

    /// The journal of an attempt that has come this far. Nothing is written until it is flushed.
    pub(super) fn new(folder: &Folder, puzzle: Arc<Puzzle>, history: History) -> Self {
        Self { folder: folder.clone(), puzzle, stored: None, history: history.0, has_news: true }
    }

    /// The whole history, while the disk is behind it.
    pub(super) fn unwritten(&self) -> Option<History> {
        self.has_news.then(|| History(self.history.clone()))
    }

    pub(super) fn add(&mut self, acts: &str) {
        self.history.push_str(acts);
        self.has_news = true;
    }

    /// Makes the files lead to this history: by adding what they lack, or else by starting it afresh.
    pub(super) fn flush(&mut self) -> io::Result<()> {
        if !self.has_news {
            return Ok(());
        }
        let _lock = self.folder.lock();
        let mut stored =
            self.stored.take().filter(|stored| !stored.ledger.is_outdated()).unwrap_or_else(|| {
                let (ledger, Resumed { history, writer, occasion, .. }) =
                    read(&self.folder, &self.id().file_name(), &mut Vec::new());
                let shared = writer.filter(|_| {
                    self.history.starts_with(&history.0) && occasion == self.puzzle.title.occasion()
                });
                Stored { ledger, shared: shared.map(|writer| (writer, history.0.len())), has_maze: false }
            });
        let (writer, after) = stored.shared.unwrap_or_else(|| (rand::random(), 0));
        if stored.shared.is_some() && after == self.history.len() {
            stored.ledger.touch();
        } else {
            let title = match &self.puzzle.title {
                Title::Drawn(name) if stored.shared.is_none() => name.clone(),
                _ => None,
            };
            let level = Some(self.id().clone()).filter(|_| stored.shared.is_none() && self.puzzle.is_knot());
            let occasion = self.puzzle.title.occasion().filter(|_| stored.shared.is_none());
            stored.ledger.add(&Entry {
                writer,
                after,
                acts: self.history[after..].into(),
                title,
                level,
                occasion,
            });
            stored.ledger.flush()?;
        }
        // Another copy of the game that finishes the level takes its text away too.
        if !stored.has_maze && self.id().source().is_none() {
            let text = text::to_string(&self.puzzle.level, &[]);
            for name in maze_names(self.id()) {
                if self.folder.read(&name).ok().flatten().is_none_or(|kept| kept != text.as_bytes()) {
                    self.folder.disk.replace(&self.folder.path(&name), text.as_bytes())?;
                }
            }
        }
        self.stored = Some(Stored { shared: Some((writer, self.history.len())), has_maze: true, ..stored });
        self.has_news = false;
        Ok(())
    }

    /// Whether nothing was ever done in the level, by this copy of the game or by another.
    pub(super) fn is_blank(&self) -> bool {
        self.history.is_empty() && Self::stored_history(&self.folder, self.id(), &mut Vec::new()).0.is_empty()
    }

    pub(super) fn id(&self) -> &LevelId {
        &self.puzzle.id
    }

    pub(super) fn remove(&self) -> io::Result<()> {
        let _lock = self.folder.lock();
        read(&self.folder, &self.id().file_name(), &mut Vec::new()).0.remove()?;
        maze_names(self.id()).iter().try_for_each(|name| self.folder.disk.remove(&self.folder.path(name)))
    }

    /// The unfinished levels, the one last played first.
    pub(super) fn list(folder: &Folder, notices: &mut Vec<Notice>) -> Vec<Unfinished> {
        let files = fs::read_dir(folder.path(FOLDER)).into_iter().flatten().flatten();
        let dated = |file: fs::DirEntry| {
            let name = file.file_name().into_string().ok()?;
            Some((
                file.metadata().ok()?.modified().ok()?,
                name.strip_suffix(".log").or(name.strip_suffix(".copy"))?.to_owned(),
            ))
        };
        let mut found: Vec<_> = files.filter_map(dated).collect();
        found.sort_by_key(|&(modified, _)| std::cmp::Reverse(modified));
        let (mut seen, _lock) = (HashSet::new(), folder.lock());
        let unfinished = |name: String| match name.starts_with(BOARD_PREFIX) {
            true => {
                let Resumed { level, occasion, .. } = read(folder, &name, notices).1;
                Some(Unfinished { level: level?, occasion })
            }
            false => Some(Unfinished {
                level: name.parse().ok().filter(|id| Self::has_level(folder, id))?,
                occasion: None,
            }),
        };
        found
            .into_iter()
            .map(|(_, name)| name)
            .filter(|name| seen.insert(name.clone()))
            .filter_map(unfinished)
            .collect()
    }

    /// The level that an unfinished `id` stands for. A damaged text is set aside, and its copy used.
    pub fn level(
        folder: &Folder,
        id: &LevelId,
        notices: &mut Vec<Notice>,
        task: &Task,
    ) -> Result<Option<Input>, Cancelled> {
        if let Some(source) = id.source() {
            return Ok(Some(Input::Generated(source.clone())));
        }
        let (mut found, mut damaged) = (None, Vec::new());
        for name in maze_names(id) {
            let Ok(Some(bytes)) = folder.read(&name) else { continue };
            let level = text::read(&String::from_utf8_lossy(&bytes), task);
            task.report(0)?;
            found = level.ok().filter(|level| LevelId::of_drawn(level) == *id);
            if found.is_some() {
                break;
            }
            let set_aside =
                folder.set_aside(&name, &bytes).and_then(|()| folder.disk.remove(&folder.path(&name)));
            notices.extend(set_aside.err().map(Notice::from));
            damaged.push(name);
        }
        notices.extend(damaged.into_iter().take(1).map(if found.is_some() {
            Notice::Damaged
        } else {
            Notice::Lost
        }));
        let _lock = folder.lock();
        Ok(found.map(|level| Input::drawn(read(folder, &id.file_name(), notices).1.title, level)))
    }

    /// Whether [`Self::level`] has something to read.
    fn has_level(folder: &Folder, id: &LevelId) -> bool {
        id.source().is_some() || maze_names(id).iter().any(|name| folder.path(name).exists())
    }
}
