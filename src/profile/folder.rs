//! The folder that holds a player's data, and the few ways in which it is changed.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    sync::Arc,
    time::SystemTime,
};

use crate::formats::write_file;

/// Something about the stored data that the player should be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Damaged(String),
    Lost(String),
    Newer(String),
    BadSetting { file: String, line: String },
    Unreadable { file: String, cause: io::ErrorKind },
    CannotSave(io::ErrorKind),
}

impl From<io::Error> for Notice {
    fn from(error: io::Error) -> Self {
        Self::CannotSave(error.kind())
    }
}

/// Every change to stored data goes through here, so that tests can make each one fail.
pub trait Disk: Send + Sync {
    /// Adds to a file, synced. On failure the file keeps its length.
    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;
    /// Replaces a file all at once, synced.
    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;
    fn remove(&self, path: &Path) -> io::Result<()>;
}

/// Adds what `fill` writes to a file, synced. On failure the file is cut back to its old length.
pub fn append_to(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut file = File::options().append(true).open(path)?;
    let length = file.metadata()?.len();
    // On Windows, a handle that only appends may not shorten its file.
    let cut_back = || File::options().write(true).open(path)?.set_len(length);
    fill(&mut file).and_then(|()| file.sync_data()).inspect_err(|_| drop(cut_back()))
}

pub struct RealDisk;

impl Disk for RealDisk {
    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        append_to(path, |file| file.write_all(bytes))
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        path.parent().map(fs::create_dir_all).transpose()?;
        write_file(path, |file| file.write_all(bytes))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
            .or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
    }
}

#[derive(Clone)]
pub struct Folder {
    root: PathBuf,
    exports: PathBuf,
    pub(super) disk: Arc<dyn Disk>,
}

impl Folder {
    pub fn new(root: impl Into<PathBuf>, disk: Arc<dyn Disk>) -> Self {
        let root = root.into();
        Self { exports: root.join("exports"), root, disk }
    }

    /// `CLEW_DATA_DIR` if it is set, else the platform's folder.
    pub fn of_player() -> Self {
        if let Some(root) = std::env::var_os("CLEW_DATA_DIR").filter(|root| !root.is_empty()) {
            return Self::new(root, Arc::new(RealDisk));
        }
        let root = directories::ProjectDirs::from("", "", "Clew")
            .map_or("clew-data".into(), |dirs| dirs.data_dir().to_owned());
        let folder = Self::new(root, Arc::new(RealDisk));
        let documents = directories::UserDirs::new().and_then(|dirs| Some(dirs.document_dir()?.join("Clew")));
        Self { exports: documents.unwrap_or(folder.exports), ..folder }
    }

    /// Where the game saves mazes for printing.
    pub fn exports(&self) -> &Path {
        &self.exports
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.root.join(name)
    }

    /// Keeps other copies of the game out until the result is dropped. A folder that cannot be locked
    /// cannot be written either, and that is reported by the write.
    pub(super) fn lock(&self) -> Option<File> {
        fs::create_dir_all(&self.root).ok()?;
        let file = File::options().create(true).read(true).append(true).open(self.path("lock")).ok()?;
        file.lock().ok().map(|()| file)
    }

    /// A file's bytes, or `None` if there is no such file.
    pub(super) fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Notice> {
        match fs::read(self.path(name)) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
                Ok(None)
            }
            Err(error) => Err(Notice::Unreadable { file: name.into(), cause: error.kind() }),
        }
    }

    /// What tells whether a file has been changed since it was last looked at.
    pub(super) fn stamp(&self, name: &str) -> Option<(u64, SystemTime)> {
        let metadata = fs::metadata(self.path(name)).ok()?;
        Some((metadata.len(), metadata.modified().ok()?))
    }

    /// Keeps a damaged file's bytes under a name of their own.
    pub(super) fn set_aside(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.disk.replace(&self.path(&format!("{name}.damaged-{:08x}", crc32fast::hash(bytes))), bytes)
    }
}
