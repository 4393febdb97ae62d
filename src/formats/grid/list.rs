//! A grid as a list in a program or in JSON, with any code around it. Braces are brackets.

use super::{
    cells::{CellReader, letter_of, tokens},
    symbols::{Gatherer, Symbols},
};
use crate::{
    formats::{Flaw, ReadError, Spot},
    maze::{Activity, Task},
};

const OPENERS: [char; 2] = ['[', '{'];
const QUOTES: [char; 2] = ['"', '\''];

#[derive(Clone, Copy, PartialEq)]
enum Form {
    /// `[[1, 0], [0, 0]]`
    Nested,
    /// `[1, 0]` and `[0, 0]`, in no outer list.
    Bare,
    /// `["# #", "###"]`
    Strings,
}

pub struct List<'a> {
    text: &'a str,
    start: usize,
    form: Form,
}

/// The length of the space or the comment that `rest` starts with.
#[inline]
fn skipped(rest: &str) -> usize {
    match rest.as_bytes() {
        [b'\n' | b'\r' | b'\t' | b' ', ..] => 1,
        [b'#', ..] | [b'/', b'/', ..] => rest.find(['\n', '\r']).unwrap_or(rest.len()),
        [b'/', b'*', ..] => rest.find("*/").map_or(rest.len(), |end| end + 2),
        _ => 0,
    }
}

fn after_space(mut rest: &str) -> &str {
    while let length @ 1.. = skipped(rest) {
        rest = &rest[length..];
    }
    rest
}

/// What is inside the quotes that `rest` starts with, and what follows them.
fn string(rest: &str) -> Option<(&str, &str)> {
    let quote = rest.chars().next().filter(|first| QUOTES.contains(first))?;
    rest[1..].split_once(quote).filter(|(inside, _)| !inside.contains('\n'))
}

fn form(inside: &str, starts_line: bool) -> Option<Form> {
    let inside = after_space(inside);
    if inside.starts_with(OPENERS) {
        return Some(Form::Nested);
    } else if let Some((first, rest)) = string(inside) {
        let (second, _) = string(after_space(after_space(rest).strip_prefix(',')?))?;
        let letters = ('a'..='z').filter(|&letter| first.contains(letter)).count();
        let (width, is_word) = (first.chars().count(), letters > 2 || letters > 1 && first.len() < 5);
        return match second.chars().count() == width {
            true if width > 1 && !is_word => Some(Form::Strings),
            true if width == 1 && starts_line => Some(Form::Bare),
            _ => None,
        };
    }
    let mut marks = inside.chars().take(64).filter(|&letter| !matches!(letter, ' ' | ',' | '\t'));
    let is_row = matches!((marks.next(), marks.next()), (Some('0'..='3'), Some('0'..='3' | '.')));
    (is_row && starts_line).then_some(Form::Bare)
}

impl<'a> List<'a> {
    pub fn find(text: &'a str) -> Option<Self> {
        const SEARCHED: usize = 1 << 16;
        let head = &text[..text.floor_char_boundary(SEARCHED)];
        let is_drawing = |line: &str| {
            let is_walls = line.matches(['#', '█']).count() > 2 && line.contains([' ', '.', 'S', 'E']);
            let is_comment = line
                .contains(|letter: char| letter.is_lowercase() && letter > 'e' && !"msv".contains(letter));
            line.trim().starts_with("+-") || is_walls && !is_comment && !line.contains(QUOTES)
        };
        if !head.contains(OPENERS) || head.split(['\n', '\r']).any(is_drawing) {
            return None;
        }
        let (mut rest, mut starts_line) = (head, true);
        while let Some(letter) = rest.chars().next() {
            if let Some(form) = rest.strip_prefix(OPENERS).and_then(|inside| form(inside, starts_line)) {
                return Some(Self { text, start: head.len() - rest.len(), form });
            }
            starts_line = matches!(letter, '\n' | '\r') || starts_line && letter.is_whitespace();
            rest = &rest[skipped(rest).max(letter.len_utf8())..];
        }
        None
    }

    pub(super) fn read(self, task: &Task) -> Result<Symbols<'a>, ReadError> {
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
                b'[' | b'{' if depth < row_depth => {
                    (depth, cells, row) = (depth + 1, CellReader::default(), rest)
                }
                b']' | b'}' if depth > 0 => {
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
        } else if let Some(second) = List::find(rest) {
            return Err(flaw(&rest[second.start..], Flaw::SecondList));
        }
        let symbols = symbols.finish()?;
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
