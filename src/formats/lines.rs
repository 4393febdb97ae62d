//! The lines of a text, and which of them are titles around the maze.

use super::{Expected, Flaw, Problem, ReadError, Spot};
use crate::maze::Grid;

/// A line that is not blank, without its trailing space.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

pub struct Lines<'a>(pub Vec<Line<'a>>);

impl<'a> Lines<'a> {
    pub fn of(text: &'a str) -> Result<Self, ReadError> {
        const MOST_TITLES: usize = 1000;
        /// In bytes. No format spends 64 on a tile.
        const LONGEST_LINE: usize = 64 * Grid::MAX_SIDE;
        let ending = if text.contains('\n') { '\n' } else { '\r' };
        let lines =
            (1..).zip(text.split(ending)).map(|(number, text)| Line { number, text: text.trim_end() });
        let lines: Vec<_> =
            lines.filter(|line| !line.text.is_empty()).take(Grid::MAX_SIDE + MOST_TITLES).collect();
        if lines.len() == Grid::MAX_SIDE + MOST_TITLES
            || lines.iter().any(|line| line.text.len() > LONGEST_LINE)
        {
            return Err(ReadError::TooManyTiles);
        }
        Ok(Self(lines))
    }

    /// Everything from the first line that is no title to the last.
    pub fn between_titles(&self) -> &[Line<'a>] {
        let first = self.0.iter().position(|line| !line.is_title()).unwrap_or(0);
        let end = self.0.iter().rposition(|line| !line.is_title()).map_or(0, |last| last + 1);
        &self.0[first..end]
    }
}

impl Line<'_> {
    /// The place of the character that starts at this byte.
    pub fn spot(self, byte: usize) -> Spot {
        Spot { line: self.number, column: self.text[..byte].chars().count() + 1 }
    }

    pub fn has_wall(self) -> bool {
        self.text.contains('#') || self.text.contains('█')
    }

    /// Runs of letters, leaving out those of one letter repeated, which are more likely a drawing.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        let runs = self.text.split(|letter: char| !letter.is_alphabetic());
        runs.filter(|run| run.chars().any(|letter| !run.starts_with(letter)))
    }

    pub fn is_title(self) -> bool {
        // The fence around a maze that was copied from a chat counts as one.
        !self.has_wall() && (self.words().next().is_some() || self.text.trim_start().starts_with("```"))
    }

    pub fn stray(self, byte: usize, expected: Expected) -> ReadError {
        let found = self.text[byte..].chars().next().unwrap_or(' ');
        self.spot(byte).error(Problem::Stray { found, expected })
    }
}

/// The bytes of indent that all the lines share.
pub fn common_indent(lines: &[Line]) -> usize {
    let Some(first) = lines.first() else { return 0 };
    let is_shared = |(own, first): &(u8, u8)| own == first && matches!(own, b' ' | b'\t');
    lines
        .iter()
        .map(|line| line.text.bytes().zip(first.text.bytes()).take_while(is_shared).count())
        .min()
        .unwrap_or(0)
}

pub fn blank_line_after(line: Line) -> ReadError {
    Spot { line: line.number + 1, column: 1 }.flaw(Flaw::BlankLine)
}
