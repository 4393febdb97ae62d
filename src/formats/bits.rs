//! Grids of 0 and 1: bare, separated, or as a Python or JSON list of lists. 1 is wall.

use super::{
    ReadError, Spot,
    draft::Draft,
    lines::{Line, Lines, blank_line_after},
};
use crate::{
    maze::{Task, Tile},
    rules::Level,
};

const EXPECTED: &str = "use 1 for wall and 0 for floor";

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
    let mut draft = Draft::default();
    task.begin("Reading", rows.len());
    for (index, &row) in rows.iter().enumerate() {
        read_row(row, &mut draft)?;
        task.report(index)?;
    }
    draft.finish()
}

fn read_row(row: Line, draft: &mut Draft) -> Result<(), ReadError> {
    let digits = row.text.trim_matches(is_separator);
    if digits.bytes().fold(true, |all, digit| all & matches!(digit, b'0' | b'1'))
        && !row.text.starts_with([',', ';'])
    {
        draft.extend(digits.bytes().map(|digit| Tile::wall_or_floor(digit == b'1')))?;
        return draft.end_row();
    }
    let indent = row.text.len() - row.text.trim_start().len();
    let mut cells = Cells::default();
    for (byte, letter) in row.text.trim_end_matches(is_separator).bytes().enumerate().skip(indent) {
        if !cells.take(letter, draft, || row.spot(byte))? {
            return Err(row.stray(byte, EXPECTED));
        }
    }
    draft.end_row()
}

/// Reads the separated cells of one row, a byte at a time.
#[derive(Default)]
struct Cells {
    is_filled: bool,
    follows_digit: bool,
}

impl Cells {
    /// Says whether the byte belongs in a row.
    #[inline]
    fn take(&mut self, byte: u8, draft: &mut Draft, spot: impl Fn() -> Spot) -> Result<bool, ReadError> {
        match byte {
            b'0' | b'1' if self.follows_digit => {
                return Err(spot().error(format!("a cell with two digits; {EXPECTED}")));
            }
            b'0' | b'1' => {
                draft.push(if byte == b'1' { Tile::Wall } else { Tile::Floor })?;
                self.is_filled = true;
            }
            b',' | b';' | b'\t' if self.is_filled => self.is_filled = false,
            b',' | b';' | b'\t' => return Err(spot().error(format!("an empty cell; {EXPECTED}"))),
            b' ' | b'"' => {}
            _ => return Ok(false),
        }
        self.follows_digit = byte.is_ascii_digit();
        Ok(true)
    }
}

/// Where a list of rows opens: at a bracket that leads to two cells, or to another bracket.
pub fn list_start(text: &str) -> Option<usize> {
    const SEARCHED: usize = 1 << 16;
    let head = &text[..text.floor_char_boundary(SEARCHED)];
    head.match_indices('[').map(|(start, _)| start).find(|&start| {
        let code = head[start + 1..]
            .split(['\n', '\r'])
            .flat_map(|line| line.bytes().take_while(|&byte| byte != b'#'));
        let mut next = code.filter(|byte| !byte.is_ascii_whitespace() && *byte != b',');
        matches!((next.next(), next.next()), (Some(b'[' | b'0' | b'1'), Some(b'0' | b'1')))
    })
}

pub fn read_list(text: &str, start: usize, task: &Task) -> Result<Level, ReadError> {
    let line_at = |byte: usize| {
        let line_start = text[..byte].rfind('\n').map_or(0, |end| end + 1);
        let number = text[..line_start].matches('\n').count() + 1;
        (Line { number, text: &text[line_start..] }, byte - line_start)
    };
    let spot = |byte| {
        let (line, column) = line_at(byte);
        line.spot(column)
    };
    let stray = |byte| {
        let (line, column) = line_at(byte);
        line.stray(column, "a list holds rows of 0 and 1, such as [[1,1],[0,1]]")
    };
    let has_outer_list = !text[start + 1..].trim_start().starts_with(['0', '1']);
    let row_depth = 1 + usize::from(has_outer_list);
    let (mut draft, mut cells) = (Draft::default(), Cells::default());
    let (mut depth, mut in_comment, mut end) = (0, false, text.len());
    task.begin("Reading", text.len());
    for (at, byte) in text.bytes().enumerate().skip(start) {
        match byte {
            b'\n' | b'\r' => (in_comment, cells.follows_digit) = (false, false),
            _ if in_comment => {}
            b'#' => in_comment = true,
            b'\t' => cells.follows_digit = false,
            b'[' if depth < row_depth => (depth, cells) = (depth + 1, Cells::default()),
            b']' if depth > 0 => {
                if depth == row_depth {
                    draft.end_row()?;
                }
                depth -= 1;
            }
            _ if depth == row_depth && cells.take(byte, &mut draft, || spot(at))? => {}
            b',' | b' ' if depth < row_depth => {}
            _ if depth == 0 => end = at,
            _ => return Err(stray(at)),
        }
        if depth == 0 && has_outer_list {
            end = at + 1;
        }
        if end < text.len() {
            break;
        }
        task.tick(at)?;
    }
    if depth > 0 {
        return Err(spot(text.trim_end().len()).error("the list ends before its closing bracket"));
    }
    if let Some(second) = list_start(&text[end..]) {
        return Err(spot(end + second).error("a second list; keep one maze to a file"));
    }
    // Code may surround the list, but a bare row of digits there would be lost.
    for outside in [0..start, end..text.len()] {
        let is_row = |line: &&str| {
            line.contains(['0', '1']) && line.chars().all(|c| matches!(c, '0' | '1' | ']') || is_separator(c))
        };
        if let Some(row) = text[outside].lines().find(is_row) {
            return Err(stray(row.trim_start().as_ptr().addr() - text.as_ptr().addr()));
        }
    }
    draft.finish()
}
