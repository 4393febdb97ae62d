//! Tile entities for the walls and features in view. The floor is the window's clear colour.

use bevy::prelude::*;

use super::{Art, Layer, Stamp, pool::Pool};
use crate::{
    formats::art::Figure,
    game::{Palette, Screen, Shown, Sight, stage::Carve},
    maze::{Direction, Pos, Tile},
    rules::{Items, Level},
};

/// How far what was seen earlier fades toward the floor's colour.
const REMEMBERED: f32 = 0.62;

#[derive(Component, Default)]
pub struct TileSprite;

pub(super) fn draw(
    mut pool: Pool<TileSprite>,
    shown: Res<Shown>,
    sight: Res<Sight>,
    carve: Res<Carve>,
    screen: Res<State<Screen>>,
    mut drawn_with: Local<Items>,
) {
    let held = shown.missing_from_maze(**screen);
    if std::mem::replace(&mut *drawn_with, held) == held
        && !(pool.is_stale() || sight.is_changed() || carve.is_changed())
    {
        return;
    }
    let (level, palette) = (pool.stage.level(), &*pool.palette);
    let bounds = pool.stage.bounds;
    // A wall joins only what has been seen, so that its shape gives nothing away.
    let is_wall = |pos: Pos| bounds.contains(pos) && carve.is_wall(&pool.stage, pos) && sight.has_seen(pos);
    let mut stamps = Vec::new();
    for pos in pool.region().tiles().filter(|&pos| sight.has_seen(pos)) {
        let stamp = if is_wall(pos) {
            Some(Stamp::on(pos, Art::wall(|dx, dy| is_wall(pos.offset(dx, dy))), Layer::Wall, palette.wall))
        } else {
            feature(level, pos, held, palette)
        };
        stamps.extend(stamp.map(|stamp| match sight.sees(pos) {
            true => stamp,
            false => Stamp {
                colour: stamp.colour.mix(&palette.floor.into(), if is_wall(pos) { REMEMBERED } else { 0.3 }),
                ..stamp
            },
        }));
    }
    pool.show(0.6, stamps);
}

fn feature(level: &Level, pos: Pos, held: Items, palette: &Palette) -> Option<Stamp> {
    let tile = level.tile(pos);
    let stamp = |figure, layer| Stamp::on(pos, Art::Figure(figure), layer, palette.of_tile(tile));
    Some(match tile {
        Tile::Floor if pos == level.marks().start => {
            Stamp::on(pos, Art::Figure(Figure::Start), Layer::Item, palette.thread)
        }
        Tile::Floor | Tile::Wall => return None,
        _ if level.item_at(pos).is_some_and(|item| held.includes(item)) => return None,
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
