//! A grid of characters, one byte each, before anything is known of what they mean.

use std::cmp::Reverse;

use crate::{
    formats::{Flaw, ReadError, Refusal, Spot, rows::Rows},
    maze::{Grid, Pos, Region},
};

/// An ASCII character, or the number of a wider one counted from 128.
pub type Symbol = u8;

/// What a short row is filled up with.
pub const PADDING: Symbol = 0;
const FIRST_WIDE: usize = 128;

/// A full-width character as its ASCII twin, and any space as a plain one.
pub fn plain(letter: char) -> char {
    match letter {
        '\u{3000}' | '\u{a0}' => ' ',
        '！'..='～' => char::from((letter as u32 - 0xfee0) as u8),
        _ => letter,
    }
}

pub fn is_box_drawing(letter: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&letter)
}

/// Symbols as they are read, row by row.
pub struct Gatherer<'a> {
    text: &'a str,
    rows: Rows,
    wide: Vec<char>,
    sources: Vec<&'a str>,
    first_empty_cell: Option<&'a str>,
}

impl<'a> Gatherer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, rows: Rows::default(), wide: Vec::new(), sources: Vec::new(), first_empty_cell: None }
    }

    pub fn spot(&self, part: &str) -> Spot {
        Spot::of(part, self.text)
    }

    #[inline]
    pub fn push_ascii(&mut self, symbol: Symbol) -> Result<(), ReadError> {
        self.rows.extend([symbol].into_iter())
    }

    pub fn push(&mut self, letter: char) -> Result<(), ReadError> {
        match plain(letter) {
            // It only asks for the character before it in colour, or in black.
            '\u{fe0e}' | '\u{fe0f}' => Ok(()),
            letter @ '\u{1}'..='\u{7f}' => self.push_ascii(letter as u8),
            letter => {
                let number = self.wide.iter().position(|&known| known == letter).unwrap_or_else(|| {
                    self.wide.push(letter);
                    self.wide.len() - 1
                });
                self.push_ascii(Symbol::try_from(FIRST_WIDE + number).map_err(|_| ReadError::NoMaze)?)
            }
        }
    }

    pub fn push_all(&mut self, letters: &str) -> Result<(), ReadError> {
        match letters.is_ascii() && !letters.contains('\0') {
            true => self.rows.extend(letters.bytes()),
            false => letters.chars().try_for_each(|letter| self.push(letter)),
        }
    }

    pub fn push_empty_cell(&mut self, place: &'a str) -> Result<(), ReadError> {
        self.first_empty_cell.get_or_insert(place);
        self.push_ascii(b' ')
    }

    /// `source` is the part of the text that the row came from.
    pub fn end_row(&mut self, source: &'a str) -> Result<(), ReadError> {
        self.sources.push(source);
        self.rows.end_row()
    }

    pub fn finish(mut self) -> Result<Symbols<'a>, ReadError> {
        let (width, cells) = self.rows.take_padded(PADDING)?;
        let Self { text, wide, sources, .. } = self;
        let symbols = Symbols { width, counts: census(&cells), cells, text, wide, sources };
        match self.first_empty_cell {
            // Where 0 is floor, an empty cell is something else.
            Some(place) if symbols.has(b'0') => Err(Spot::of(place, text).flaw(Flaw::EmptyCell)),
            _ if symbols.has_lines_on_every_row() => Err(Refusal::CompactLines.into()),
            _ => Ok(symbols),
        }
    }
}

pub struct Symbols<'a> {
    pub width: usize,
    cells: Vec<Symbol>,
    counts: [usize; 256],
    text: &'a str,
    wide: Vec<char>,
    sources: Vec<&'a str>,
}

/// Small enough that a count fits a byte, so that the compiler takes a whole block at once.
const BLOCK: usize = 128;

fn count_in(block: &[Symbol], symbol: Symbol) -> usize {
    block.iter().map(|&own| u8::from(own == symbol)).fold(0, u8::wrapping_add).into()
}

fn census(cells: &[Symbol]) -> [usize; 256] {
    let mut counts = [0; 256];
    let mut pair = [0, 1];
    for block in cells.chunks(BLOCK) {
        // Most blocks hold the same two symbols as the one before.
        let found = pair.map(|symbol| count_in(block, symbol));
        if found[0] + found[1] == block.len() {
            pair.into_iter().zip(found).for_each(|(symbol, found)| counts[usize::from(symbol)] += found);
        } else {
            block.iter().for_each(|&symbol| counts[usize::from(symbol)] += 1);
            pair = [block[0], block.iter().copied().find(|&other| other != block[0]).unwrap_or(!block[0])];
        }
    }
    counts
}

