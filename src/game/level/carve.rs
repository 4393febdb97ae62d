//! The level that is drawn, whether it is being played or only shown, and its carving.

use std::{collections::HashMap, sync::Arc};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Changed, InputState, Pace, Palette, Phase, Preferences, Sitting};
use crate::{
    attempt::{Change, Puzzle},
    levels::{Chapter, Source},
    maze::{Pos, Region, Tile},
    rules::Level,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Palette>().init_resource::<Carve>();
    app.add_systems(
        Update,
        (choose_palette, carve.run_if(resource_exists::<Stage>)).chain().in_set(Phase::Stage),
    );
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Played,
    Preview,
    Backdrop,
}

/// Changes only when another level is put on it.
#[derive(Resource)]
pub struct Stage {
    pub puzzle: Arc<Puzzle>,
    /// The tiles to draw. Where the level's own edge is open, the wall beyond it is drawn too.
    pub(super) bounds: Region,
    pub(super) role: Role,
}

impl Stage {
    pub fn level(&self) -> &Level {
        &self.puzzle.level
    }

    /// A level outside the Journey takes the colours of the latest chapter whose mechanic it has.
    fn chapter(&self) -> Chapter {
        let (level, marks) = (self.level(), self.level().marks());
        let recipe = match self.puzzle.id.source() {
            Some(Source::Custom(recipe)) => recipe.mechanics,
            _ => default(),
        };
        let by_mechanic = [
            (Chapter::Fog, marks.fog.is_some()),
            (Chapter::Minotaur, marks.minotaur.is_some()),
            (Chapter::Ice, recipe.ice > 0),
            (Chapter::Portals, level.has_one_way_moves()),
            (Chapter::Keys, !level.keys().is_empty()),
            (Chapter::Gems, !level.gems().is_empty()),
        ];
        let by_mechanic = by_mechanic.into_iter().find_map(|(chapter, has_it)| has_it.then_some(chapter));
        self.puzzle.id.journey().map(|level| level.chapter()).or(by_mechanic).unwrap_or_default()
    }
}

#[derive(SystemParam)]
pub struct Stagehand<'w, 's> {
    pub commands: Commands<'w, 's>,
    changes: MessageWriter<'w, Changed>,
}

impl Stagehand<'_, '_> {
    /// Puts a level on the stage, with the player at `placement` or else at the start.
    pub fn show(&mut self, puzzle: Arc<Puzzle>, role: Role, placement: Option<Change>) {
        let start = puzzle.level.start();
        self.changes
            .write(Changed(placement.unwrap_or(Change::Placed { footsteps: vec![start.at], state: start })));
        let grid = puzzle.level.grid();
        let bounds = grid.region().grown(i32::from(!grid.is_enclosed()));
        self.commands.insert_resource(Stage { puzzle, bounds, role });
    }
}

fn choose_palette(
    stage: Option<Res<Stage>>,
    preferences: Res<Preferences>,
    mut palette: ResMut<Palette>,
    mut clear: ResMut<ClearColor>,
) {
    if palette
        .set_if_neq(Palette::new(stage.map(|stage| stage.chapter()).unwrap_or_default(), preferences.theme))
        || palette.is_added()
    {
        clear.0 = palette.floor.into();
    }
}

/// The maze being made, as a level opens.
#[derive(Resource, Default)]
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
    pub fn is_wall(&self, stage: &Stage, pos: Pos) -> bool {
        let is_wall = stage.level().tile(pos) == Tile::Wall;
        match self.shown.zip(self.order.get(&pos)) {
            Some((shown, &place)) if place as f32 >= shown => !stage.puzzle.builds_walls,
            _ => is_wall,
        }
    }

    /// The tiles that changed last, each with its freshness from 0 to 1.
    pub fn latest<'a>(&self, stage: &'a Stage) -> impl Iterator<Item = (Pos, f32)> + use<'a> {
        let changes = &stage.puzzle.carved;
        let shown = &changes[..self.shown.map_or(0, |shown| shown as usize).min(changes.len())];
        let tail = (changes.len() / 12).clamp(3, 40);
        shown
            .iter()
            .rev()
            .take(tail)
            .enumerate()
            .map(move |(age, &pos)| (pos, 1.0 - age as f32 / tail as f32))
    }
}

fn carve(
    stage: Res<Stage>,
    sitting: Option<Res<Sitting>>,
    preferences: Res<Preferences>,
    presses: Res<InputState>,
    mut carve: ResMut<Carve>,
    mut pace: ResMut<Pace>,
) {
    let changes = &stage.puzzle.carved;
    let is_played = stage.role == Role::Played;
    let is_cut_short = preferences.reduced_motion
        || is_played && stage.level().marks().fog.is_some()
        || is_played
            && (presses.held().next().is_some() || sitting.is_some_and(|sitting| sitting.has_input()));
    if stage.is_changed() {
        *carve = Carve { order: changes.iter().copied().zip(0..).collect(), shown: Some(0.0) };
    }
    if let Some(shown) = carve.shown {
        let seconds = match stage.role {
            Role::Played => 0.8,
            Role::Preview => 1.6,
            Role::Backdrop => 2.2,
        };
        let shown = shown + changes.len() as f32 * pace.step / seconds;
        carve.shown = (shown < changes.len() as f32 && !is_cut_short).then_some(shown);
        pace.animate();
    }
}
