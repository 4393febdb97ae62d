//! Reads lines whose cells are parted by commas, semicolons, tabs or spaces.

use super::{
    cells::{CellReader, DELIMITERS, has_empty_cell, is_separator, is_truth_value, letter_of, tokens},
    gatherer::Gatherer,
};
use crate::{
    formats::{
        Inference, ReadError,
        lines::{Line, Lines, blank_line_after, common_indent, head, is_double_spaced},
    },
    maze::Task,
};

/// Spaces part cells only where 0 is floor. Elsewhere a space may be floor itself.
pub fn recognises(rows: &[Line]) -> bool {
    let sample = || rows.iter().take(50).map(|row| head(row.text).trim());
    let has_walls_of_zeros = sample().any(|row| tokens(row).any(|run| run.starts_with("00")))
        && !sample().any(|row| row.contains('1'));
    let has_zero = !has_walls_of_zeros && rows.iter().any(|row| row.text.contains('0'));
    let has_truth_values = sample().all(|row| tokens(row).next().is_some_and(is_truth_value));
    let is_cells = |row: &&str| {
        let cells = tokens(row).filter(|token| letter_of(token).is_some()).count();
        (row.contains(DELIMITERS) || (has_zero || has_truth_values) && tokens(row).count() > 1)
            && 2 * cells >= tokens(row).count()
    };
    2 * sample().filter(is_cells).count() > sample().count()
}

pub fn read<'a>(
    lines: &Lines<'a>,
    rows: &[Line<'a>],
    symbols: &mut Gatherer<'a>,
    task: &Task,
) -> Result<Option<Inference>, ReadError> {
    // Where an empty cell is floor, so is a row of them.
    let is_empty_floor =
        !rows.iter().any(|row| row.text.contains('0')) && rows.iter().any(|row| has_empty_cell(row.text));
    let rows: Vec<Line> =
        rows.iter().copied().filter(|row| is_empty_floor || !row.text.chars().all(is_separator)).collect();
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
                match is_empty_floor && row.text.contains('\t') && lines.spaces_on(number) > 0 {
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