impl Symbols<'_> {
    pub fn rows(&self) -> std::slice::ChunksExact<'_, Symbol> {
        self.cells.chunks_exact(self.width)
    }

    pub fn rim(&self) -> impl Iterator<Item = Symbol> {
        let region = Region::sized(Pos::default(), self.width as i32, self.rows().len() as i32);
        region.rim().map(|pos| self.cells[pos.y as usize * self.width + pos.x as usize])
    }

    pub fn count(&self, symbol: Symbol) -> usize {
        self.counts[usize::from(symbol)]
    }

    pub fn has(&self, symbol: Symbol) -> bool {
        self.count(symbol) > 0
    }

    pub fn is_ragged(&self) -> bool {
        self.has(PADDING)
    }

    /// The symbols that occur, commonest first.
    pub fn present(&self) -> Vec<Symbol> {
        let mut present: Vec<Symbol> =
            (PADDING + 1..=Symbol::MAX).filter(|&symbol| self.has(symbol)).collect();
        present.sort_by_key(|&symbol| Reverse(self.count(symbol)));
        present
    }

    pub fn letter(&self, symbol: Symbol) -> char {
        usize::from(symbol).checked_sub(FIRST_WIDE).map_or(symbol.into(), |number| self.wide[number])
    }

    /// Where these symbols stand in the grid, and which stands there, in reading order.
    pub fn places(&self, wanted: &[Symbol]) -> impl Iterator<Item = (Pos, Symbol)> {
        let has_any = |row: &[Symbol]| wanted.iter().any(|symbol| row.contains(symbol));
        let rows = (0..).zip(self.rows()).filter(move |(_, row)| has_any(row));
        let cells =
            rows.flat_map(|(y, row)| (0..).zip(row).map(move |(x, &symbol)| (Pos::new(x, y), symbol)));
        cells.filter(|(_, symbol)| wanted.contains(symbol))
    }

    /// Where the symbol at `pos` stands in the text.
    pub fn spot(&self, pos: Pos) -> Spot {
        let (row, source) = (&self.cells[pos.y as usize * self.width..], self.sources[pos.y as usize]);
        let symbol = row[pos.x as usize];
        let earlier = row[..pos.x as usize].iter().filter(|&&other| other == symbol).count();
        let byte = source.match_indices(|letter| plain(letter) == self.letter(symbol)).nth(earlier);
        Spot::of(&source[byte.map_or(0, |(byte, _)| byte)..], self.text)
    }

    /// The last tile of the only row that is longer than the rest. Padding those would open the outer wall.
    pub fn lone_overhang(&self) -> Option<Pos> {
        let mut full = (0..).zip(self.rows()).filter(|(_, row)| row[self.width - 1] != PADDING);
        match (full.next(), full.next()) {
            (Some((y, _)), None) if self.rows().len() > 3 => Some(Pos::new(self.width as i32 - 1, y)),
            _ => None,
        }
    }

    /// Then no row is left for a passage to run across in.
    fn has_lines_on_every_row(&self) -> bool {
        let is_across = |&symbol: &Symbol| "─━═".contains(self.letter(symbol));
        let across: Vec<Symbol> = self.present().into_iter().filter(is_across).collect();
        let rows: Vec<bool> = self.rows().map(|row| across.iter().any(|line| row.contains(line))).collect();
        rows.iter().filter(|&&has_line| has_line).count() > rows.len() * 3 / 4 && rows.len() > 2
    }

    /// Makes one symbol of every `run` in a row.
    pub fn merge(&mut self, run: usize, one_of: impl Fn(&[Symbol]) -> Symbol) {
        self.cells = self.rows().flat_map(|row| row.chunks(run)).map(one_of).collect();
        (self.width, self.counts) = (self.width.div_ceil(run), census(&self.cells));
    }

    pub fn into_grid(mut self, glyphs: &[u8; 256]) -> Grid {
        let present = self.present();
        let [first, second] = [0, 1].map(|rank| present.get(rank).copied().unwrap_or(PADDING));
        let [for_first, for_second] = [first, second].map(|symbol| glyphs[usize::from(symbol)]);
        for block in self.cells.chunks_mut(BLOCK) {
            if count_in(block, first) + count_in(block, second) == block.len() {
                block.iter_mut().for_each(|cell| *cell = if *cell == first { for_first } else { for_second });
            } else {
                block.iter_mut().for_each(|cell| *cell = glyphs[usize::from(*cell)]);
            }
        }
        Grid::from_glyphs(self.width, self.cells)
    }
}
