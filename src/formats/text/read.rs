//! Reads level text.

use super::{MINOTAUR, START, glyph_for, titles::grid_rows};
use crate::{
    formats::{
        Expected, Flaw, Problem, ReadError, Reading, Spot,
        draft::Draft,
        json,
        lines::{Line, Lines, blank_line_after, common_indent},
    },
    maze::{Activity, Board, Pos, Task, Tile},
    rules::{Level, LevelError},
};

pub fn read(text: &str, task: &Task) -> Result<Level, ReadError> {
    if json::recognises(text) { json::read(text) } else { Ok(read_lines(&Lines::of(text)?, task)?.level) }
}

pub fn read_lines(lines: &Lines, task: &Task) -> Result<Reading, ReadError> {
    let (settings, lines): (Vec<Line>, Vec<Line>) =
        lines.filled.iter().partition(|line| board_value(line.text).is_some());
    let rows = grid_rows(&lines)?;
    let mut maze = Draft::default();
    (maze.board, maze.fog) = (board(&settings, rows)?, fog(&lines, rows)?);
    let has_shutters = maze.board == Board::Cells || rows.iter().any(|row| row.text.contains('!'));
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
                maze.glyphs.end_row()?;
            }
        }
        read_row(row, indent, has_shutters, &mut maze)?;
        task.report(index)?;
    }
    let spot = |at: Pos| Spot { line: rows[0].number + at.y as usize, column: indent + at.x as usize + 1 };
    maze.finish().map_err(|error| match error {
        ReadError::Level(LevelError::Misplaced(at, tile)) => spot(at).error(Problem::Misplaced(tile)),
        ReadError::Level(LevelError::NotACell(at)) => spot(at).flaw(Flaw::OffCell),
        ReadError::At { spot: Spot { line, column }, problem } => {
            spot(Pos::new(column as i32, line as i32)).error(problem)
        }
        other => other,
    })
}

/// What follows `board:`, if the line is that setting.
fn board_value(line: &str) -> Option<&str> {
    let (name, rest) = line.trim_start().split_at_checked("board".len())?;
    let rest = rest.trim();
    let value =
        rest.strip_prefix([':', '=']).map(str::trim).or(rest.eq_ignore_ascii_case("cells").then_some(""));
    value.filter(|_| name.eq_ignore_ascii_case("board") && !rest.contains('['))
}

/// Whether a line near the top says what board the level has, which makes the file level text.
pub fn names_board(text: &str) -> bool {
    text[..text.floor_char_boundary(4096)]
        .split(['\n', '\r'])
        .any(|line| board_value(line).is_some_and(|value| !value.is_empty()))
}

fn board(settings: &[Line], rows: &[Line]) -> Result<Board, ReadError> {
    let is_above = |line: &Line| line.number < rows[0].number;
    match settings {
        [] => Ok(Board::Tiles),
        [line]
            if is_above(line)
                && board_value(line.text).is_some_and(|value| value.eq_ignore_ascii_case("cells")) =>
        {
            Ok(Board::Cells)
        }
        [.., line] => Err(line.spot(0).flaw(Flaw::BadBoard)),
    }
}

fn read_row(row: Line, indent: usize, has_shutters: bool, maze: &mut Draft) -> Result<(), ReadError> {
    let bytes = &row.text.as_bytes()[indent..];
    let is_bare = |all, &glyph: &u8| all & ((glyph == Tile::Wall.glyph()) | (glyph == Tile::Floor.glyph()));
    if bytes.iter().fold(true, is_bare) {
        maze.glyphs.extend(bytes.iter().copied())?;
        return maze.glyphs.end_row();
    }
    for (byte, letter) in row.text.char_indices().skip(indent) {
        match glyph_for(letter).filter(|_| has_shutters || !matches!(letter, '=' | ':')) {
            Some(START) => maze.push_start(row.spot(byte))?,
            Some(MINOTAUR) => maze.push_minotaur(row.spot(byte))?,
            Some(glyph) => maze.glyphs.extend([glyph].into_iter())?,
            None => {
                return Err(row.stray(byte, Expected::Glyph));
            }
        }
    }
    maze.glyphs.end_row()
}

pub fn fog(lines: &[Line], rows: &[Line]) -> Result<Option<u8>, ReadError> {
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
