//! Tile entities for the walls and features in view. The floor is the window's clear colour.

use bevy::prelude::*;

use super::carve::Carve;
use crate::{
    formats::art::Figure,
    game::{
        art::{
            palette::Palette,
            piece::Art,
            pool::Pool,
            stamp::{Layer, Stamp},
        },
        menu::screen::Screen,
        phase::Phase,
        player::{Followed, motion::Motion, sight::Sight},
    },
    maze::{Direction, Pos, Tile},
    rules::{Items, Level},
};

/// How far what was seen earlier fades toward the floor's colour.
const REMEMBERED: f32 = 0.62;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spawn_tiles.in_set(Phase::DrawTiles));
}

/// The tile that an entity shows, at the place in its `At`.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct TileEntity(pub Tile);

impl Default for TileEntity {
    fn default() -> Self {
        Self(Tile::Floor)
    }
}

/// Turns the carved grid into tile entities. They are reused as the camera moves, so that a frame costs the
/// same in any maze.
pub fn spawn_tiles(
    mut pool: Pool<TileEntity>,
    carve: Single<Ref<Carve>>,
    ball: Single<(&Motion, Ref<Sight>), With<Followed>>,
    screen: Res<State<Screen>>,
    mut drawn_with: Local<Items>,
) {
    let (motion, sight) = ball.into_inner();
    let held = motion.missing_from_maze(**screen);
    if std::mem::replace(&mut *drawn_with, held) == held
        && !(pool.is_stale() || sight.is_changed() || carve.is_changed())
    {
        return;
    }
    let (current, palette) = (pool.current(), &*pool.palette);
    let (level, bounds) = (current.level(), current.bounds);
    // A wall joins only what has been seen, so that its shape gives nothing away.
    let is_wall =
        |pos: Pos| bounds.contains(pos) && carve.is_wall(&current.puzzle, pos) && sight.has_seen(pos);
    let mut tiles = Vec::new();
    for pos in pool.region().tiles().filter(|&pos| sight.has_seen(pos)) {
        let (tile, stamp, fade) = if is_wall(pos) {
            let wall = Art::wall(|dx, dy| is_wall(pos.offset(dx, dy)));
            (Tile::Wall, Some(Stamp::on(pos, wall, Layer::Wall, palette.wall)), REMEMBERED)
        } else {
            (level.tile(pos), feature(level, pos, held, palette), 0.3)
        };
        let dimmed = |stamp: Stamp| Stamp { colour: stamp.colour.mix(&palette.floor.into(), fade), ..stamp };
        tiles.extend(
            stamp.map(|stamp| (if sight.sees(pos) { stamp } else { dimmed(stamp) }, TileEntity(tile))),
        );
    }
    pool.show_marked(0.6, tiles);
}

fn feature(level: &Level, pos: Pos, held: Items, palette: &Palette) -> Option<Stamp> {
    let tile = level.tile(pos);
    let stamp = |figure, layer| Stamp::on(pos, Art::Figure(figure), layer, palette.of_tile(tile));
    Some(match tile {
        Tile::Floor if pos == level.marks().start => {
            Stamp::on(pos, Art::Figure(Figure::Start), Layer::Item, palette.thread)
        }
        Tile::Floor | Tile::Wall => return None,
        _ if level.is_taken(pos, held) => return None,
        Tile::Exit if level.gems_left(held) > 0 => stamp(Figure::ShutExit, Layer::Item),
        Tile::Ice => Stamp::on(
            pos,
            Art::Figure(Figure::Tile(tile)),
            Layer::Ice,
            palette.floor.toward(palette.ice, 0.4),
        ),
        Tile::Door(lock) => {
            let door = stamp(
                if level.holds_key(held, lock) { Figure::OpenDoor } else { Figure::Tile(tile) },
                Layer::Item,
            );
            if level.grid().is_wall(pos.toward(Direction::Left)) { door } else { door.pointing(Vec2::X) }
        }
        _ => stamp(Figure::Tile(tile), Layer::Item),
    })
}
