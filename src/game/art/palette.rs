//! The colours of each chapter, in each theme.

use bevy::prelude::*;

use super::material::{Material, chapter_of};
use crate::{
    attempt::Medal,
    game::{camera::view::View, level::CurrentLevel, saving::preferences::Preferences},
    levels::Chapter,
    maze::{Shutter, Tile},
    profile::Theme,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rgb(pub [u8; 3]);

pub(super) const fn rgb(hex: u32) -> Rgb {
    let [_, red, green, blue] = hex.to_be_bytes();
    Rgb([red, green, blue])
}

impl Rgb {
    pub const BLACK: Self = rgb(0);
    /// As a tint, it leaves a drawing its own colours.
    pub const WHITE: Self = rgb(0xffffff);

    /// This colour, `share` of the way to `other`.
    pub fn toward(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            f32::from(self.0[channel]).lerp(other.0[channel].into(), share).round() as u8
        }))
    }
}

impl std::fmt::Display for Rgb {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let [red, green, blue] = self.0;
        write!(out, "#{red:02x}{green:02x}{blue:02x}")
    }
}

impl From<Rgb> for Color {
    fn from(Rgb([red, green, blue]): Rgb) -> Self {
        Self::srgb_u8(red, green, blue)
    }
}

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Palette {
    pub chapter: Chapter,
    pub theme: Theme,
    /// Round the board, and behind a page.
    pub ground: Rgb,
    pub plinth: Rgb,
    pub frieze: Rgb,
    pub floor: Rgb,
    /// What fog hides.
    pub mist: Rgb,
    pub wall: Rgb,
    /// Behind the HUD and the menus.
    pub panel: Rgb,
    pub button: Rgb,
    pub text: Rgb,
    pub faint_text: Rgb,
    pub thread: Rgb,
    /// The hint.
    pub gold: Rgb,
    /// Text that wants attention.
    pub alert: Rgb,
    /// The edge of a button.
    pub edge: Rgb,
    pub ice: Rgb,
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
    pub const LAMP: Rgb = rgb(0xffc582);

    pub fn new(chapter: Chapter, theme: Theme) -> Self {
        let [ground, floor, wall, plinth, frieze] = Material::of(chapter).colours;
        let (paper, night) = (rgb(0xfdf8ef), rgb(0x121846));
        let ink = Self::ON_LIT.toward(plinth, 0.06);
        let day = Self {
            chapter,
            theme,
            ground,
            plinth,
            frieze,
            floor,
            mist: rgb(0xb4b7c6),
            wall,
            panel: rgb(0xf9efdb),
            button: rgb(0xfffdf8),
            edge: rgb(0xd2bf9c),
            text: ink,
            faint_text: ink.toward(paper, 0.17),
            thread: rgb(0xe5342b),
            gold: rgb(0xc27200),
            alert: rgb(0x7d2114),
            ice: rgb(0xaadff6),
            is_light: true,
        };
        let after_dark = |ground: Rgb, floor: Rgb, wall: Rgb, plinth: Rgb| Self {
            ground,
            floor,
            wall,
            plinth,
            mist: ground.toward(rgb(0x7c80a0), 0.12),
            panel: ground.toward(Rgb::BLACK, 0.3),
            button: ground.toward(paper, 0.08),
            edge: ground.toward(paper, 0.16),
            text: paper,
            faint_text: paper.toward(ground, 0.24),
            thread: rgb(0xff6355),
            gold: Self::LIT,
            alert: Self::LIT,
            ice: rgb(0x3d6690),
            is_light: false,
            ..day
        };
        match theme {
            Theme::HighContrast => Self {
                button: rgb(0x262626),
                edge: rgb(0x8c8c8c),
                mist: rgb(0x383838),
                faint_text: Rgb::WHITE,
                ..after_dark(Rgb::BLACK, Rgb::BLACK, Rgb::WHITE, Rgb::BLACK)
            },
            // No daylight reaches it.
            _ if chapter == Chapter::Crypt => after_dark(ground, floor, wall, plinth),
            Theme::Light => day,
            Theme::Dusk => after_dark(
                ground.toward(night, 0.9),
                floor.toward(night, 0.86),
                wall.toward(rgb(0xc4ccff), 0.45),
                plinth.toward(night, 0.45),
            ),
        }
    }

    /// The floor in one of its three tones, by which cells are told apart.
    pub fn paving(&self, floor: Rgb, tone: i32) -> Rgb {
        floor.toward(self.wall.toward(self.text, 0.2), if self.is_light { 0.1 } else { 0.07 } * tone as f32)
    }

    /// The tint of a tile's piece. Pieces have dark outlines, so the same bright ones serve every theme.
    pub fn of_tile(&self, tile: Tile) -> Rgb {
        const PORTALS: [u32; 9] =
            [0x4fe8c4, 0xffa04d, 0xf08cff, 0x6ab8ff, 0xf5f05a, 0xff7d8a, 0x9cf25e, 0xffffff, 0xa99bff];
        match tile {
            Tile::Wall => self.wall,
            Tile::Floor => self.floor,
            Tile::Ice => self.ice,
            Tile::Exit => Self::LIT,
            Tile::Gem => rgb(0x4fe0ea),
            Tile::Key(lock) | Tile::Door(lock) => rgb([0x6ebcff, 0x7fdc68, 0xff8fcf][lock as usize]),
            Tile::Portal(number) => rgb(PORTALS[usize::from(number - 1)]),
            Tile::Shutter(Shutter::Shut) => rgb(0x4a8ef0),
            Tile::Shutter(Shutter::Open) => rgb(0xf08428),
            Tile::Gate(_) | Tile::Switch | Tile::Bridge => Rgb::WHITE,
        }
    }

    pub fn of_medal(medal: Medal) -> Rgb {
        [rgb(0xe69c68), rgb(0xbcc7d6), Self::LIT][medal as usize]
    }
}

pub(super) fn choose(
    current: Option<Single<&CurrentLevel>>,
    (preferences, view): (Res<Preferences>, Res<View>),
    mut palette: ResMut<Palette>,
    mut clear: ResMut<ClearColor>,
) {
    let chapter = current.as_ref().map(|current| chapter_of(&current.puzzle)).unwrap_or_default();
    palette.set_if_neq(Palette::new(chapter, preferences.theme));
    // A level too large for a stage is all floor.
    let behind = match current.filter(|current| view.zoom > 0.0 && !current.is_staged()) {
        Some(current) if current.level().marks().fog.is_some() => palette.mist,
        Some(_) => palette.floor,
        None => palette.ground,
    };
    if clear.0 != behind.into() {
        clear.0 = behind.into();
    }
}
