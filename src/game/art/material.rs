//! What each chapter is made of: its colours by day, the trim of its walls, and what stands round its boards.

use super::palette::{Rgb, rgb};
use crate::{
    attempt::{Lesson, Puzzle},
    levels::{Chapter, Title},
};

/// What runs along the top of a wall.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Trim {
    #[default]
    Joints,
    Stripe,
    Inlay,
    Leaves,
    Snow,
    Rivets,
}

pub struct Material {
    /// The land round a board, its floor, its walls, the plinth that it stands on, and the plinth's border.
    pub colours: [Rgb; 5],
    pub trim: Trim,
    /// Drawings in `scenery.svg`.
    pub scenery: &'static [&'static str],
    /// What lies in the lower left corner of the land.
    pub landmark: &'static str,
}

impl Material {
    pub fn of(chapter: Chapter) -> Self {
        let (colours, trim, scenery): (_, _, &[_]) = match chapter {
            Chapter::Shore => (
                [0xf0dcae, 0xfcf3dc, 0xdda45a, 0x3a9da0, 0xfdf4dc],
                Trim::Joints,
                &["palm", "shell", "rocks"],
            ),
            Chapter::Palace => (
                [0xe8cd9c, 0xf8eed6, 0xd9704a, 0x1f6c75, 0xf3e7c6],
                Trim::Stripe,
                &["olive", "column", "amphorae", "cypress"],
            ),
            Chapter::Treasury => (
                [0xcdbddb, 0xf7f0e4, 0xe3b04a, 0x4b3768, 0xf0c85a],
                Trim::Inlay,
                &["chest", "coins", "amphorae", "brazier"],
            ),
            Chapter::Garden => (
                [0xadca8f, 0xf5eed6, 0x55a65c, 0xd9d3ae, 0x9c9670],
                Trim::Leaves,
                &["bush", "cypress", "flowers", "olive"],
            ),
            Chapter::Mountain => {
                ([0xdce8f2, 0xf7f1e4, 0x7489b3, 0x46608a, 0xeaf4ff], Trim::Snow, &["fir", "fir", "rocks"])
            }
            Chapter::Workshop => (
                [0xd6bb98, 0xf3ead6, 0xc99648, 0x54402f, 0xd9a850],
                Trim::Rivets,
                &["cogs", "anvil", "crates"],
            ),
            Chapter::Springs => (
                [0xa3d8d4, 0xf5f5e8, 0x58a0c8, 0xeae3cd, 0x2f7f9c],
                Trim::Stripe,
                &["lilies", "reeds", "rocks"],
            ),
            Chapter::Crypt => (
                [0x221e29, 0x52443e, 0xcdbda6, 0x3a3443, 0x93826c],
                Trim::Joints,
                &["candles", "tomb", "candles", "amphorae"],
            ),
            Chapter::Heart => (
                [0xe0b0a2, 0xf9ecdc, 0x86607e, 0x8e2433, 0xf2c45a],
                Trim::Inlay,
                &["axe", "brazier", "column"],
            ),
        };
        let landmark = match chapter {
            Chapter::Shore | Chapter::Palace => "sea",
            Chapter::Garden => "pond",
            Chapter::Mountain => "peaks",
            Chapter::Springs => "bank",
            Chapter::Workshop => "wheels",
            Chapter::Treasury | Chapter::Crypt | Chapter::Heart => "mosaic",
        };
        Self { colours: colours.map(rgb), trim, scenery, landmark }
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
