//! How everything but walls is drawn: floors, ice, and the pieces, some of which move.

use bevy::prelude::*;

use super::{CurrentLevel, LevelStarted};
use crate::{
    formats::art::{Figure, pose},
    game::{
        art::{
            palette::{Palette, Rgb},
            piece::{Art, FOOT, TOP, Toy},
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
    let (held, stride) = (
        ball.missing_from_maze(**screen),
        if preferences.reduced_motion { 1.0 } else { redraw.step / SECONDS },
    );
    let toward = |now: f32, is_on: bool| (now + if is_on { stride } else { -stride }).clamp(0.0, 1.0);
    let swung =
        Lock::ALL.map(|lock| toward(works.swung[lock as usize], current.level().holds_key(held, lock)));
    let flipped = toward(works.flipped, ball.shown.is_flipped);
    if works.set_if_neq(Works { held, swung, flipped }) {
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
        let colour = match self.sight.sees(pos) {
            true if has_fog && !palette.is_light && palette.theme != Theme::HighContrast => {
                colour.toward(if is_ice { Rgb::WHITE } else { Palette::LIT.toward(Rgb::WHITE, 0.5) }, 0.3)
            }
            true => colour,
            false => colour.toward(palette.mist, 0.35),
        };
        let on = |art, layer, colour| Stamp::on(board, pos, art, layer, colour);
        let slab = on(Art::Fill, if is_ice { Layer::Ice } else { Layer::Paving }, colour);
        stamps(match cells {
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
        });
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

    pub fn piece(&self, pos: Pos, stamps: &mut impl FnMut(Stamp)) {
        let (level, held, scale) = (self.current.level(), self.works.held, self.current.figure_scale());
        let tile = level.tile(pos);
        let on =
            |art, layer| Stamp::on(level.board(), pos, art, layer, self.palette.of_tile(tile)).scaled(scale);
        let posed = || {
            let (figure, up) = pose(level, pos);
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
            _ if level.is_taken(pos, held) => {}
            Tile::Exit if level.gems_left(held) > 0 => stamps(on(Art::Figure(Figure::ShutExit), Layer::Item)),
            Tile::Door(lock) => {
                let ((emblem, along), swung) = (posed(), self.works.swung[lock as usize]);
                // Its two leaves fold back against the posts.
                for hinge in [along.perp(), -along.perp()] {
                    let leaf = (-hinge).lerp(along, swung).normalize();
                    let bars = on(Art::Toy(Toy::Bars), Layer::Item)
                        .stretched(Vec2::new(0.66 / scale, 1.0 - 0.5 * swung));
                    stamps(bars.pointing(leaf.perp()).shifted(0.8 * hinge + 0.42 * leaf));
                }
                if swung < 1.0 {
                    stamps(on(emblem, Layer::Emblem).scaled(1.0 - swung));
                }
            }
            Tile::Shutter(shutter) => {
                let (across, flipped, colour) =
                    (posed().1.perp(), self.works.flipped, self.palette.of_tile(tile));
                let (mark, raised) = if shutter == Shutter::Shut {
                    (Art::Fill, 1.0 - flipped)
                } else {
                    (Art::Figure(Figure::Dot), flipped)
                };
                let bar = |layer, colour, y: f32| {
                    let rod = Stamp::on(level.board(), pos, Art::Rod { is_top: false }, layer, colour);
                    rod.pointing(across)
                        .stretched(Vec2::new(0.55 + 0.35 * raised, 1.1))
                        .shifted(Vec2::Y * y * raised)
                };
                // Raised, it stands like a wall. Lowered, it is a pale slot under the thread.
                let (top, marks) =
                    if raised > 0.5 { (Layer::Item, Layer::Emblem) } else { (Layer::Glow, Layer::Inlay) };
                if raised > 0.5 {
                    stamps(bar(Layer::Face, colour.toward(Rgb::BLACK, 0.4), FOOT));
                }
                stamps(bar(top, self.palette.floor.toward(colour, 0.22 + 0.78 * raised), TOP));
                for place in [-0.42, 0.0, 0.42] {
                    let mark = Stamp::on(level.board(), pos, mark, marks, colour.toward(Rgb::WHITE, raised));
                    stamps(mark.scaled(0.19).shifted(across * place + Vec2::Y * TOP * raised));
                }
            }
            Tile::Bridge => stamps(on(posed().0, Layer::Bridge).scaled(1.2)),
            // The lever is thrown over as the shutters flip.
            Tile::Switch => {
                let plate = Stamp {
                    colour: self.palette.paving(self.palette.floor, 3).into(),
                    ..on(Art::Figure(Figure::Dot), Layer::Glow)
                };
                stamps(plate.scaled(1.3));
                stamps(on(posed().0, Layer::Item).stretched(Vec2::new(1.0 - 2.0 * self.works.flipped, 1.0)));
            }
            Tile::Portal(_) => stamps(on(posed().0, Layer::Inlay)),
            Tile::Gate(_) => stamps(on(posed().0, Layer::Inlay).pointing(posed().1)),
            _ => stamps(on(posed().0, Layer::Item)),
        }
    }
}
