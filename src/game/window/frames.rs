//! Measures frames, for the log and for the figures on screen.

use std::{
    sync::{Arc, Mutex},
    time::Instant,
};

use bevy::{
    prelude::*,
    render::{Render, RenderApp, RenderSystems},
};

use super::redraw::Redraw;
use crate::{
    game::{
        input::{LevelInput, MenuPress},
        phase::Phase,
    },
    profile::Action,
};

/// A burst of more frames than this is reported even if the game would go to sleep first.
const FRAMES_WORTH_WAKING_FOR: usize = 3;

pub(super) fn plugin(app: &mut App) {
    let watch = Stopwatch::default();
    app.init_resource::<FrameFigures>().insert_resource(watch.clone());
    app.add_systems(PreUpdate, (start.in_set(Phase::Clock), toggle.in_set(Phase::FeedMenus)));
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.insert_resource(watch).add_systems(Render, stop.in_set(RenderSystems::PostCleanup));
    }
}

#[derive(Resource, Default)]
pub struct FrameFigures {
    pub is_shown: bool,
    pub median_millis: f32,
    pub worst_millis: f32,
    pub entities: usize,
}

/// Runs from the start of a frame until it is presented, which leaves out sleep.
#[derive(Resource, Clone, Default)]
struct Stopwatch(Arc<Mutex<Laps>>);

#[derive(Default)]
struct Laps {
    started: Option<Instant>,
    millis: Vec<f32>,
    reported: Option<Instant>,
}

fn toggle(
    mut inputs: MessageReader<LevelInput>,
    mut in_menus: MessageReader<MenuPress>,
    mut figures: ResMut<FrameFigures>,
) {
    let in_level = inputs
        .read()
        .filter_map(|input| if let LevelInput::Pressed(press) = input { Some(press) } else { None });
    for press in in_level.chain(in_menus.read().map(|press| &press.0)) {
        figures.is_shown ^= press.action == Some(Action::Figures) && !press.is_repeat;
    }
}

fn start(
    watch: Res<Stopwatch>,
    entities: Query<()>,
    mut figures: ResMut<FrameFigures>,
    mut redraw: ResMut<Redraw>,
) {
    let Ok(mut laps) = watch.0.lock() else { return };
    let now = Instant::now();
    laps.started = Some(now);
    let due_in = 1.0 - (now - *laps.reported.get_or_insert(now)).as_secs_f32();
    if due_in > 0.0 && laps.millis.len() > FRAMES_WORTH_WAKING_FOR {
        redraw.wake_in(due_in);
    } else if due_in <= 0.0 && !laps.millis.is_empty() {
        let mut millis = std::mem::take(&mut laps.millis);
        millis.sort_by(f32::total_cmp);
        let (median, worst, entities) =
            (millis[millis.len() / 2], millis[millis.len() - 1], entities.count());
        debug!("frames median_ms={median:.1} worst_ms={worst:.1} entities={entities}");
        *figures = FrameFigures { median_millis: median, worst_millis: worst, entities, ..*figures };
        laps.reported = Some(now);
    }
}

fn stop(watch: Res<Stopwatch>) {
    if let Ok(mut laps) = watch.0.lock() {
        let lap = laps.started.take().map(|started| started.elapsed().as_secs_f32() * 1000.0);
        laps.millis.extend(lap);
    }
}
