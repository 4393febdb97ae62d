//! What each chapter is made of: its colours by day, and how its walls are built.

use super::palette::{Rgb, rgb};
use crate::{
    attempt::{Lesson, Puzzle},
    levels::{Chapter, Title},
};

/// How a chapter's walls are built.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Trim {
    #[default]
    Blocks,
    Inlay,
    Leaves,
    Snow,
    Rivets,
}

pub struct Material {
    /// The land round a board, its floor, its walls, the plinth that it stands on, and the plinth's border.
    pub colours: [Rgb; 5],
    pub trim: Trim,
}

impl Material {
    pub fn of(chapter: Chapter) -> Self {
        let (colours, trim) = match chapter {
            Chapter::Shore => ([0xf0dcae, 0xfcf3dc, 0xe8ad60, 0x2f8f9a, 0xfdf4dc], Trim::Blocks),
            Chapter::Palace => ([0xe8cd9c, 0xfaf1dc, 0xe8774c, 0x1f6c75, 0xf3e7c6], Trim::Blocks),
            Chapter::Treasury => ([0xcdbddb, 0xf7f0e4, 0xeab84c, 0x2a1d42, 0xf0c85a], Trim::Inlay),
            Chapter::Garden => ([0xadca8f, 0xf8f1da, 0x55a65c, 0xb9703f, 0xfae8c4], Trim::Leaves),
            Chapter::Mountain => ([0xdce8f2, 0xf7f1e4, 0x8399c6, 0x46608a, 0xeaf4ff], Trim::Snow),
            Chapter::Workshop => ([0xd6bb98, 0xf5eddb, 0xcf9c4c, 0x2f4a50, 0xe2b45c], Trim::Rivets),
            Chapter::Springs => ([0xa3d8d4, 0xf7f6ea, 0x62acd6, 0xf4eeda, 0x2f7f9c], Trim::Blocks),
            Chapter::Crypt => ([0x221e29, 0x453c48, 0xcfc8d4, 0x474054, 0xa8967c], Trim::Blocks),
            Chapter::Heart => ([0xe0b0a2, 0xf9ecdc, 0xa06c90, 0x24121c, 0xf2c45a], Trim::Inlay),
        };
        Self { colours: colours.map(rgb), trim }
    }
}

/// A level off the road lies in the chapter of its most telling mechanic.
pub fn chapter_of(puzzle: &Puzzle) -> Chapter {
    let has = |wanted| puzzle.lessons.iter().any(|&(lesson, _)| lesson == wanted);
    let by_mechanic = [
        (Lesson::Fog, Chapter::Crypt),
        (Lesson::Switch, if has(Lesson::Minotaur) { Chapter::Heart } else { Chapter::Workshop }),
        (Lesson::Ice, Chapter::Mountain),
        (Lesson::Minotaur, Chapter::Palace),
        (Lesson::Shape, Chapter::Garden),
        (Lesson::Bridge, Chapter::Garden),
        (Lesson::Portal, Chapter::Springs),
        (Lesson::Gate, Chapter::Springs),
        (Lesson::Key, Chapter::Treasury),
        (Lesson::Gem, Chapter::Treasury),
    ];
    match puzzle.title {
        Title::Road(level) => level.chapter(),
        _ => by_mechanic
            .into_iter()
            .find_map(|(lesson, chapter)| has(lesson).then_some(chapter))
            .unwrap_or_default(),
    }
}
