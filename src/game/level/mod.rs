//! The level: a maze carved by depth-first search (DFS), and shown as tile entities.
//!
//! [`generate::generate_level`] has it carved, [`spawn_level`] gives it a root entity and a ball, and
//! [`tiles::spawn_tiles`] keeps a tile entity on every wall and feature in view.

pub mod carve;
pub mod generate;
pub mod inspection;
pub mod loader;
mod masonry;
mod overview;
mod pieces;
pub mod preview;
mod stage;
pub mod tiles;

use std::sync::Arc;

use bevy::prelude::*;

use super::{camera::view::View, player};
use crate::{
    attempt::{Attempt, Puzzle},
    formats::art::figure_scale,
    maze::{Board, Point, Region},
    rules::Level,
};

/// A level of fewer tiles stands on a stage, and is drawn with sprites at any zoom.
pub const FEW_TILES: usize = 6000;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((generate::plugin, preview::plugin, carve::plugin, tiles::plugin, overview::plugin));
    app.add_plugins((pieces::plugin, stage::plugin));
}

/// The root entity of the one level that is drawn. Its tiles, balls and overlays are its children.
#[derive(Component, Clone)]
#[require(Name::new("Level"), Transform, Visibility)]
pub struct CurrentLevel {
    pub puzzle: Arc<Puzzle>,
    /// The tiles to draw. Where the level's own edge is open, the wall beyond it is drawn too.
    pub bounds: Region,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Played,
    /// Beside the Custom or the Daily screen.
    Preview,
    /// Behind the title.
    Backdrop,
}

/// Triggered once a level's root and its ball are in the world.
#[derive(Event)]
pub struct LevelStarted {
    pub root: Entity,
    pub puzzle: Arc<Puzzle>,
    pub role: Role,
}

impl CurrentLevel {
    pub fn level(&self) -> &Level {
        &self.puzzle.level
    }

    pub fn is_staged(&self) -> bool {
        self.bounds.area() < FEW_TILES
    }

    /// Whether the stage shows all of its walls but their tops, which spares a shape most of its sprites.
    pub fn has_walls_on_stage(&self) -> bool {
        self.is_staged() && !self.level().board().is_square() && self.level().marks().fog.is_none()
    }

    /// Whether it fills the box of its walls.
    pub fn is_oblong(&self) -> bool {
        let (board, grid) = (self.level().board(), self.level().grid());
        board == Board::Tiles || board == Board::Cells && board.places(grid).all(|cell| !grid.is_wall(cell))
    }

    /// The box that its outer walls stand on.
    pub fn walls(&self) -> Rect {
        let [least, most] = match self.level().board() {
            Board::Tiles => [self.bounds.start, self.bounds.end.offset(-1, -1)].map(View::point_of),
            _ => self.puzzle.extent.map(View::vec_of),
        };
        Rect::from_corners(least, most)
    }

    /// All that the camera must show of it.
    pub fn frame(&self) -> Rect {
        self.walls().inflate(if self.is_staged() { stage::BORDER + 0.3 } else { 0.7 })
    }

    /// How much its pieces are enlarged.
    pub fn figure_scale(&self) -> f32 {
        if self.level().is_drawn_as_cells() { 1.1 } else { figure_scale(self.level().board()).min(1.2) }
    }
}

/// Replaces the current level by the one that `attempt` is in.
pub fn spawn_level(attempt: Attempt, role: Role) -> impl Command<Out = ()> {
    move |world: &mut World| {
        if let Ok(old) = world.query_filtered::<Entity, With<CurrentLevel>>().single(world) {
            world.despawn(old);
        }
        let puzzle = attempt.puzzle().clone();
        let grid = puzzle.level.grid();
        let [least, most] = puzzle.extent.map(Point::rounded);
        let bounds = match puzzle.level.board() {
            Board::Tiles => grid.region().grown(i32::from(!grid.is_enclosed())),
            _ => Region { start: least, end: most.offset(1, 1) },
        };
        let root = world.spawn(CurrentLevel { puzzle: puzzle.clone(), bounds, role }).id();
        match role {
            Role::Played => world.spawn((player::player(attempt), ChildOf(root))),
            Role::Preview | Role::Backdrop => world.spawn((player::followed_ball(attempt), ChildOf(root))),
        };
        world.trigger(LevelStarted { root, puzzle, role });
    }
}
