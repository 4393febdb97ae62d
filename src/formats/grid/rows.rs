//! Turns the lines of a grid into symbols, whether they stand side by side or in cells.

use super::{
    cells::{CellReader, DELIMITERS, is_separator, letter_of, tokens},
    spacing,
    symbols::{Gatherer, Symbols},
    titles::head,
};
use crate::{
    formats::{
        Assumption, Inference, ReadError,
        lines::{Line, Lines, blank_line_after, common_indent},
    },
    maze::{Activity, Task},
};

pub fn read<'a>(
    lines: &Lines<'a>,
    rows: &[Line<'a>],
    assumed: &mut Vec<Assumption>,
    task: &Task,
) -> Result<Symbols<'a>, ReadError> {
    let mut symbols = Gatherer::new(lines.text);
    task.begin(Activity::Reading, rows.len());
    if has_cells(rows) {
        assumed.extend(read_cells(lines, rows, &mut symbols, task)?.map(Assumption::from));
        return symbols.finish();
    }
    read_characters(lines, rows, &mut symbols, task)?;
    let mut symbols = symbols.finish()?;
    assumed.extend(spacing::undo(&mut symbols)?.map(Assumption::from));
    Ok(symbols)
}

/// Spaces part cells only where 0 is floor. Elsewhere a space may be floor itself.
fn has_cells(rows: &[Line]) -> bool {
    let sample = || rows.iter().take(50).map(|row| head(row.text).trim());
    let has_zero = rows.iter().any(|row| row.text.contains('0'));
    let is_cells = |row: &&str| {
        let cells = tokens(row).filter(|token| letter_of(token).is_some()).count();
        (row.contains(DELIMITERS) || has_zero && tokens(row).count() > 1) && 2 * cells >= tokens(row).count()
    };
    2 * sample().filter(is_cells).count() > sample().count()
}

/// As a file becomes when its line endings are converted twice.
fn is_double_spaced(rows: &[Line]) -> bool {
    rows.len() > 3 && rows.windows(2).all(|pair| pair[1].number == pair[0].number + 2)
}

fn read_cells<'a>(
    lines: &Lines<'a>,
    rows: &[Line<'a>],
    symbols: &mut Gatherer<'a>,
    task: &Task,
) -> Result<Option<Inference>, ReadError> {
    let has_zero = rows.iter().any(|row| row.text.contains('0'));
    let rows: Vec<Line> =
        rows.iter().copied().filter(|row| !has_zero || !row.text.chars().all(is_separator)).collect();
    let (indent, mut inference) = (common_indent(&rows), None);
    let is_mostly_wall =
        |row: Line| tokens(row.text).filter(|&cell| Some(cell) != tokens(row.text).next()).count() < 2;
    let is_double_spaced = is_double_spaced(&rows);
    for (index, &row) in rows.iter().enumerate() {
        if let Some(&above) = rows[..index].last().filter(|above| row.number > above.number + 1) {
            // Two outer walls, or two halves of one height, are two mazes.
            let is_second_maze =
                is_mostly_wall(above) && is_mostly_wall(row) || index > 2 && 2 * index == rows.len();
            if index > 1 && index + 1 < rows.len() && is_second_maze && !is_double_spaced {
                return Err(blank_line_after(above));
            }
            for number in above.number + 1..row.number {
                // Where an empty cell is floor, so is a row of them.
                match !has_zero && lines.spaces_on(number) > 0 {
                    true => symbols.end_row(row.text)?,
                    false => inference = Some(Inference::EmptyRows),
                }
            }
        }
        CellReader::read_row(&row.text[indent..], symbols)?;
        symbols.end_row(row.text)?;
        task.report(index)?;
    }
    Ok(inference)
}

fn read_characters<'a>(
    lines: &Lines<'a>,
    rows: &[Line<'a>],
    symbols: &mut Gatherer<'a>,
    task: &Task,
) -> Result<(), ReadError> {
    let indent = common_indent(rows);
    let unquoted = |row: &Line<'a>| {
        let text = row.text.trim_start().trim_end_matches(DELIMITERS);
        ['"', '\''].into_iter().find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote))
    };
    let (is_quoted, is_double_spaced) =
        (rows.iter().all(|row| unquoted(row).is_some()), is_double_spaced(rows));
    let is_bits = rows.iter().all(|row| row.text[indent..].starts_with(['0', '1']))
        && rows.iter().any(|row| row.text.contains('0'));
    for (index, row) in rows.iter().enumerate() {
        if let Some(&above) = rows[..index].last() {
            for number in above.number + 1..row.number {
                let width = |row: &Line| row.text.chars().count();
                let is_open_beside =
                    |row: &Line| row.text[indent..].starts_with([' ', '.']) || row.text.ends_with('.');
                // A row of floor is blank once its spaces are trimmed, but then its neighbours are open too.
                let is_corridor = lines.spaces_on(number) >= width(row).min(width(&above))
                    || !is_double_spaced && (is_open_beside(row) || is_open_beside(&above));
                if is_corridor && !is_bits {
                    symbols.push_ascii(b' ')?;
                    symbols.end_row(row.text)?;
                } else if !is_double_spaced {
                    return Err(blank_line_after(above));
                }
            }
        }
        let text = unquoted(row).filter(|_| is_quoted).unwrap_or(&row.text[indent..]);
        symbols.push_all(if is_bits { text.trim_end_matches(DELIMITERS) } else { text })?;
        symbols.end_row(text)?;
        task.report(index)?;
    }
    Ok(())
}
