//! How walls are drawn: by their neighbours on square boards, and as rods on shapes.

use bevy::prelude::*;

use super::{CurrentLevel, carve::Carve};
use crate::{
    game::{
        art::{
            palette::{Palette, Rgb},
            piece::{Art, FACE_SHADE, FOOT, TOP},
            stamp::{Layer, Stamp},
            stroke::rods,
        },
        player::sight::Sight,
    },
    maze::{Board, Pos},
};

/// How far a wall that was seen earlier fades into the mist.
const REMEMBERED: f32 = 0.22;

pub(super) struct Masonry<'a> {
    pub current: &'a CurrentLevel,
    pub carve: &'a Carve,
    pub sight: &'a Sight,
    pub palette: &'a Palette,
}

impl Masonry<'_> {
    fn colour(&self, pos: Pos) -> Rgb {
        self.palette.wall.toward(self.palette.mist, if self.sight.sees(pos) { 0.0 } else { REMEMBERED })
    }

    /// Whether a tile of a square board shows a wall. One joins only what has been seen, so that its shape
    /// gives nothing away.
    pub fn stands_on(&self, pos: Pos) -> bool {
        let is_wall = |pos| self.carve.is_wall(&self.current.puzzle, pos);
        self.current.bounds.contains(pos)
            && self.current.level().shows_wall(pos, is_wall)
            && self.sight.has_seen(pos)
    }

    /// A lone wall is a rock, so the end of a longer one waits until more of it has been seen.
    pub fn wall_on(&self, pos: Pos) -> Option<Stamp> {
        let art = Art::wall(|dx, dy| self.stands_on(pos.offset(dx, dy)));
        let goes_on_unseen = || {
            Board::Tiles
                .touching(pos)
                .any(|next| !self.sight.has_seen(next) && self.current.level().grid().is_wall(next))
        };
        (art != Art::wall(|_, _| false) || !goes_on_unseen())
            .then(|| Stamp::on(Board::Tiles, pos, art, Layer::Wall, self.colour(pos)))
    }

    /// The walls of a shape's cell, less those that are its neighbours' to draw.
    pub fn walls_round(&self, cell: Pos, stamps: &mut impl FnMut(Stamp)) {
        let level = self.current.level();
        let board = level.board();
        let walls = level.walls_where(cell, |doorway| self.carve.is_wall(&self.current.puzzle, doorway));
        for side in walls.filter(|side| self.sight.has_seen(side.doorway)) {
            let colour = self.colour(side.doorway);
            let tiers = [
                (Layer::Face, colour.toward(Rgb::BLACK, FACE_SHADE), Vec2::Y * FOOT),
                (Layer::Wall, colour, Vec2::Y * TOP),
            ];
            for (layer, colour, offset) in tiers.into_iter().skip(self.current.has_walls_on_stage().into()) {
                let rod = Stamp::on(
                    board,
                    side.doorway,
                    Art::Rod { is_top: matches!(layer, Layer::Wall) },
                    layer,
                    colour,
                );
                rods(board, board.wall(side), rod).for_each(|rod| stamps(rod.shifted(offset)));
            }
        }
    }
}
