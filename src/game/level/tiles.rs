//! Tile entities for the walls and pieces in view.

use bevy::prelude::*;

use super::{
    carve::Carve,
    masonry::Masonry,
    pieces::{Pieces, Works},
};
use crate::{
    game::{
        art::pool::Pool,
        phase::Phase,
        player::{Followed, sight::Sight},
    },
    maze::Tile,
};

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
    root: Single<(Ref<Carve>, Ref<Works>)>,
    sight: Single<Ref<Sight>, With<Followed>>,
) {
    let (carve, works) = &*root;
    if !(pool.is_stale() || sight.is_changed() || carve.is_changed() || works.is_changed()) {
        return;
    }
    let (current, palette, sight) = (pool.current(), &*pool.palette, &**sight);
    let (level, board) = (current.level(), current.level().board());
    let masonry = Masonry { current, carve, sight, palette };
    let (pieces, mut tiles) = (Pieces { current, works, sight, palette }, Vec::new());
    for pos in level.tiles_in(pool.region()) {
        if !board.is_square() {
            masonry.walls_round(pos, &mut |stamp| tiles.push((stamp, TileEntity(Tile::Wall))));
        } else if masonry.stands_on(pos) {
            tiles.extend(masonry.wall_on(pos).map(|stamp| (stamp, TileEntity(Tile::Wall))));
            continue;
        }
        let doorways =
            board.sides(pos).filter(|side| !board.is_square() && side.is_forward()).map(|side| side.doorway);
        for pos in doorways.chain([pos]).filter(|&pos| !level.grid().is_wall(pos) && sight.has_seen(pos)) {
            pieces.floor(pos, &mut |stamp| tiles.push((stamp, TileEntity(Tile::Floor))));
            pieces.piece(pos, &mut |stamp| tiles.push((stamp, TileEntity(level.tile(pos)))));
        }
    }
    pool.show_marked(if board.is_square() { 0.6 } else { 0.8 }, tiles);
}
