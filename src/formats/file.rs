//! Writing a file safely, whatever its path turns out to name.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::{self, Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;

/// As many links as Linux follows.
const MOST_LINKS: usize = 40;

/// Replaces a file with what `fill` writes, all at once and synced. On failure the old file stays as it was.
///
/// A link is followed and kept. A device, a pipe or an open descriptor is added to.
pub fn write_file(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let path = follow_links(path)?;
    if names_a_folder(&path) {
        return Err(ErrorKind::IsADirectory.into());
    }
    // Opening these two anew would give them a second position in the file that the shell opened.
    match own_descriptor(&path) {
        Some(1) => return fill(&mut io::stdout().lock()),
        Some(2) => return fill(&mut io::stderr().lock()),
        _ => {}
    }
    if let Ok(metadata) = fs::metadata(&path) {
        // Replacing a file asks only its folder's permission, so its own is asked here.
        let mut file = File::options().append(true).open(&path)?;
        if !metadata.is_file() || descriptor_folder(&path).is_some() {
            return fill(&mut file);
        } else if metadata.permissions().readonly() {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
        }
    }
    let mut file = AtomicWriteFile::open(path)?;
    fill(&mut file)?;
    file.commit()
}

/// Where a chain of links ends, whether or not anything is there. It stops at an open descriptor.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(target) if descriptor_folder(&path).is_none() => path = path.with_file_name("").join(target),
            _ => return Ok(path),
        }
    }
    Err(io::Error::other("its links go round in a circle"))
}

/// `Path` ignores a final slash or dot, so the text is looked at.
fn names_a_folder(path: &Path) -> bool {
    path.is_dir() || matches!(path.to_string_lossy().rsplit(path::is_separator).next(), Some("" | "." | ".."))
}

/// The folder that `path` lies in, if it is one that lists a process's open descriptors.
fn descriptor_folder(path: &Path) -> Option<PathBuf> {
    let folder = path::absolute(path).ok()?.parent()?.canonicalize().ok()?;
    (folder.ends_with("fd") && (folder.starts_with("/proc") || folder == Path::new("/dev/fd")))
        .then_some(folder)
}

fn own_descriptor(path: &Path) -> Option<u32> {
    descriptor_folder(path).filter(|folder| fs::canonicalize("/dev/fd").is_ok_and(|own| own == *folder))?;
    path.file_name()?.to_str()?.parse().ok()
}
