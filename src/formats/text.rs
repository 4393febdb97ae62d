//! Level text: one glyph for each tile, one row to a line.

use std::io::{self, Write};

use super::{
    ReadError,
    draft::Draft,
    lines::{Line, Lines, blank_line_after, common_indent},
};
use crate::{
    maze::{Pos, Task, Tile},
    rules::Level,
};

const START: u8 = b'S';
const MINOTAUR: u8 = b'M';
/// Reads as floor. It marks the route, and floor that would otherwise be trimmed away.
const DOT: u8 = b'.';

pub fn read(text: &str, task: &Task) -> Result<Level, ReadError> {
    read_lines(&Lines::of(text)?, task)
}

pub(super) fn read_lines(lines: &Lines, task: &Task) -> Result<Level, ReadError> {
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

fn glyph_for(letter: char) -> Option<u8> {
    match letter {
        '█' => Some(Tile::Wall.glyph()),
        '.' => Some(Tile::Floor.glyph()),
        'S' | 's' | 'M' | 'm' | 'e' => Some(letter.to_ascii_uppercase() as u8),
        _ => u8::try_from(letter).ok().filter(|&glyph| Tile::from_glyph(glyph).is_some()),
    }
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

/// The lines of the grid, without the titles around it.
fn grid_rows<'a, 'b>(lines: &'a [Line<'b>]) -> Result<&'a [Line<'b>], ReadError> {
    let could_be_row =
        |line: &Line| !line.is_title() || line.text.trim().chars().all(|letter| glyph_for(letter).is_some());
    let first = lines.iter().position(could_be_row).ok_or(ReadError::NoMaze)?;
    let mut rows = &lines[first..=lines.iter().rposition(could_be_row).unwrap_or(first)];
    while let [outer, inner, ..] = *rows
        && is_title_beside(outer, inner)?
    {
        rows = &rows[1..];
    }
    while let [.., inner, outer] = *rows
        && is_title_beside(outer, inner)?
    {
        rows = &rows[..rows.len() - 1];
    }
    Ok(rows)
}

/// Tells a title such as "Cave", whose letters all happen to be glyphs, from a row with no wall in it.
fn is_title_beside(outer: Line, inner: Line) -> Result<bool, ReadError> {
    let is_prose = |word: &str| {
        word.chars().any(|letter| glyph_for(letter).is_none())
            || word.len() > 2 && word.chars().skip(1).all(char::is_lowercase)
    };
    if !outer.is_title() || !outer.words().any(is_prose) {
        return Ok(false);
    }
    let is_glyphs = outer.text.chars().all(|letter| !letter.is_alphabetic() || glyph_for(letter).is_some());
    let width = outer.text.chars().count().cmp(&inner.text.chars().count());
    if is_glyphs && width.is_ge() && outer.text.contains(['.', '*', '~', '^', '<', '>']) {
        return Ok(false);
    }
    let is_shut_off = !is_glyphs
        || outer.number.abs_diff(inner.number) > 1
        || inner.is_title()
            && inner.words().any(|word| word.chars().any(|letter| glyph_for(letter).is_none()))
        || inner.text.trim().chars().all(|letter| matches!(letter, '#' | '█'));
    if is_shut_off || width.is_eq() {
        return Ok(is_shut_off);
    }
    Err(outer.spot(0).error(
        "this line could be a title or a row; put a blank line beside a title, or fill a row with dots",
    ))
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

/// Writes the level, with dots on the floor tiles of `route`.
pub fn write(level: &Level, route: &[Pos], out: &mut dyn Write, task: &Task) -> io::Result<()> {
    let (grid, marks) = (level.grid(), level.marks());
    if let Some(radius) = marks.fog {
        writeln!(out, "fog: {radius}")?;
    }
    let floor = Tile::Floor.glyph();
    let bare_columns = [0, grid.width() - 1].map(|x| grid.rows().all(|row| row[x] == floor).then_some(x));
    let mut route = route.to_vec();
    route.sort_unstable_by_key(|pos| pos.y);
    let mut route = &route[..];
    let mut line = Vec::new();
    task.begin("Writing", grid.height());
    for (y, row) in (0..).zip(grid.rows()) {
        line.clear();
        line.extend_from_slice(row);
        let (on_row, below) = route.split_at(route.partition_point(|pos| pos.y == y));
        route = below;
        let dots = on_row.iter().map(|pos| pos.x as usize).chain(bare_columns.into_iter().flatten());
        for x in dots.chain(row.iter().all(|&glyph| glyph == floor).then_some(0)).filter(|&x| row[x] == floor)
        {
            line[x] = DOT;
        }
        for (mark, glyph) in [(Some(marks.start), START), (marks.minotaur, MINOTAUR)] {
            if let Some(pos) = mark.filter(|pos| pos.y == y) {
                line[pos.x as usize] = glyph;
            }
        }
        // Without walls or dots, a row that spells a word could be taken for a title.
        if !line.contains(&Tile::Wall.glyph())
            && line.windows(3).any(|three| three.iter().all(u8::is_ascii_alphabetic))
        {
            line.iter_mut().filter(|glyph| **glyph == floor).for_each(|glyph| *glyph = DOT);
        }
        line.push(b'\n');
        out.write_all(&line)?;
        task.report(y as usize).map_err(io::Error::other)?;
    }
    Ok(())
}

pub fn to_string(level: &Level, route: &[Pos]) -> String {
    let mut bytes = Vec::with_capacity(level.grid().glyphs().len() + level.grid().height() + 16);
    write(level, route, &mut bytes, &Task::default()).expect("writing to memory cannot fail");
    String::from_utf8(bytes).expect("glyphs are ASCII")
}
