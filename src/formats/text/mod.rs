//! Level text: one glyph for each tile, one row to a line. The text of a shape is its JSON.

mod own;
mod read;
mod titles;
mod write;

pub(super) use own::read_if_own;
pub use read::read;
pub(super) use read::{fog, names_board};
pub use write::{to_string, write};

use crate::maze::Tile;

pub(super) const START: u8 = b'S';
pub(super) const MINOTAUR: u8 = b'M';

/// These are glyphs only in some files, and punctuation in any title.
fn is_punctuation(letter: char) -> bool {
    matches!(letter, '!' | '=' | ':' | '+')
}

pub(super) fn glyph_for(letter: char) -> Option<u8> {
    match letter {
        '█' => Some(Tile::Wall.glyph()),
        '.' => Some(Tile::Floor.glyph()),
        'S' | 's' | 'M' | 'm' | 'e' => Some(letter.to_ascii_uppercase() as u8),
        _ => u8::try_from(letter).ok().filter(|&glyph| Tile::from_glyph(glyph).is_some()),
    }
}
