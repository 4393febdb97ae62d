//! Records that are only ever added to, kept in two files with a checksum on every line.
//!
//! Whoever calls here holds the folder's lock.

use std::{collections::HashSet, fs::File, io, marker::PhantomData, time::SystemTime};

use serde::{Serialize, de::DeserializeOwned};

use super::{Folder, Notice};

const VERSION: u32 = 1;
/// A line is this many hexadecimal digits, a space, and a record.
const SUM_DIGITS: usize = 8;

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
    /// The files as this ledger last left them.
    stamps: [Option<(u64, SystemTime)>; 2],
    record: PhantomData<R>,
}

/// What one of the two files held.
#[derive(Default)]
struct Copy {
    bytes: Option<Vec<u8>>,
    records: Vec<String>,
    /// The line that each was on.
    lines: Vec<usize>,
    /// How many records it seems to have held before any damage. Absent if it was cut short.
    once_held: Option<usize>,
    is_garbled: bool,
}

fn line_of(json: &str) -> String {
    format!("{:08x} {json}\n", crc32fast::hash(json.as_bytes()))
}

/// The record that `text` starts with, if its checksum holds.
fn record_at(text: &str) -> Option<&str> {
    let (sum, rest) = text.split_at_checked(SUM_DIGITS)?;
    let (sum, rest) = (u32::from_str_radix(sum, 16).ok()?, rest.strip_prefix(' ')?);
    let ends = std::iter::once(rest.len()).chain(rest.match_indices('}').map(|(end, _)| end + 1).take(8));
    ends.map(|end| &rest[..end]).find(|json| crc32fast::hash(json.as_bytes()) == sum)
}

/// The records in a line: one, unless damage has spoilt it or run it into the next.
fn records_in(line: &str) -> impl Iterator<Item = &str> {
    line.match_indices(" {").filter_map(|(space, _)| record_at(line.get(space.checked_sub(SUM_DIGITS)?..)?))
}

/// The records of both copies, each once and in the order they were written.
fn merged(copies: &[Copy; 2]) -> Vec<&String> {
    let mut all: Vec<_> = copies.iter().flat_map(|copy| copy.lines.iter().zip(&copy.records)).collect();
    all.sort_by_key(|&(line, _)| line);
    let mut seen = HashSet::new();
    all.into_iter().map(|(_, record)| record).filter(|&record| seen.insert(record)).collect()
}

impl<R: Record> Ledger<R> {
    fn header() -> String {
        format!("clew {} {VERSION}\n", R::KIND)
    }

    /// Reads the records of `stem.log` and `stem.copy`, and mends either file from the other.
    pub fn open(folder: &Folder, stem: &str, notices: &mut Vec<Notice>) -> (Self, Vec<R>) {
        let names = ["log", "copy"].map(|extension| format!("{stem}.{extension}"));
        let copies = names.each_ref().map(|name| Self::read(folder, name));
        notices.extend(copies.iter().find_map(|copy| copy.as_ref().err().cloned()));
        let mut ledger = Self {
            folder: folder.clone(),
            names,
            unwritten: Default::default(),
            is_frozen: copies.each_ref().map(Result::is_err),
            stamps: Default::default(),
            record: PhantomData,
        };
        let copies = copies.map(Result::unwrap_or_default);
        let records = merged(&copies);
        ledger.mend(&copies, &records, notices);
        (ledger, records.iter().filter_map(|json| serde_json::from_str(json).ok()).collect())
    }

