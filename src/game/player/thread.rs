//! What the player leaves behind: the thread, the ground walked, and what has been seen through fog.

use std::collections::{HashMap, HashSet};

use bevy::prelude::*;

use super::{Pace, Phase, Sitting, Stage, job::Job, player::Cue, stage::Role};
use crate::{
    attempt::Track,
    maze::{Directions, Grid, Pos, Task, Tile},
    rules::{Items, Level, visible_from},
};

const TILES_IN_A_FRAME: usize = 20_000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Trail>().init_resource::<Sight>();
    app.add_systems(
        Update,
        (lay_thread, look_around).chain().run_if(resource_exists::<Stage>).in_set(Phase::Trail),
    );
}

#[derive(Resource, Default, Clone)]
pub struct Trail {
    pub thread: Track,
    /// The sides by which each tile has ever been entered or left.
    pub walked: HashMap<Pos, Directions>,
}

impl Trail {
    fn reach(&mut self, to: Pos) {
        if let Some((from, way)) =
            self.thread.tiles().last().and_then(|&from| Some((from, from.direction_to(to)?)))
        {
            self.walked.entry(from).or_default().insert(way);
            self.walked.entry(to).or_default().insert(way.opposite());
        }
        self.thread.unwind_to(to);
    }
}

#[derive(Resource, Default, Clone)]
pub struct Sight {
    /// Absent when there is no fog, or it has lifted.
    pub radius: Option<u8>,
    pub seen: HashSet<Pos>,
    visible: HashSet<Pos>,
}

impl Sight {
    pub fn has_seen(&self, pos: Pos) -> bool {
        self.radius.is_none() || self.seen.contains(&pos)
    }

    /// The landmarks that a map may mark: those that have been seen and not `taken`.
    pub fn landmarks<'a>(&'a self, level: &'a Level, taken: Items) -> impl Iterator<Item = (Pos, Tile)> + 'a {
        let is_there = move |&pos: &Pos| {
            self.has_seen(pos) && level.item_at(pos).is_none_or(|item| !taken.includes(item))
        };
        level.landmarks().iter().copied().filter(is_there).map(|pos| (pos, level.tile(pos)))
    }

    pub fn sees(&self, pos: Pos) -> bool {
        self.radius.is_none() || self.visible.contains(&pos)
    }
}

fn tiles_reached(cue: &Cue) -> &[Pos] {
    match cue {
        Cue::Placed(footsteps) => footsteps,
        Cue::Stepped(pos) | Cue::Jumped(pos) => std::slice::from_ref(pos),
        _ => &[],
    }
}

/// A long trail that is being laid off the frame's thread, and the tiles reached in the meantime.
#[derive(Default)]
struct Relaying {
    job: Option<Job<Trail>>,
    since: Vec<Pos>,
}

fn lay_thread(
    mut cues: MessageReader<Cue>,
    mut trail: ResMut<Trail>,
    mut pace: ResMut<Pace>,
    mut relaying: Local<Relaying>,
) {
    for cue in cues.read() {
        if matches!(cue, Cue::Placed(_)) {
            (*trail, *relaying) = default();
        }
        match tiles_reached(cue).to_vec() {
            tiles if tiles.len() <= TILES_IN_A_FRAME => relaying.since.extend(tiles),
            tiles => {
                relaying.job = Some(Job::spawn(move |task| {
                    let mut trail = Trail::default();
                    tiles.into_iter().take_while(|_| task.report(0).is_ok()).for_each(|pos| trail.reach(pos));
                    trail
                }));
            }
        }
    }
    if let Some(laid) = Job::poll(&mut relaying.job, &mut pace) {
        *trail = laid;
    }
    if relaying.job.is_none() {
        relaying.since.drain(..).for_each(|pos| trail.reach(pos));
    }
}

fn seen_from(grid: &Grid, eyes: Vec<Pos>, radius: u8, task: &Task) -> HashSet<Pos> {
    let eyes = HashSet::<Pos>::from_iter(eyes).into_iter().take_while(|_| task.report(0).is_ok());
    eyes.flat_map(|eye| visible_from(grid, eye, radius)).collect()
}

fn look_around(
    mut cues: MessageReader<Cue>,
    (stage, sitting): (Res<Stage>, Option<Res<Sitting>>),
    mut sight: ResMut<Sight>,
    mut pace: ResMut<Pace>,
    mut recall: Local<Option<Job<HashSet<Pos>>>>,
) {
    let is_veiled = stage.role == Role::Played && sitting.is_none_or(|sitting| sitting.finish.is_none());
    let Some(radius) = stage.level().marks().fog.filter(|_| is_veiled) else {
        cues.clear();
        if sight.radius.is_some() {
            (*sight, *recall) = default();
        }
        return;
    };
    for cue in cues.read().filter(|cue| !tiles_reached(cue).is_empty()) {
        let (earlier, latest) = tiles_reached(cue).split_at(tiles_reached(cue).len() - 1);
        if matches!(cue, Cue::Placed(_)) {
            // Working out all that a long attempt has seen would hold up the frame.
            let (puzzle, earlier) = (stage.puzzle.clone(), earlier.to_vec());
            *recall = Some(Job::spawn(move |task| seen_from(puzzle.level.grid(), earlier, radius, task)));
            *sight = Sight { radius: Some(radius), ..default() };
        }
        let visible = visible_from(stage.level().grid(), latest[0], radius);
        sight.seen.extend(&visible);
        sight.visible = visible;
    }
    if let Some(mut seen) = Job::poll(&mut recall, &mut pace) {
        seen.extend(&sight.seen);
        sight.seen = seen;
    }
}
