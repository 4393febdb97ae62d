//! A 0/1 grid as a Python or JSON list of lists, with any code around it.

use super::{
    Flaw, ReadError, Spot,
    bits::{CellReader, refuse_if_row},
    lines::Line,
    rows::Rows,
};
use crate::{
    maze::{Activity, Task},
    rules::Level,
};

/// Where a list of rows opens: at two brackets or, for rows in no outer list, at one that starts a line.
pub fn start(text: &str) -> Option<usize> {
    const SEARCHED: usize = 1 << 16;
    let head = &text[..text.floor_char_boundary(SEARCHED)];
    let lines = || head.split_inclusive(['\n', '\r']);
    let is_drawing = |line: &str| {
        let line = line.trim();
        let is_walls = line.matches(['#', '█']).count() > 2 && line.contains([' ', '.', 'S', 'E']);
        line.starts_with("+-")
            || is_walls
                && !line
                    .contains(|letter: char| letter.is_lowercase() && letter > 'e' && !"msv".contains(letter))
    };
    if lines().any(is_drawing) {
        return None;
    }
    let (mut offset, mut open_bracket) = (0, None);
    for line in lines() {
        let code = line.split('#').next().unwrap_or_default();
        let mut marks = code.char_indices().filter(|(_, letter)| !letter.is_whitespace());
        let opening: Vec<char> =
            marks.clone().map(|(_, letter)| letter).filter(|&letter| letter != ',').take(3).collect();
        if open_bracket.is_none() && matches!(opening[..], ['[', '0' | '1', '0' | '1' | '.']) {
            return code.find('[').map(|column| offset + column);
        }
        for (column, letter) in &mut marks {
            match (letter, open_bracket) {
                ('[', Some(outer)) => return Some(outer),
                _ => open_bracket = (letter == '[').then_some(offset + column),
            }
        }
        offset += line.len();
    }
    None
}

fn spot(text: &str, byte: usize) -> Spot {
    let line_start = text[..byte].rfind('\n').map_or(0, |end| end + 1);
    Line { number: text[..line_start].matches('\n').count() + 1, text: &text[line_start..] }
        .spot(byte - line_start)
}

pub fn read(text: &str, first: usize, task: &Task) -> Result<Level, ReadError> {
    let has_outer_list = !text[first + 1..].trim_start().starts_with(['0', '1']);
    let row_depth = 1 + usize::from(has_outer_list);
    let (mut maze, mut cells) = (Rows::default(), CellReader::default());
    let (mut at, mut depth, mut rows) = (first, 0, 0);
    task.begin(Activity::Reading, text.len());
    while at < text.len() && (depth > 0 || !has_outer_list || at == first) {
        let mut length = 1;
        match text.as_bytes()[at] {
            b'\n' | b'\r' | b'\t' | b' ' => {}
            b'#' => length = text[at..].find(['\n', '\r']).unwrap_or(text.len() - at),
            b'[' if depth < row_depth => (depth, cells) = (depth + 1, CellReader::default()),
            b']' if depth == row_depth => {
                maze.end_row()?;
                (depth, rows) = (depth - 1, rows + 1);
                task.report(at)?;
            }
            b']' if depth > 0 => depth -= 1,
            _ if depth == row_depth => length = cells.take(&text[at..], &mut maze, || spot(text, at))?,
            b',' => {}
            _ if depth == 0 => break,
            _ => return Err(spot(text, at).flaw(Flaw::NotAList)),
        }
        at += length;
    }
    if depth > 0 {
        return Err(spot(text, text.trim_end().len()).flaw(Flaw::UnclosedList));
    } else if rows == 1 && !has_outer_list {
        return Err(spot(text, first).flaw(Flaw::FlatList));
    } else if let Some(second) = start(&text[at..]) {
        return Err(spot(text, at + second).flaw(Flaw::SecondList));
    }
    let level = maze.finish()?;
    for (offset, code) in [(0, &text[..first]), (at, &text[at..])] {
        // An assignment such as `start = (1, 1)` is no row.
        let lines =
            (spot(text, offset).line..).zip(code.lines()).filter(|(_, line)| !line.contains(['=', '#', '(']));
        lines
            .into_iter()
            .try_for_each(|(number, text)| refuse_if_row(Line { number, text }, level.grid().width()))?;
    }
    Ok(level)
}
