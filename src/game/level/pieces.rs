//! How everything but walls is drawn: floors, ice, and the pieces, some of which move.

use bevy::prelude::*;

use super::{CurrentLevel, LevelStarted};
use crate::{
    formats::art::{Figure, pose},
    game::{
        art::{
            palette::{Palette, Rgb},
            piece::{Art, FACE_SHADE, FOOT, TOP, Toy},
            stamp::{Layer, Stamp},
        },
        camera::view::View,
        menu::screen::Screen,
        phase::Phase,
        player::{Followed, motion::Motion, sight::Sight},
        saving::preferences::Preferences,
        window::redraw::Redraw,
    },
    maze::{Board, Direction, Lock, Pos, Shutter, Tile},
    profile::Theme,
    rules::Items,
};

/// How long a door takes to swing, or a shutter to rise.
const SECONDS: f32 = 0.22;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|started: On<LevelStarted>, mut commands: Commands| {
        commands.entity(started.root).insert(Works::default());
    });
    app.add_systems(Update, turn_works.in_set(Phase::Works));
}

/// On the level's root: how far the picture has got with what the followed ball has set moving.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub struct Works {
    held: Items,
    minotaur: Option<Pos>,
    /// After the finish a trace of each pickup shows what its detour was for.
    shows_taken: bool,
    /// From 0 to 1: how far each lock's doors have swung, and how far the shutters have flipped.
    swung: [f32; 3],
    flipped: f32,
}

fn turn_works(
    root: Single<(&CurrentLevel, &mut Works)>,
    ball: Single<&Motion, With<Followed>>,
    (screen, preferences): (Res<State<Screen>>, Res<Preferences>),
    mut redraw: ResMut<Redraw>,
) {
    let (current, mut works) = root.into_inner();
    let (held, stride) =
        (ball.shown.held, if preferences.reduced_motion { 1.0 } else { redraw.step / SECONDS });
    let toward = |now: f32, is_on: bool| (now + if is_on { stride } else { -stride }).clamp(0.0, 1.0);
    let swung =
        Lock::ALL.map(|lock| toward(works.swung[lock as usize], current.level().holds_key(held, lock)));
    let flipped = toward(works.flipped, ball.shown.is_flipped);
    let (minotaur, shows_taken) = (ball.shown.minotaur, **screen == Screen::Results);
    if works.set_if_neq(Works { held, minotaur, shows_taken, swung, flipped }) {
        redraw.animate();
    }
}

pub(super) struct Pieces<'a> {
    pub current: &'a CurrentLevel,
    pub works: &'a Works,
    pub sight: &'a Sight,
    pub palette: &'a Palette,
}

