//! A grid as a list in a program or in JSON, with any code around it. Braces are brackets,
//! and so are the parentheses of tuples.

mod find;
mod read;

/// Lists of pairs are moves or places, more often than mazes.
const LEAST_WIDTH: usize = 3;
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

/// The length of the space, the comment or the `vec!` that `rest` starts with.
#[inline]
fn skipped(rest: &str) -> usize {
    match rest.as_bytes() {
        [b'\n' | b'\r' | b'\t' | b' ', ..] => 1,
        [b'#', ..] | [b'/', b'/', ..] => rest.find(['\n', '\r']).unwrap_or(rest.len()),
        [b'/', b'*', ..] => rest.find("*/").map_or(rest.len(), |end| end + 2),
        [b'v', b'e', b'c', b'!', ..] => 4,
        _ => 0,
    }
}

/// What is inside the quotes that `rest` starts with, and what follows them.
fn string(rest: &str) -> Option<(&str, &str)> {
    let quote = rest.chars().next().filter(|first| QUOTES.contains(first))?;
    rest[1..].split_once(quote).filter(|(inside, _)| !inside.contains('\n'))
}
