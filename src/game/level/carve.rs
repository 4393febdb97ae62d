//! Shows the maze being carved as a level opens, wall by wall in the order that DFS knocked them out.
//! It only replays: the maze is whole before the first frame.

use std::collections::HashMap;

use bevy::prelude::*;

use super::{CurrentLevel, LevelStarted, Role};
use crate::{
    attempt::Puzzle,
    game::{
        phase::Phase, player::session::Session, saving::preferences::Preferences, window::redraw::Redraw,
    },
    maze::{Pos, Tile},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin_carving).add_systems(Update, carve.in_set(Phase::Carve));
}

/// On the level's root.
#[derive(Component)]
pub struct Carve {
    order: HashMap<Pos, usize>,
    /// How many of the changes have been shown. Absent once they all have.
    shown: Option<f32>,
}

impl Carve {
    pub fn is_running(&self) -> bool {
        self.shown.is_some()
    }

    /// Whether the tile looks like a wall just now.
    pub fn is_wall(&self, puzzle: &Puzzle, pos: Pos) -> bool {
        match self.shown.and_then(|shown| Some((shown, *self.order.get(&pos)?))) {
            Some((shown, place)) if place as f32 >= shown => !puzzle.builds_walls,
            _ => puzzle.level.tile(pos) == Tile::Wall,
        }
    }

    /// The tiles that changed last, each with its freshness from 0 to 1.
    pub fn latest<'a>(&self, puzzle: &'a Puzzle) -> impl Iterator<Item = (Pos, f32)> + use<'a> {
        let shown = &puzzle.carved[..self.shown.map_or(0, |shown| shown as usize).min(puzzle.carved.len())];
        let tail = (puzzle.carved.len() / 12).clamp(3, 40);
        shown
            .iter()
            .rev()
            .take(tail)
            .enumerate()
            .map(move |(age, &pos)| (pos, 1.0 - age as f32 / tail as f32))
    }
}

fn begin_carving(started: On<LevelStarted>, mut commands: Commands) {
    let order = started.puzzle.carved.iter().copied().zip(0..).collect();
    commands.entity(started.root).insert(Carve { order, shown: Some(0.0) });
}

fn carve(
    level: Single<(&CurrentLevel, &mut Carve)>,
    player: Option<Single<&Session>>,
    preferences: Res<Preferences>,
    mut redraw: ResMut<Redraw>,
) {
    let (level, mut carve) = level.into_inner();
    let Some(shown) = carve.shown else { return };
    let is_cut_short = preferences.reduced_motion
        || player.is_some_and(|session| session.has_input || level.level().marks().fog.is_some());
    let seconds = match level.role {
        Role::Played => 0.8,
        Role::Preview => 1.6,
        Role::Backdrop => 2.2,
    };
    let changes = level.puzzle.carved.len() as f32;
    let shown = shown + changes * redraw.step / seconds;
    carve.shown = (shown < changes && !is_cut_short).then_some(shown);
    redraw.animate();
}
