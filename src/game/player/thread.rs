//! The thread behind a ball, and the faint mark on ground already walked.

use std::collections::{HashMap, HashSet};

use bevy::prelude::*;

use super::{
    Followed,
    motion::{Cue, Motion},
};
use crate::{
    attempt::TileLine,
    game::{
        art::{
            piece::Art,
            pool::Pool,
            stamp::{Layer, Stamp},
        },
        menu::screen::Screen,
        phase::Phase,
        window::redraw::Redraw,
        worker::Worker,
    },
    maze::{Directions, Pos},
};

const TILES_IN_A_FRAME: usize = 20_000;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (lay_thread.in_set(Phase::Follow), draw_thread.in_set(Phase::DrawThread)));
}

#[derive(Component, Default)]
pub struct Thread {
    pub laid: Laid,
    /// A long thread is laid again off the frame's thread, and the tiles reached meanwhile wait for it.
    relaying: Worker<Laid>,
    waiting: Vec<Pos>,
}

#[derive(Default, Clone)]
pub struct Laid {
    pub line: TileLine,
    /// The sides by which each tile has ever been entered or left.
    pub walked: HashMap<Pos, Directions>,
}

impl Laid {
    fn reach(&mut self, to: Pos) {
        if let Some((from, way)) =
            self.line.tiles().last().and_then(|&from| Some((from, from.direction_to(to)?)))
        {
            self.walked.entry(from).or_default().insert(way);
            self.walked.entry(to).or_default().insert(way.opposite());
        }
        self.line.unwind_to(to);
    }
}

pub(super) fn lay_thread(mut balls: Query<(&Motion, &mut Thread)>, mut redraw: ResMut<Redraw>) {
    for (motion, mut thread) in &mut balls {
        for cue in motion.cues() {
            if matches!(cue, Cue::Placed(_)) {
                (thread.laid, thread.waiting) = default();
                thread.relaying.cancel();
            }
            match cue.tiles_reached().to_vec() {
                tiles if tiles.len() <= TILES_IN_A_FRAME => thread.waiting.extend(tiles),
                tiles => thread.relaying.start(move |task| {
                    let mut laid = Laid::default();
                    tiles.into_iter().take_while(|_| task.report(0).is_ok()).for_each(|pos| laid.reach(pos));
                    laid
                }),
            }
        }
        if let Some(laid) = thread.bypass_change_detection().relaying.poll(&mut redraw) {
            thread.laid = laid;
        }
        if !thread.relaying.is_busy() && !thread.waiting.is_empty() {
            let Thread { laid, waiting, .. } = &mut *thread;
            waiting.drain(..).for_each(|pos| laid.reach(pos));
        }
    }
}

#[derive(Component, Clone, Copy, Default, PartialEq)]
struct ThreadSprite;

fn draw_thread(
    mut pool: Pool<ThreadSprite>,
    thread: Single<Ref<Thread>, With<Followed>>,
    screen: Res<State<Screen>>,
) {
    if !(pool.is_stale() || thread.is_changed() || screen.is_changed()) {
        return;
    }
    let (region, palette, Laid { line, walked }) = (pool.region(), *pool.palette, &thread.laid);
    let whole = 0..line.tiles().len();
    let mut covered = HashSet::new();
    let pieces =
        line.within(region, whole.clone()).map(|index| (line.tiles()[index], line.sides(index, &whole)));
    let mut stamps: Vec<Stamp> = pieces
        .filter(|&(pos, sides)| covered.insert((pos, sides.0)))
        .map(|(pos, sides)| Stamp::on(pos, Art::Thread(sides), Layer::Thread, palette.thread))
        .collect();

    let faint = palette.floor.toward(palette.thread, if **screen == Screen::Results { 1.0 } else { 0.24 });
    let walked = region.tiles().filter_map(|pos| Some((pos, *walked.get(&pos)?)));
    let bare = walked.filter(|&(pos, sides)| !covered.contains(&(pos, sides.0)));
    stamps.extend(bare.map(|(pos, sides)| Stamp::on(pos, Art::Thread(sides), Layer::Walked, faint)));
    pool.show(0.25, stamps);
}
