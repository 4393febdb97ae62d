//! Writes level text.

use std::io::{self, Write};

use super::{MINOTAUR, START, own::looks_foreign};
use crate::{
    formats::json,
    maze::{Activity, Board, Pos, Task, Tile},
    rules::Level,
};

/// Reads as floor. It marks the route, and floor that would otherwise be trimmed away.
const DOT: u8 = b'.';

/// Writes the level, with dots on the floor tiles of `route`.
pub fn write(level: &Level, route: &[Pos], out: &mut dyn Write, task: &Task) -> io::Result<()> {
    let (grid, marks) = (level.grid(), level.marks());
    match marks.board {
        Board::Tiles => {}
        Board::Cells => writeln!(out, "board: cells")?,
        _ => return json::write(level, route, out),
    }
    // A setting shows that the text is Clew's own.
    if let Some(radius) = marks.fog.or(looks_foreign(level).then_some(0)) {
        writeln!(out, "fog: {radius}")?;
    }
    let floor = Tile::Floor.glyph();
    // Beside a row with no wall, every row keeps its full width, which tells it from a title.
    let has_open_row = grid.height() > 1 && grid.rows().any(|row| !row.contains(&Tile::Wall.glyph()));
    let is_bare = |x: usize| grid.rows().all(|row| row[x] == floor);
    let last = grid.width() - 1;
    let dotted_columns = [is_bare(0).then_some(0), (has_open_row || is_bare(last)).then_some(last)];
    let mut route = route.to_vec();
    route.sort_unstable_by_key(|pos| pos.y);
    let mut route = &route[..];
    let mut line = Vec::new();
    task.begin(Activity::Writing, grid.height());
    for (y, row) in (0..).zip(grid.rows()) {
        line.clear();
        line.extend_from_slice(row);
        let (on_row, below) = route.split_at(route.partition_point(|pos| pos.y == y));
        route = below;
        let dots = on_row.iter().map(|pos| pos.x as usize).chain(dotted_columns.into_iter().flatten());
        for x in dots.filter(|&x| row[x] == floor) {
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
