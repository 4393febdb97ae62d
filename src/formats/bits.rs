//! Grids of 0 and 1, bare or separated. 1 is wall.

use super::{
    Expected, Flaw, Problem, ReadError, Spot,
    lines::{Line, Lines, blank_line_after, common_indent},
    rows::Rows,
};
use crate::{
    maze::{Activity, Task, Tile},
    rules::Level,
};

fn is_separator(letter: char) -> bool {
    matches!(letter, ',' | ';' | '\t' | ' ' | '"')
}

/// The rows, without the empty ones that a spreadsheet writes as bare separators.
fn rows<'a>(lines: &Lines<'a>) -> Vec<Line<'a>> {
    let filled = lines.0.iter().copied().filter(|line| !line.text.chars().all(is_separator));
    Lines(filled.collect()).between_titles().to_vec()
}

/// No other format has a 0 outside its titles, or nothing but 1s.
pub fn recognises(lines: &Lines) -> bool {
    let rows = rows(lines);
    let is_ones = |row: &Line| row.text.chars().all(|letter| letter == '1' || is_separator(letter));
    !rows.is_empty()
        && !rows.iter().any(|row| row.has_wall())
        && (rows.iter().any(|row| row.text.contains('0')) || rows.iter().all(is_ones))
}

pub fn read(lines: &Lines, task: &Task) -> Result<Level, ReadError> {
    let rows = rows(lines);
    if let Some(pair) = rows.windows(2).find(|pair| pair[1].number > pair[0].number + 1) {
        return Err(blank_line_after(pair[0]));
    }
    let indent = common_indent(&rows);
    let is_bare = rows.iter().all(|row| !row.text.trim_matches(is_separator).contains(is_separator));
    let mut maze = Rows::default();
    task.begin(Activity::Reading, rows.len());
    for (index, &row) in rows.iter().enumerate() {
        let read_row = if is_bare { read_bare_row } else { read_separated_row };
        read_row(row, indent, &mut maze)?;
        maze.end_row()?;
        task.report(index)?;
    }
    let level = maze.finish()?;
    let grid = rows[0].number..=rows[rows.len() - 1].number;
    let mut titles = lines.0.iter().filter(|line| !grid.contains(&line.number));
    titles.try_for_each(|&title| refuse_if_row(title, level.grid().width()))?;
    Ok(level)
}

/// A row with a word in it, such as a remark or a mistyped cell, must not be dropped as a title.
pub fn refuse_if_row(line: Line, width: usize) -> Result<(), ReadError> {
    let tokens = line.text.split(|letter: char| !letter.is_alphanumeric());
    let numbers = tokens.filter(|token| {
        token.starts_with(['0', '1']) && !token.contains(|letter| ('2'..='9').contains(&letter))
    });
    let cells: usize = numbers.map(|token| token.matches(['0', '1']).count()).sum();
    let letters = line.text.chars().filter(|letter| letter.is_alphabetic()).count();
    let has_every_field = line.text.matches([',', ';', '\t']).count() + 1 >= width;
    if cells >= width.saturating_sub(2).max(2) && (2 * cells > letters || has_every_field) {
        return Err(line.spot(0).flaw(Flaw::LooksLikeRow));
    }
    Ok(())
}

fn read_bare_row(row: Line, indent: usize, maze: &mut Rows) -> Result<(), ReadError> {
    let first = indent + usize::from(row.text[indent..].starts_with('"'));
    let digits = row.text[first..].trim_end_matches(is_separator).as_bytes();
    if let Some(stray) = digits.iter().position(|digit| !matches!(digit, b'0' | b'1')) {
        return Err(row.stray(first + stray, Expected::Bit));
    }
    maze.extend(digits.iter().map(|&digit| Tile::wall_or_floor(digit == b'1')))
}

fn read_separated_row(row: Line, indent: usize, maze: &mut Rows) -> Result<(), ReadError> {
    let (text, mut cells, mut at) = (row.text.trim_end_matches(is_separator), CellReader::default(), indent);
    while at < text.len() {
        at += cells.take(&text[at..], maze, || row.spot(at))?;
    }
    Ok(())
}

/// Reads the separated cells of one row.
#[derive(Default)]
pub struct CellReader {
    is_filled: bool,
}

impl CellReader {
    /// Takes the cell or the separator that `rest` starts with, and returns its length.
    #[inline]
    pub fn take(&mut self, rest: &str, maze: &mut Rows, spot: impl Fn() -> Spot) -> Result<usize, ReadError> {
        let is_in_cell =
            |byte: &u8| !matches!(byte, b',' | b';' | b'"' | b']' | b'#') && !byte.is_ascii_whitespace();
        let cell = &rest[..rest.bytes().take_while(is_in_cell).count()];
        let is_wall = match (cell, rest.as_bytes()[0]) {
            ("0" | "1", digit) => digit == b'1',
            (_, b' ' | b'"') => return Ok(1),
            (_, b',' | b';' | b'\t') if std::mem::take(&mut self.is_filled) => return Ok(1),
            (_, b',' | b';' | b'\t') => return Err(spot().flaw(Flaw::EmptyCell)),
            // Numerical programs write 1.0, or 1.000e+00.
            _ => match cell
                .parse::<f64>()
                .ok()
                .filter(|&number| cell.contains('.') && (number == 0.0 || number == 1.0))
            {
                Some(number) => number == 1.0,
                None => {
                    let shown: String = rest.chars().take(cell.chars().count().clamp(1, 20)).collect();
                    return Err(spot().error(Problem::NotACell(shown)));
                }
            },
        };
        self.is_filled = true;
        maze.push(if is_wall { Tile::Wall } else { Tile::Floor }).map(|()| cell.len())
    }
}
