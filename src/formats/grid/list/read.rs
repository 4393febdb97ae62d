//! Reads the rows of a list.

use super::{Form, LEAST_WIDTH, List, skipped, string};
use crate::{
    formats::{
        Flaw, ReadError, Spot,
        grid::{
            cells::{CellReader, letter_of, tokens},
            gatherer::Gatherer,
            symbols::Symbols,
        },
    },
    maze::{Activity, Task},
};

impl<'a> List<'a> {
    pub(in super::super) fn read(self, task: &Task) -> Result<Symbols<'a>, ReadError> {
        let Self { text, start, form } = self;
        let flaw = |part: &str, flaw| Spot::of(part, text).flaw(flaw);
        let row_depth = if form == Form::Bare { 1 } else { 2 };
        let (mut symbols, mut cells) = (Gatherer::new(text), CellReader::default());
        let (mut rest, mut row, mut depth, mut rows) = (&text[start..], text, 0, 0);
        task.begin(Activity::Reading, text.len());
        while let Some(&byte) = rest.as_bytes().first() {
            let mut length = 1;
            match byte {
                b'0' | b'1' if depth == row_depth => length = cells.take(rest, &mut symbols)?,
                _ if skipped(rest) > 0 => length = skipped(rest),
                b'[' | b'{' | b'(' if depth < row_depth && (byte != b'(' || form == Form::Nested) => {
                    (depth, cells, row) = (depth + 1, CellReader::default(), rest)
                }
                b']' | b'}' | b')' if depth > 0 => {
                    if depth == row_depth {
                        symbols.end_row(row)?;
                        rows += 1;
                        task.report(text.len() - rest.len())?;
                    }
                    depth -= 1;
                }
                _ if depth == row_depth => length = cells.take(rest, &mut symbols)?,
                b',' => {}
                _ if depth == 0 => break,
                _ => {
                    let (inside, after) = string(rest)
                        .filter(|_| form == Form::Strings)
                        .ok_or_else(|| flaw(rest, Flaw::NotAList))?;
                    symbols.push_all(inside)?;
                    symbols.end_row(inside)?;
                    length = rest.len() - after.len();
                }
            }
            rest = &rest[length..];
            if depth == 0 && form != Form::Bare {
                break;
            }
        }
        if depth > 0 {
            return Err(flaw(&text[text.trim_end().len()..], Flaw::UnclosedList));
        } else if rows == 1 && form == Form::Bare {
            return Err(flaw(&text[start..], Flaw::FlatList));
        }
        let symbols = symbols.finish()?;
        if let Some(second) = List::first(rest, symbols.width >= LEAST_WIDTH) {
            return Err(flaw(&rest[second.start..], Flaw::SecondList));
        }
        match text[..start].lines().chain(rest.lines()).find(|line| is_lost_row(line, symbols.width)) {
            Some(line) => Err(flaw(line, Flaw::LooksLikeRow)),
            None => Ok(symbols),
        }
    }
}

/// A row that a misplaced bracket left outside the list. An assignment such as `start = (1, 1)` is none.
fn is_lost_row(line: &str, width: usize) -> bool {
    let cells = || {
        tokens(line).map(|token| token.trim_matches(['[', ']', '{', '}'])).filter(|token| !token.is_empty())
    };
    let digits = cells().filter(|cell| letter_of(cell).is_some_and(|letter| letter.is_ascii_digit())).count();
    let is_size = digits == 2 && width > 2;
    !line.contains(['=', '#', '(', ':'])
        && !is_size
        && digits >= width.saturating_sub(2).max(2)
        && 2 * digits > cells().count()
}