impl Pieces<'_> {
    /// The floor of an open place, where the stage does not show it, and its ice.
    pub fn floor(&self, pos: Pos, stamps: &mut impl FnMut(Stamp)) {
        let (level, palette) = (self.current.level(), self.palette);
        let (board, is_ice, has_fog) =
            (level.board(), level.tile(pos) == Tile::Ice, level.marks().fog.is_some());
        let cells = if level.is_drawn_as_cells() { Board::Cells } else { board };
        let (column, row) = cells.column_and_row(pos);
        let tone = (column + row) & 1;
        let must_count = cells == Board::Tiles && !self.current.is_staged() && tone == 1;
        if !(is_ice || has_fog || must_count) || !cells.is_place(pos) {
            return;
        }
        let colour = if is_ice {
            palette.ice.toward(Rgb::WHITE, 0.14 * tone as f32)
        } else {
            palette.paving(palette.floor, tone)
        };
        let is_lamplit =
            has_fog && self.sight.sees(pos) && !palette.is_light && palette.theme != Theme::HighContrast;
        let colour = match self.sight.sees(pos) {
            _ if is_lamplit => colour.toward(if is_ice { Rgb::WHITE } else { Palette::LAMP }, 0.74),
            true => colour,
            false => colour.toward(palette.mist, 0.35),
        };
        let on = |art, layer, colour| Stamp::on(board, pos, art, layer, colour);
        let slab = on(Art::Fill, if is_ice { Layer::Ice } else { Layer::Paving }, colour);
        let slab = match cells {
            Board::Cells => slab.scaled(2.0),
            Board::Tiles if !is_ice && !has_fog => slab,
            Board::Tiles => {
                // It runs on under the slim wall beside it.
                let [up, down, left, right] =
                    Direction::ALL.map(|way| if level.grid().is_wall(pos.toward(way)) { 1.0 } else { 0.5 });
                slab.stretched(Vec2::new(left + right, up + down))
                    .shifted(Vec2::new(right - left, down - up) / 2.0)
            }
            _ => on(Art::Figure(Figure::Dot), Layer::Paving, colour).scaled(2.3),
        };
        stamps(if is_lamplit { self.in_lamplight(slab) } else { slab });
        if has_fog && palette.is_light && self.current.is_staged() && cells.is_square() {
            // Mist rolls in from where the way goes on unseen.
            let onward = cells
                .sides(pos)
                .filter(|side| !level.grid().is_wall(side.doorway) && !self.sight.has_seen(side.beyond));
            for side in onward {
                let way = View::centre_of(board, side.beyond) - View::centre_of(board, pos);
                let mist = on(Art::Toy(Toy::Mist), Layer::Glow, palette.mist);
                stamps(mist.shifted(0.75 * way).scaled(0.9 * way.length()));
            }
        }
        // Every cell of ice glints, so that it is not told by its colour alone.
        let glint = if (column + 2 * row) % 3 == 0 { 1.0 } else { 0.5 };
        if is_ice && (glint == 1.0 || board == Board::Cells) {
            stamps(
                on(Art::Toy(Toy::Gloss), Layer::Shadow, Rgb::WHITE)
                    .scaled(glint * self.current.figure_scale())
                    .faded(if palette.is_light { 0.8 } else { 0.4 }),
            );
        }
    }

    /// Each square slab shows its own part of one pool of light, which so falls off smoothly and stops at walls.
    fn in_lamplight(&self, slab: Stamp) -> Stamp {
        let level = self.current.level();
        let (eye, width) = (
            View::centre_of(level.board(), self.sight.eye()),
            2.0 * f32::from(level.marks().fog.unwrap_or(0)) + 6.0,
        );
        let from_eye = (slab.point() - eye) / width;
        if slab.art != Art::Fill {
            return Stamp { colour: slab.colour.mix(&Color::BLACK, 1.3 * from_eye.length()), ..slab };
        }
        let part = Rect::from_center_size(from_eye + 0.5, slab.transform.scale.xy() / width);
        Stamp { art: Art::Toy(Toy::Lamplight), part: Some(part), ..slab }
    }

    pub fn piece(&self, pos: Pos, stamps: &mut impl FnMut(Stamp)) {
        let (level, held, scale) = (self.current.level(), self.works.held, self.current.figure_scale());
        // What stands in a cell keeps clear of what lies in its doorways.
        let (tile, snug) = (level.tile(pos), if level.board() == Board::Cells { 0.82 } else { 1.0 });
        let on =
            |art, layer| Stamp::on(level.board(), pos, art, layer, self.palette.of_tile(tile)).scaled(scale);
        let posed = || {
            let (figure, up) = pose(level, pos);
            let figure =
                if tile == Tile::Exit && level.gems_left(held) > 0 { Figure::ShutExit } else { figure };
            (Art::Figure(figure), View::vec_of(up).normalize_or(Vec2::NEG_Y))
        };
        match tile {
            Tile::Floor if pos == level.marks().start => {
                stamps(Stamp {
                    colour: self.palette.thread.into(),
                    ..on(Art::Figure(Figure::Start), Layer::Item)
                });
            }
            Tile::Floor | Tile::Wall | Tile::Ice => {}
            _ if level.is_taken(pos, held) && self.works.shows_taken => {
                stamps(on(posed().0, Layer::Inlay).scaled(0.7).faded(0.2))
            }
            _ if level.is_taken(pos, held) => {}
            // What he stands on is shown small, at his feet.
            _ if self.works.minotaur == Some(pos) && !matches!(tile, Tile::Gate(_) | Tile::Shutter(_)) => {
                stamps(on(posed().0, Layer::Effect).scaled(0.55).shifted(Vec2::splat(0.4 * scale)))
            }
            Tile::Door(lock) => {
                let ((emblem, along), swung) = (posed(), self.works.swung[lock as usize]);
                // Its two leaves fold back against the posts.
                for hinge in [along.perp(), -along.perp()] {
                    let leaf = (-hinge).lerp(along, swung).normalize();
                    let bars = on(Art::Toy(Toy::Bars), Layer::Item)
                        .stretched(Vec2::new(0.62 / scale, 0.75 - 0.3 * swung));
                    stamps(bars.pointing(leaf.perp()).shifted(0.8 * hinge + 0.42 * leaf));
                }
                if swung < 1.0 {
                    stamps(on(emblem, Layer::Emblem).scaled(snug * (1.0 - swung)));
                }
            }
            Tile::Shutter(shutter) => {
                let (slab, slot, raised) = match shutter {
                    Shutter::Shut => (Toy::SquareShutter, Toy::SquareSlot, 1.0 - self.works.flipped),
                    Shutter::Open => (Toy::RoundShutter, Toy::RoundSlot, self.works.flipped),
                };
                let across = |toy, layer, tint| {
                    Stamp::on(level.board(), pos, Art::Toy(toy), layer, tint).scaled(1.16).pointing(posed().1)
                };
                stamps(across(slot, Layer::Inlay, Rgb::WHITE));
                if raised > 0.0 {
                    let (shade, opacity) =
                        (self.palette.of_tile(tile).toward(Rgb::BLACK, FACE_SHADE), (4.0 * raised).min(1.0));
                    let face = Stamp::on(level.board(), pos, Art::Rod { is_top: false }, Layer::Face, shade);
                    let face = face.pointing(posed().1.perp()).stretched(Vec2::new(1.0, 1.1));
                    stamps(face.shifted(Vec2::Y * FOOT * raised).faded(opacity));
                    stamps(
                        across(slab, Layer::Item, Rgb::WHITE).shifted(Vec2::Y * TOP * raised).faded(opacity),
                    );
                }
            }
            Tile::Bridge => stamps(on(posed().0, Layer::Bridge).scaled(1.2)),
            // The lever is thrown over as the shutters flip.
            Tile::Switch => {
                let thrown = Vec2::new(1.0 - 2.0 * self.works.flipped, 1.0);
                stamps(on(posed().0, Layer::Item).scaled(snug).stretched(thrown));
            }
            Tile::Portal(_) => stamps(on(posed().0, Layer::Inlay).scaled(snug)),
            Tile::Gate(_) => stamps(on(posed().0, Layer::Inlay).pointing(posed().1)),
            _ => stamps(on(posed().0, Layer::Item).scaled(snug)),
        }
    }
}
