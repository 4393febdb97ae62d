//! What a ball sees through fog, and what it has seen.

use std::collections::HashSet;

use bevy::prelude::*;

use super::{
    Ball,
    motion::{Cue, Motion},
    session::LevelFinished,
    thread::lay_thread,
    tile_map::TileMap,
};
use crate::{
    game::{phase::Phase, window::redraw::Redraw, worker::Worker},
    maze::{Pos, Task, Tile},
    rules::{Items, Level, visible_from},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, look_around.after(lay_thread).in_set(Phase::Follow));
    app.add_observer(|finished: On<LevelFinished>, mut commands: Commands| {
        commands.entity(finished.player).insert(Sight::default());
    });
}

/// By default it sees everything.
#[derive(Component, Default)]
pub struct Sight {
    /// Absent when there is no fog, or it has lifted.
    pub seen: Option<TileMap<bool>>,
    eye: Pos,
    visible: HashSet<Pos>,
    /// Working out all that a long attempt has seen would hold up the frame.
    recalling: Worker<TileMap<bool>>,
}

impl Sight {
    pub(super) fn in_fog(level: &Level) -> Self {
        Self { seen: level.marks().fog.map(|_| default()), ..default() }
    }

    pub fn has_seen(&self, pos: Pos) -> bool {
        self.seen.as_ref().is_none_or(|seen| seen.get(pos))
    }

    pub fn sees(&self, pos: Pos) -> bool {
        self.seen.is_none() || self.visible.contains(&pos)
    }

    /// Where the ball looks through fog from.
    pub fn eye(&self) -> Pos {
        self.eye
    }

    /// The landmarks that a map may mark: those that have been seen and not `taken`.
    pub fn landmarks<'a>(&'a self, level: &'a Level, taken: Items) -> impl Iterator<Item = (Pos, Tile)> + 'a {
        let is_there = move |&pos: &Pos| self.has_seen(pos) && !level.is_taken(pos, taken);
        level.landmarks().iter().copied().filter(is_there).map(|pos| (pos, level.tile(pos)))
    }
}

fn seen_from(level: &Level, eyes: Vec<Pos>, radius: u8, task: &Task) -> TileMap<bool> {
    let eyes = HashSet::<Pos>::from_iter(eyes).into_iter().take_while(|_| task.report(0).is_ok());
    let mut seen = TileMap::default();
    seen.extend(eyes.flat_map(|eye| visible_from(level, eye, radius)));
    seen
}

fn look_around(mut balls: Query<(&Ball, &Motion, &mut Sight)>, mut redraw: ResMut<Redraw>) {
    for (ball, motion, mut sight) in &mut balls {
        let Some(radius) = ball.level().marks().fog.filter(|_| sight.seen.is_some()) else { continue };
        for cue in motion.cues() {
            let Some((&latest, earlier)) = cue.tiles_reached().split_last() else { continue };
            if matches!(cue, Cue::Placed(_)) {
                let (puzzle, earlier) = (ball.puzzle().clone(), earlier.to_vec());
                sight.recalling.start(move |task| seen_from(&puzzle.level, earlier, radius, task));
                sight.seen = Some(default());
            }
            let visible = visible_from(ball.level(), latest, radius);
            sight.seen.get_or_insert_default().extend(visible.iter().copied());
            (sight.eye, sight.visible) = (latest, visible);
        }
        if let Some(mut seen) = sight.bypass_change_detection().recalling.poll(&mut redraw) {
            seen.extend(sight.seen.iter().flat_map(TileMap::all).map(|(pos, _)| pos));
            sight.seen = Some(seen);
        }
    }
}
