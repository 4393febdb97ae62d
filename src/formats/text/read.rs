//! Reads level text.

use super::{MINOTAUR, START, glyph_for, titles::grid_rows};
use crate::{
    formats::{
        ReadError,
        draft::Draft,
        lines::{Line, Lines, blank_line_after, common_indent},
    },
    maze::{Task, Tile},
    rules::Level,
};

pub fn read(text: &str, task: &Task) -> Result<Level, ReadError> {
    read_lines(&Lines::of(text)?, task)
}

pub fn read_lines(lines: &Lines, task: &Task) -> Result<Level, ReadError> {
    let rows = grid_rows(&lines.0)?;
    let mut draft = Draft::default();
    draft.fog = fog(&lines.0, rows)?;
    let indent = common_indent(rows);
    task.begin("Reading", rows.len());
    for (index, &row) in rows.iter().enumerate() {
        if let Some(&above) = rows[..index].last() {
            let is_walled =
                |row: Line| row.text[indent..].starts_with(['#', '█']) && row.text.ends_with(['#', '█']);
            // A row of floor with its spaces trimmed is blank, but cannot lie between two walled rows.
            for _ in above.number + 1..row.number {
                if is_walled(above) && is_walled(row) {
                    return Err(blank_line_after(above));
                }
                draft.end_row()?;
            }
        }
        read_row(row, indent, &mut draft)?;
        task.report(index)?;
    }
    draft.finish()
}

fn read_row(row: Line, indent: usize, draft: &mut Draft) -> Result<(), ReadError> {
    let bytes = &row.text.as_bytes()[indent..];
    let is_bare = |all, &glyph: &u8| all & ((glyph == Tile::Wall.glyph()) | (glyph == Tile::Floor.glyph()));
    if bytes.iter().fold(true, is_bare) {
        draft.extend(bytes.iter().copied())?;
        return draft.end_row();
    }
    for (byte, letter) in row.text.char_indices().skip(indent) {
        match glyph_for(letter) {
            Some(START) => draft.push_start(row.spot(byte))?,
            Some(MINOTAUR) => draft.push_minotaur(row.spot(byte))?,
            Some(glyph) => draft.extend([glyph].into_iter())?,
            None => {
                return Err(
                    row.stray(byte, "use # for wall, a space for floor, S for the start and E for the exit")
                );
            }
        }
    }
    draft.end_row()
}

fn fog(lines: &[Line], rows: &[Line]) -> Result<Option<u8>, ReadError> {
    let mut radius = None;
    for line in lines {
        let Some((name, rest)) = line.text.trim_start().split_at_checked(3) else { continue };
        let rest = rest.trim_start();
        let is_setting = rest.starts_with([':', '=']) || rest.parse::<u32>().is_ok();
        if !name.eq_ignore_ascii_case("fog") || !is_setting {
            continue;
        }
        let value = rest.strip_prefix(':').and_then(|value| value.trim().parse::<u8>().ok());
        let is_in_place = radius.is_none() && line.number < rows[0].number;
        let problem = format!(
            "set the fog once, above the grid, as \"fog: 4\" with a radius of 0 to {}",
            Level::MAX_FOG
        );
        radius = Some(
            value
                .filter(|&value| value <= Level::MAX_FOG && is_in_place)
                .ok_or(line.spot(0).error(problem))?,
        );
    }
    Ok(radius.filter(|&radius| radius > 0))
}
