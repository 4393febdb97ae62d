//! The colours of each chapter, in each theme.

use bevy::prelude::*;

use crate::{
    attempt::{Medal, Puzzle},
    game::{level::CurrentLevel, saving::preferences::Preferences},
    levels::{Chapter, Source},
    maze::Tile,
    profile::Theme,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rgb(pub [u8; 3]);

const fn rgb(hex: u32) -> Rgb {
    let [_, red, green, blue] = hex.to_be_bytes();
    Rgb([red, green, blue])
}

impl Rgb {
    /// This colour, `share` of the way to `other`.
    pub fn toward(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            f32::from(self.0[channel]).lerp(other.0[channel].into(), share).round() as u8
        }))
    }
}

impl From<Rgb> for Color {
    fn from(Rgb([red, green, blue]): Rgb) -> Self {
        Self::srgb_u8(red, green, blue)
    }
}

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Palette {
    pub floor: Rgb,
    pub wall: Rgb,
    /// Behind the HUD and the menus.
    pub panel: Rgb,
    pub button: Rgb,
    pub text: Rgb,
    pub faint_text: Rgb,
    pub thread: Rgb,
    /// The exit and the hint.
    pub gold: Rgb,
    /// Text that wants attention.
    pub alert: Rgb,
    /// The edge of a button.
    pub edge: Rgb,
    pub gem: Rgb,
    pub ice: Rgb,
    pub locks: [Rgb; 3],
    pub portals: [Rgb; 3],
    pub minotaur: Rgb,
    pub is_light: bool,
}

impl Default for Palette {
    fn default() -> Self {
        Self::new(Chapter::default(), Theme::default())
    }
}

impl Palette {
    /// What is lit, such as a screen's main button, and the ink on that and on medals, in every theme.
    pub const LIT: Rgb = rgb(0xffcb52);
    pub const ON_LIT: Rgb = rgb(0x2a2118);

    pub fn new(chapter: Chapter, theme: Theme) -> Self {
        let (deep, pale) = match chapter {
            Chapter::Thread => (rgb(0x2e2736), rgb(0xe6d8c3)),
            Chapter::Gems => (rgb(0x173532), rgb(0x9ccdb4)),
            Chapter::Keys => (rgb(0x362a23), rgb(0xd4b38d)),
            Chapter::Minotaur => (rgb(0x3a2129), rgb(0xcf9f96)),
            Chapter::Ice => (rgb(0x1b2f47), rgb(0xc4daee)),
            Chapter::Portals => (rgb(0x272550), rgb(0xa9a3e0)),
            Chapter::Fog => (rgb(0x1c2328), rgb(0xc3ced1)),
            Chapter::Endless => (rgb(0x272f21), rgb(0xc0c79a)),
        };
        let (black, white, paper) = (rgb(0), rgb(0xffffff), rgb(0xfdf8ef));
        let dusk = Self {
            floor: deep,
            wall: pale,
            panel: deep.toward(black, 0.28),
            button: deep.toward(pale, 0.08),
            text: paper.toward(pale, 0.15),
            faint_text: pale.toward(paper, 0.3).toward(deep, 0.2),
            thread: rgb(0xff6355),
            gold: Self::LIT,
            alert: Self::LIT,
            edge: deep.toward(pale, 0.11),
            gem: rgb(0x5ce1e6),
            ice: rgb(0xa5e3ff),
            locks: [rgb(0x6ec6ff), rgb(0x8be07c), rgb(0xff94cf)],
            portals: [rgb(0x62e6c6), rgb(0xffa45e), rgb(0xf09cff)],
            minotaur: paper,
            is_light: false,
        };
        match theme {
            Theme::Dusk => dusk,
            Theme::HighContrast => Self {
                floor: black,
                panel: black,
                wall: white,
                button: rgb(0x262626),
                edge: rgb(0x8c8c8c),
                text: white,
                faint_text: white,
                ..dusk
            },
            Theme::Light => Self {
                floor: paper.toward(pale, 0.14),
                wall: deep.toward(pale, 0.34),
                panel: paper.toward(pale, 0.42),
                button: white,
                edge: pale.toward(deep, 0.12),
                text: deep,
                faint_text: deep.toward(pale, 0.2),
                thread: rgb(0xd6382c),
                gold: rgb(0xc27200),
                alert: rgb(0x94301f),
                gem: rgb(0x00808f),
                ice: rgb(0x1f8fd6),
                locks: [rgb(0x1669c9), rgb(0x23802a), rgb(0xbd2b85)],
                portals: [rgb(0x007d66), rgb(0xb85400), rgb(0x8e35b8)],
                minotaur: rgb(0x4a1414),
                is_light: true,
            },
        }
    }

    pub fn of_tile(&self, tile: Tile) -> Rgb {
        match tile {
            Tile::Wall => self.wall,
            Tile::Floor => self.floor,
            Tile::Exit => self.gold,
            Tile::Gem => self.gem,
            Tile::Key(lock) | Tile::Door(lock) => self.locks[lock as usize],
            Tile::Portal(number) => self.portals[usize::from(number - 1) % self.portals.len()],
            Tile::Gate(_) => self.text,
            Tile::Ice => self.ice,
        }
    }

    pub fn of_medal(medal: Medal) -> Rgb {
        [rgb(0xe69c68), rgb(0xbcc7d6), Self::LIT][medal as usize]
    }
}

pub(super) fn choose(
    current: Option<Single<&CurrentLevel>>,
    preferences: Res<Preferences>,
    mut palette: ResMut<Palette>,
    mut clear: ResMut<ClearColor>,
) {
    let chapter = current.map(|current| chapter_of(&current.puzzle)).unwrap_or_default();
    if palette.set_if_neq(Palette::new(chapter, preferences.theme)) || palette.is_added() {
        clear.0 = palette.floor.into();
    }
}

/// A level outside the Journey takes the colours of the latest chapter whose mechanic it has.
fn chapter_of(puzzle: &Puzzle) -> Chapter {
    let (level, marks) = (&puzzle.level, puzzle.level.marks());
    let by_mechanic = [
        (Chapter::Fog, marks.fog.is_some()),
        (Chapter::Minotaur, marks.minotaur.is_some()),
        (
            Chapter::Ice,
            matches!(puzzle.id.source(), Some(Source::Custom(recipe)) if recipe.mechanics.ice > 0),
        ),
        (Chapter::Portals, level.has_one_way_moves()),
        (Chapter::Keys, !level.keys().is_empty()),
        (Chapter::Gems, !level.gems().is_empty()),
    ];
    let by_mechanic = by_mechanic.into_iter().find_map(|(chapter, has_it)| has_it.then_some(chapter));
    puzzle.id.journey().map(|level| level.chapter()).or(by_mechanic).unwrap_or_default()
}