    fn read(folder: &Folder, name: &str) -> Result<Copy, Notice> {
        let Some(bytes) = folder.read(name)? else { return Ok(Copy::default()) };
        let text = String::from_utf8_lossy(&bytes);
        let lines: Vec<&str> = text.lines().filter(|line| !line.is_empty()).collect();
        let version = lines
            .first()
            .and_then(|header| header.strip_prefix(&format!("clew {} ", R::KIND))?.parse::<u32>().ok());
        if version > Some(VERSION) {
            return Err(Notice::Newer(name.into()));
        }
        let found = (0..)
            .zip(&lines)
            .flat_map(|(number, line)| records_in(line).map(move |json| (number, json.into())));
        let (numbers, records): (Vec<usize>, Vec<String>) = found.unzip();
        let length = |record: &String| SUM_DIGITS + 1 + record.len();
        let is_sound = lines.iter().skip(1).map(|line| line.len()).eq(records.iter().map(length));
        let once_held =
            text.ends_with("}\n").then(|| (lines.len() - 1).max(text.matches("\n\n").count() + 1));
        let is_garbled = version != Some(VERSION) || !is_sound || !text.ends_with('\n');
        Ok(Copy { records, lines: numbers, once_held, is_garbled, bytes: Some(bytes) })
    }

    fn mend(&mut self, copies: &[Copy; 2], records: &[&String], notices: &mut Vec<Notice>) {
        let is_behind = |copy: &Copy| copy.records.iter().collect::<HashSet<_>>().len() < records.len();
        // The second file is written second, so being behind is no sign of damage there.
        let is_damaged = [copies[0].is_garbled || is_behind(&copies[0]), copies[1].is_garbled];
        let is_whole = |copy: &Copy| !copy.is_garbled && !is_behind(copy) && !copy.records.is_empty();
        let is_recovered = copies.iter().any(is_whole)
            || copies.iter().all(|copy| copy.once_held.is_some_and(|held| held <= records.len()));
        let mut result = Ok(());
        for (file, copy) in copies.iter().enumerate().filter(|_| self.is_frozen == [false; 2]) {
            let name = &self.names[file];
            if is_damaged[file] {
                let notice = if is_recovered {
                    Notice::Damaged(name.clone())
                } else {
                    Notice::Lost(self.names[0].clone())
                };
                notices.extend((!notices.contains(&notice)).then_some(notice));
            }
            if is_damaged[file] || is_behind(copy) {
                let text: String =
                    [Self::header()].into_iter().chain(records.iter().map(|json| line_of(json))).collect();
                let damaged = copy.bytes.as_ref().filter(|_| is_damaged[file]);
                let set_aside = damaged.map_or(Ok(()), |bytes| self.folder.set_aside(name, bytes));
                result = result.and(
                    set_aside
                        .and_then(|()| self.folder.disk.replace(&self.folder.path(name), text.as_bytes())),
                );
            }
        }
        self.stamps = self.present_stamps();
        notices.extend(result.err().map(Notice::from));
    }

    fn present_stamps(&self) -> [Option<(u64, SystemTime)>; 2] {
        self.names.each_ref().map(|name| self.folder.stamp(name))
    }

    /// Whether someone else has changed the files since this ledger read or wrote them.
    pub fn is_outdated(&self) -> bool {
        self.stamps != self.present_stamps()
    }

    /// Dates the files now. It matters too little to report a failure.
    pub fn touch(&mut self) {
        if self.is_frozen == [false; 2] {
            let file = File::options().write(true).open(self.folder.path(&self.names[0]));
            let _ = file.and_then(|file| file.set_modified(SystemTime::now()));
            self.stamps = self.present_stamps();
        }
    }

    /// Adds a record, which is kept until [`Self::flush`] has written it.
    pub fn add(&mut self, record: &R) {
        let line = line_of(&serde_json::to_string(record).expect("records are plain data"));
        self.unwritten.iter_mut().for_each(|unwritten| unwritten.push_str(&line));
    }

    pub fn flush(&mut self) -> io::Result<()> {
        // Trouble with one file must not keep the records from the other.
        let result = self.flush_file(0).and(self.flush_file(1));
        self.stamps = self.present_stamps();
        result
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

    /// Whether the files hold all that was added, and are ours to change.
    pub fn is_written(&self) -> bool {
        self.is_frozen != [true; 2] && self.unwritten.iter().all(String::is_empty)
    }

    pub fn remove(&self) -> io::Result<()> {
        // The second goes first: a first file that is missing alone would be taken for damage.
        let mut names = self.names.iter().rev().filter(|_| self.is_frozen == [false; 2]);
        names.try_for_each(|name| self.folder.disk.remove(&self.folder.path(name)))
    }
}
