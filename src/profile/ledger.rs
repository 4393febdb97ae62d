//! Records that are only ever added to, kept in two files with a checksum on every line.

use std::{collections::HashSet, io, marker::PhantomData};

use serde::{Serialize, de::DeserializeOwned};

use super::{Folder, Notice};

const VERSION: u32 = 1;

pub trait Record: Serialize + DeserializeOwned {
    /// The word in the file's first line.
    const KIND: &str;
}

pub struct Ledger<R> {
    folder: Folder,
    names: [String; 2],
    /// Lines that have yet to reach each file.
    unwritten: [String; 2],
    /// Set for a file that is newer than us or cannot be read. It is never changed; the other may be.
    is_frozen: [bool; 2],
    record: PhantomData<R>,
}

/// What one of the two files held.
#[derive(Default)]
struct Copy {
    bytes: Option<Vec<u8>>,
    lines: Vec<String>,
    is_garbled: bool,
}

fn line_of(json: &str) -> String {
    format!("{:08x} {json}\n", crc32fast::hash(json.as_bytes()))
}

fn json_of(line: &str) -> Option<&str> {
    let (sum, json) = line.split_once(' ')?;
    (u32::from_str_radix(sum, 16) == Ok(crc32fast::hash(json.as_bytes()))).then_some(json)
}

impl<R: Record> Ledger<R> {
    fn header() -> String {
        format!("clew {} {VERSION}\n", R::KIND)
    }

    /// Reads the records of `stem.log` and `stem.copy`, and mends either file from the other.
    pub fn open(folder: &Folder, stem: &str, notices: &mut Vec<Notice>) -> (Self, Vec<R>) {
        let names = ["log", "copy"].map(|extension| format!("{stem}.{extension}"));
        let mut ledger = Self {
            folder: folder.clone(),
            names,
            unwritten: Default::default(),
            is_frozen: [false; 2],
            record: PhantomData,
        };
        let _lock = folder.lock();
        let copies = ledger.names.each_ref().map(|name| Self::read(folder, name));
        notices.extend(copies.iter().find_map(|copy| copy.as_ref().err().cloned()));
        ledger.is_frozen = copies.each_ref().map(Result::is_err);
        let copies = copies.map(Result::unwrap_or_default);

        let mut by_trust = copies.each_ref();
        by_trust.sort_by_key(|copy| (std::cmp::Reverse(copy.lines.len()), copy.is_garbled));
        let mut seen = HashSet::new();
        let lines: Vec<&String> =
            by_trust.iter().flat_map(|copy| &copy.lines).filter(|&line| seen.insert(line)).collect();
        if ledger.is_frozen == [false; 2] {
            notices.extend(ledger.mend(&copies, &lines).err().map(Notice::from));
            // The second file is written second, so being behind is no sign of damage there.
            let is_damaged =
                [copies[0].is_garbled || copies[0].lines.len() < lines.len(), copies[1].is_garbled];
            notices.extend(
                ledger
                    .names
                    .iter()
                    .zip(is_damaged)
                    .filter(|(_, is)| *is)
                    .map(|(name, _)| Notice::Damaged(name.clone())),
            );
        }
        (ledger, lines.iter().filter_map(|json| serde_json::from_str(json).ok()).collect())
    }

    fn read(folder: &Folder, name: &str) -> Result<Copy, Notice> {
        let Some(bytes) = folder.read(name)? else { return Ok(Copy::default()) };
        let text = String::from_utf8_lossy(&bytes);
        let mut all = text.lines().filter(|line| !line.is_empty()).peekable();
        let version = all
            .peek()
            .and_then(|header| header.strip_prefix(&format!("clew {} ", R::KIND))?.parse::<u32>().ok());
        if version > Some(VERSION) {
            return Err(Notice::Newer(name.into()));
        }
        let all: Vec<&str> = all.skip(usize::from(version.is_some())).collect();
        let lines: Vec<String> = all.iter().copied().filter_map(json_of).map(String::from).collect();
        let is_garbled = version != Some(VERSION) || lines.len() < all.len() || !text.ends_with('\n');
        Ok(Copy { lines, is_garbled, bytes: Some(bytes) })
    }

    fn mend(&self, copies: &[Copy; 2], lines: &[&String]) -> io::Result<()> {
        for (name, copy) in self.names.iter().zip(copies) {
            if copy.is_garbled || copy.lines.len() < lines.len() {
                copy.bytes.as_ref().map(|bytes| self.folder.set_aside(name, bytes)).transpose()?;
                let text: String =
                    std::iter::once(Self::header()).chain(lines.iter().map(|json| line_of(json))).collect();
                self.folder.disk.replace(&self.folder.path(name), text.as_bytes())?;
            }
        }
        Ok(())
    }

    /// Adds a record. If that fails it is kept, and written by a later call or by [`Self::flush`].
    pub fn append(&mut self, record: &R) -> io::Result<()> {
        let line = line_of(&serde_json::to_string(record)?);
        self.unwritten.iter_mut().for_each(|unwritten| unwritten.push_str(&line));
        self.flush()
    }

    pub fn flush(&mut self) -> io::Result<()> {
        if self.unwritten.iter().all(String::is_empty) {
            return Ok(());
        }
        let _lock = self.folder.lock();
        // Trouble with one file must not keep the records from the other.
        self.flush_file(0).and(self.flush_file(1))
    }

    fn flush_file(&mut self, file: usize) -> io::Result<()> {
        let (path, unwritten) = (self.folder.path(&self.names[file]), &mut self.unwritten[file]);
        if !self.is_frozen[file] && !unwritten.is_empty() {
            // The blank line parts these records from any torn line that a crash left at the end.
            match self.folder.disk.append(&path, format!("\n{unwritten}").as_bytes()) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => {
                    self.folder.disk.replace(&path, (Self::header() + unwritten).as_bytes())?;
                }
                result => result?,
            }
        }
        unwritten.clear();
        Ok(())
    }

    /// Whether the files hold all that was appended, and are ours to change.
    pub fn is_written(&self) -> bool {
        self.is_frozen != [true; 2] && self.unwritten.iter().all(String::is_empty)
    }

    pub fn remove(&self) -> io::Result<()> {
        let _lock = self.folder.lock();
        // The second goes first: a first file that is missing alone would be taken for damage.
        let mut names = self.names.iter().rev().filter(|_| self.is_frozen == [false; 2]);
        names.try_for_each(|name| self.folder.disk.remove(&self.folder.path(name)))
    }
}
