//! The level: a maze carved by depth-first search (DFS), and shown as tile entities.
//!
//! [`generate::generate_level`] has it carved, [`spawn_level`] gives it a root entity and a ball, and
//! [`tiles::spawn_tiles`] keeps a tile entity on every wall and feature in view.

pub mod carve;
pub mod generate;
pub mod loader;
mod overview;
pub mod preview;
pub mod tiles;

use std::sync::Arc;

use bevy::prelude::*;

use super::player;
use crate::{
    attempt::{Attempt, Puzzle},
    maze::Region,
    rules::Level,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((generate::plugin, preview::plugin, carve::plugin, tiles::plugin, overview::plugin));
}

/// The root entity of the one level that is drawn. Its tiles, balls and overlays are its children.
#[derive(Component)]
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
    /// Beside the Custom screen.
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
}

/// Replaces the current level by the one that `attempt` is in.
pub fn spawn_level(attempt: Attempt, role: Role) -> impl Command<Out = ()> {
    move |world: &mut World| {
        if let Ok(old) = world.query_filtered::<Entity, With<CurrentLevel>>().single(world) {
            world.despawn(old);
        }
        let puzzle = attempt.puzzle().clone();
        let grid = puzzle.level.grid();
        let bounds = grid.region().grown(i32::from(!grid.is_enclosed()));
        let root = world.spawn(CurrentLevel { puzzle: puzzle.clone(), bounds, role }).id();
        match role {
            Role::Played => world.spawn((player::player(attempt), ChildOf(root))),
            Role::Preview | Role::Backdrop => world.spawn((player::followed_ball(attempt), ChildOf(root))),
        };
        world.trigger(LevelStarted { root, puzzle, role });
    }
}
