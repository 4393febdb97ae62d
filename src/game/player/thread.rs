//! The thread behind a ball, and the faint mark on ground already walked.

use std::collections::HashSet;

use bevy::prelude::*;

use super::{
    Ball, Followed,
    motion::{Cue, Motion},
    tile_map::TileMap,
};
use crate::{
    attempt::TileLine,
    game::{
        art::{
            palette::Rgb,
            piece::Art,
            pool::Pool,
            stamp::{Layer, Stamp},
            stroke,
        },
        menu::screen::Screen,
        phase::Phase,
        window::redraw::Redraw,
        worker::Worker,
    },
    maze::{Board, Pos, SideSet, Tile},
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

#[derive(Default)]
pub struct Laid {
    pub line: TileLine,
    pub walked: TileMap<Walked>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Walked {
    /// The links by which a tile has ever been entered or left.
    pub links: SideSet,
    /// How many times the thread lies on it now.
    pub strands: u8,
}

impl Laid {
    fn on(board: Board) -> Self {
        Self { line: TileLine::new(board, Vec::new()), walked: default() }
    }

    fn reach(&mut self, to: Pos) {
        if let Some(&from) = self.line.tiles().last() {
            for (pos, other) in [(from, to), (to, from)] {
                self.walked.get_mut(pos).links.0 |= self.line.board().links(pos, &[other]).0;
            }
        }
        let (last, length) = (self.line.tiles().last().copied(), self.line.tiles().len());
        self.line.unwind_to(to);
        let (pos, change) =
            last.filter(|_| self.line.tiles().len() < length).map_or((to, 1), |left| (left, -1));
        let strands = &mut self.walked.get_mut(pos).strands;
        *strands = strands.wrapping_add_signed(change);
    }
}

pub(super) fn lay_thread(mut balls: Query<(&Ball, &Motion, &mut Thread)>, mut redraw: ResMut<Redraw>) {
    for (ball, motion, mut thread) in &mut balls {
        let board = ball.level().board();
        for cue in motion.cues() {
            if matches!(cue, Cue::Placed(_)) {
                (thread.laid, thread.waiting) = (Laid::on(board), Vec::new());
                thread.relaying.cancel();
            }
            match cue.tiles_reached().to_vec() {
                tiles if tiles.len() <= TILES_IN_A_FRAME => thread.waiting.extend(tiles),
                tiles => thread.relaying.start(move |task| {
                    let mut laid = Laid::on(board);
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
    let (level, whole) = (pool.current().level(), 0..line.tiles().len());
    let (mut covered, mut stamps) = (HashSet::new(), Vec::new());
    for index in line.within(region.grown(1), whole.clone()).filter(|_| region.area() > 0) {
        let (pos, links) = (line.tiles()[index], line.links(index, &whole));
        if covered.insert((pos, links.0)) {
            stroke::thread(level, pos, links, Layer::Thread, palette.thread, &mut stamps);
        }
    }
    let faint = palette.floor.toward(palette.thread, if **screen == Screen::Results { 0.6 } else { 0.2 });
    for (pos, Walked { links, .. }) in walked.within(level, region).filter(|(_, tile)| tile.links.0 != 0) {
        if !covered.contains(&(pos, links.0)) {
            stroke::thread(level, pos, links, Layer::Walked, faint, &mut stamps);
        }
        if level.tile(pos) == Tile::Ice {
            // A slide leaves a polished track.
            let (board, polish) = (level.board(), palette.ice.toward(Rgb::WHITE, 0.6));
            let track = Stamp::on(board, pos, Art::Rod { is_top: false }, Layer::Shadow, polish);
            for next in board.linked(pos, links) {
                let share = if board == Board::Tiles { 0.5 } else { 1.0 };
                let [from, to] = [pos, next].map(|end| board.centre(end));
                stamps.extend(stroke::rods(board, [from, board.between(from, to, share)], track));
            }
        }
    }
    pool.show(0.25, stamps);
}
