//! Tells the rows of Clew's own text from the titles around it, which can be spelled with glyphs alone, as "Cave" is.

use super::{glyph_for, is_punctuation};
use crate::formats::{Flaw, ReadError, lines::Line};

/// The lines of the grid.
pub fn grid_rows<'a, 'b>(lines: &'a [Line<'b>]) -> Result<&'a [Line<'b>], ReadError> {
    let mut rows = lines;
    while let [outer, _, ..] = *rows
        && is_title(outer, rows[1..].iter().copied())?
    {
        rows = &rows[1..];
    }
    while let [.., _, outer] = *rows
        && is_title(outer, rows.iter().rev().skip(1).copied())?
    {
        rows = &rows[..rows.len() - 1];
    }
    match rows {
        [] => Err(ReadError::NoMaze),
        [only] if only.is_title() && strays(*only) > 0 => Err(ReadError::NoMaze),
        _ => Ok(rows),
    }
}

fn strays(line: Line) -> usize {
    let is_stray = |letter: char| glyph_for(letter).is_none() || is_punctuation(letter) && has_word(line);
    line.text.trim().chars().filter(|&letter| is_stray(letter)).count()
}

fn has_word(line: Line) -> bool {
    line.words().any(|word| word.len() > 2 && word.chars().skip(1).all(char::is_lowercase))
}

fn is_prose(line: Line) -> bool {
    line.is_title() && (strays(line) > 0 || has_word(line))
}

/// Judges an outermost line by those further in, nearest first.
fn is_title<'a>(outer: Line, mut inward: impl Iterator<Item = Line<'a>> + Clone) -> Result<bool, ReadError> {
    let Some(next) = inward.clone().next().filter(|_| !outer.has_wall()) else { return Ok(false) };
    let is_apart = outer.number.abs_diff(next.number) > 1;
    let fits = !is_apart && outer.width() == next.width();
    let gaps = next.text.trim().chars().filter(|letter| !matches!(letter, '#' | '█')).count();
    let is_solid = gaps == 0;
    let is_walled_off = next.has_wall() && (is_solid || is_apart || gaps == 1 && next.width() > 4);
    let has_symbols = outer.text.contains(['.', '*', '~', '^', '<', '>']);
    let ambiguous = || outer.spot(0).flaw(Flaw::TitleOrRow);

    match (is_prose(outer), strays(outer)) {
        // One stray letter in a line that fits is a typo in a row.
        (true, 1)
            if fits
                && !is_solid
                && outer
                    .text
                    .trim()
                    .chars()
                    .all(|letter| letter.is_alphanumeric() || glyph_for(letter).is_some()) =>
        {
            Ok(false)
        }
        (true, 1..) => Ok(true),
        (true, 0) if fits => Ok(is_solid && !has_symbols),
        (true, 0) if inward.all(|line| line.is_title() && strays(line) > 0) => Ok(false),
        (true, 0) if is_walled_off || is_apart || strays(next) > 0 && next.is_title() => Ok(true),
        (true, 0) => Err(ambiguous()),
        (false, 0) if is_walled_off && !fits => Err(ambiguous()),
        (false, _) => Ok(false),
    }
}
