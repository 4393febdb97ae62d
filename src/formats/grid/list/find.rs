//! Finds the list that is the maze, among the code around it.

use super::{Form, LEAST_WIDTH, List, QUOTES, skipped, string};
use crate::formats::{
    grid::cells::{letter_of, tokens},
    lines::head,
};

const OPENERS: [char; 2] = ['[', '{'];

impl<'a> List<'a> {
    /// The first list that looks like a maze, or else the first of any kind.
    pub fn find(text: &'a str) -> Option<Self> {
        Self::first(text, true).or_else(|| Self::first(text, false))
    }

    pub(super) fn first(text: &'a str, must_be_wide: bool) -> Option<Self> {
        const SEARCHED: usize = 1 << 16;
        let searched = &text[..text.floor_char_boundary(SEARCHED)];
        let is_drawing = |line: &str| {
            let is_walls = line.matches(['#', '█']).count() > 2 && line.contains([' ', '.', 'S', 'E']);
            let is_comment = line
                .contains(|letter: char| letter.is_lowercase() && letter > 'e' && !"msv".contains(letter));
            line.trim().starts_with("+-") || is_walls && !is_comment && !line.contains(QUOTES)
        };
        if !searched.contains(['[', '{', '(']) || searched.split(['\n', '\r']).any(is_drawing) {
            return None;
        }
        let (mut rest, mut starts_line) = (searched, true);
        while let Some(letter) = rest.chars().next() {
            let form = match rest.strip_prefix(OPENERS).and_then(|inside| form(inside, starts_line)) {
                _ if has_rows_of_cells(rest) => Some(Form::Nested),
                Some(Form::Nested) if must_be_wide => None,
                form => form,
            };
            if let Some(form) = form {
                return Some(Self { text, start: searched.len() - rest.len(), form });
            }
            starts_line = matches!(letter, '\n' | '\r') || starts_line && letter.is_whitespace();
            rest = &rest[skipped(rest).max(letter.len_utf8())..];
        }
        None
    }
}

fn after_space(mut rest: &str) -> &str {
    while let length @ 1.. = skipped(rest) {
        rest = &rest[length..];
    }
    rest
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

/// Whether `rest` starts with a list whose first row is as wide as a maze's, and made of cells.
fn has_rows_of_cells(rest: &str) -> bool {
    let row = [(); 2].iter().try_fold(rest, |rest, ()| rest.strip_prefix(['[', '{', '(']).map(after_space));
    let row = row.and_then(|row| head(row).split([']', '}', ')']).next()).unwrap_or_default();
    let cells = row.split([',', '\n', '\r']).flat_map(|part| match string(part.trim()) {
        Some((inside, _)) => vec![inside],
        None => tokens(part).collect(),
    });
    cells.take(LEAST_WIDTH).filter_map(letter_of).count() == LEAST_WIDTH
}
