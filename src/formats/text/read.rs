//! Reads level text.

use super::{MINOTAUR, START, glyph_for, titles::grid_rows};
use crate::{
    formats::{
        Expected, Problem, ReadError,
        lines::{Line, Lines, blank_line_after, common_indent},
        rows::Rows,
    },
    maze::{Activity, Task, Tile},
    rules::Level,
};

pub fn read(text: &str, task: &Task) -> Result<Level, ReadError> {
    read_lines(&Lines::of(text)?, task)
}

pub fn read_lines(lines: &Lines, task: &Task) -> Result<Level, ReadError> {
    let rows = grid_rows(&lines.0)?;
    let mut maze = Rows::default();
    maze.fog = fog(&lines.0, rows)?;
    let indent = common_indent(rows);
    task.begin(Activity::Reading, rows.len());
    for (index, &row) in rows.iter().enumerate() {
        if let Some(&above) = rows[..index].last() {
            let is_walled =
                |row: Line| row.text[indent..].starts_with(['#', '█']) && row.text.ends_with(['#', '█']);
            // A row of floor with its spaces trimmed is blank, but cannot lie between two walled rows.
            for _ in above.number + 1..row.number {
                if is_walled(above) && is_walled(row) {
                    return Err(blank_line_after(above));
                }
                maze.end_row()?;
            }
        }
        read_row(row, indent, &mut maze)?;
        task.report(index)?;
    }
    maze.finish()
}

fn read_row(row: Line, indent: usize, maze: &mut Rows) -> Result<(), ReadError> {
    let bytes = &row.text.as_bytes()[indent..];
    let is_bare = |all, &glyph: &u8| all & ((glyph == Tile::Wall.glyph()) | (glyph == Tile::Floor.glyph()));
    if bytes.iter().fold(true, is_bare) {
        maze.extend(bytes.iter().copied())?;
        return maze.end_row();
    }
    for (byte, letter) in row.text.char_indices().skip(indent) {
        match glyph_for(letter) {
            Some(START) => maze.push_start(row.spot(byte))?,
            Some(MINOTAUR) => maze.push_minotaur(row.spot(byte))?,
            Some(glyph) => maze.extend([glyph].into_iter())?,
            None => {
                return Err(row.stray(byte, Expected::Glyph));
            }
        }
    }
    maze.end_row()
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
        radius = Some(
            value
                .filter(|&value| value <= Level::MAX_FOG && is_in_place)
                .ok_or(line.spot(0).error(Problem::BadFog))?,
        );
    }
    Ok(radius.filter(|&radius| radius > 0))
}
