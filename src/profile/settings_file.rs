//! Settings as TOML that people may edit: a bad line costs only itself.

use std::io;

use toml::{Table, Value};

use super::{Folder, Notice, Settings};

const VERSION: i64 = 1;
const NAMES: [&str; 2] = ["settings.toml", "settings.copy"];

pub struct SettingsFile {
    folder: Folder,
    is_frozen: bool,
}

impl SettingsFile {
    pub fn open(folder: &Folder, notices: &mut Vec<Notice>) -> (Self, Settings) {
        let mut file = Self { folder: folder.clone(), is_frozen: false };
        let _lock = folder.lock();
        let settings = file.read(notices).unwrap_or_else(|notice| {
            notices.push(notice);
            file.is_frozen = true;
            Settings::default()
        });
        (file, settings)
    }

    fn read(&self, notices: &mut Vec<Notice>) -> Result<Settings, Notice> {
        let Some(bytes) = self.folder.read(NAMES[0])? else { return Ok(Settings::default()) };
        let copy = self.folder.read(NAMES[1]).ok().flatten().unwrap_or_default();
        let (table, _) = parse(&bytes);
        if table.get("version").and_then(Value::as_integer) > Some(VERSION) {
            return Err(Notice::Newer(NAMES[0].into()));
        }
        let (settings, bad_lines) = apply(Settings::default(), &bytes);
        let is_cut_short =
            copy.trim_ascii_end().starts_with(&bytes) && bytes.len() < copy.trim_ascii_end().len();
        if bad_lines.is_empty() && !is_cut_short {
            return Ok(settings);
        }
        // What the file no longer says is taken from the copy of what was last saved.
        let (saved, bad_in_copy) = apply(Settings::default(), &copy);
        let settings = if is_cut_short { saved } else { apply(saved, &bytes).0 };
        if is_cut_short || bad_lines.len() > 3 || table.is_empty() {
            let has_copy = bad_in_copy.is_empty() && copy.trim_ascii_end().ends_with(b"# end");
            notices.push(if has_copy { Notice::Damaged } else { Notice::Lost }(NAMES[0].into()));
        } else {
            notices
                .extend(bad_lines.into_iter().map(|line| Notice::BadSetting { file: NAMES[0].into(), line }));
        }
        notices.extend(
            self.folder
                .set_aside(NAMES[0], &bytes)
                .and_then(|()| self.write(&settings))
                .err()
                .map(Notice::from),
        );
        Ok(settings)
    }

    pub fn save(&self, settings: &Settings) -> io::Result<()> {
        let _lock = self.folder.lock();
        if self.is_frozen { Ok(()) } else { self.write(settings) }
    }

    fn write(&self, settings: &Settings) -> io::Result<()> {
        let body = toml::to_string(settings).map_err(io::Error::other)?;
        let text = format!(
            "# Clew's settings. Edit them while the game is closed.\nversion = {VERSION}\n{body}\n# end\n"
        );
        NAMES.iter().try_for_each(|name| self.folder.disk.replace(&self.folder.path(name), text.as_bytes()))
    }
}

/// The file as a table, without the lines that are not TOML; and those lines.
fn parse(bytes: &[u8]) -> (Table, Vec<String>) {
    const MOST_BAD_LINES: usize = 200;
    let mut text = encoding_rs::UTF_8.decode(bytes).0.into_owned();
    let mut bad_lines = Vec::new();
    while bad_lines.len() < MOST_BAD_LINES {
        let error = match text.parse::<Table>() {
            Ok(table) => return (table, bad_lines),
            Err(error) => error,
        };
        // An unclosed bracket or quote is noticed only on a later line, so the culprit is the first line
        // after the longest start of the file that is still good.
        let noticed = text.floor_char_boundary(error.span().map_or(0, |span| span.start));
        let starts = text[..noticed].rmatch_indices('\n').map(|(end, _)| end + 1).take(MOST_BAD_LINES);
        let start = starts.into_iter().find(|&start| text[..start].parse::<Table>().is_ok()).unwrap_or(0);
        let end = text[start..].find('\n').map_or(text.len(), |end| start + end + 1);
        bad_lines.push(text.drain(start..end).as_str().trim().chars().take(60).collect());
    }
    (Table::new(), bad_lines)
}

/// Changes `settings` by each entry of a file that makes sense, and returns the others too.
fn apply(mut settings: Settings, bytes: &[u8]) -> (Settings, Vec<String>) {
    let (table, mut bad_lines) = parse(bytes);
    let entries = table.iter().filter(|(key, _)| *key != "version").flat_map(|(key, value)| match value {
        Value::Table(section) => section.iter().map(|(inner, value)| (Some(key), inner, value)).collect(),
        _ => vec![(None, key, value)],
    });
    for (section, key, value) in entries {
        let changed = Value::try_from(&settings).ok().and_then(|mut whole| {
            let parent = if let Some(section) = section { whole.get_mut(section)? } else { &mut whole };
            *parent.get_mut(key)? = value.clone();
            whole.try_into().ok().filter(Settings::is_in_range)
        });
        match changed {
            Some(changed) => settings = changed,
            None => bad_lines.push(format!("{key} = {value}")),
        }
    }
    (settings, bad_lines)
}
