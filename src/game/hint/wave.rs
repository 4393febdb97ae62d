//! The front of the BFS, spreading from the player as the hint opens.

use bevy::prelude::*;

use super::{Hint, overlay::draw_route};
use crate::{
    formats::art::Figure,
    game::{
        art::{
            pool::Pool,
            stamp::{Layer, Stamp},
        },
        camera::view::View,
        phase::Phase,
        player::{Followed, sight::Sight},
        saving::preferences::Preferences,
    },
};

/// In moves: how far the front has gone when the hint is open, and how long its tail is.
const REACH: f32 = 76.0;
const TAIL: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_wave.after(draw_route).in_set(Phase::DrawHint));
}

#[derive(Component, Clone, Copy, Default, PartialEq)]
struct WaveSprite;

fn draw_wave(
    mut pool: Pool<WaveSprite>,
    ball: Single<(&Hint, &Sight), With<Followed>>,
    preferences: Res<Preferences>,
) {
    let ((hint, sight), board) = (*ball, pool.current().level().board());
    let spreading = hint.route().filter(|_| hint.opened() < 1.0 && !preferences.reduced_motion);
    let stamps = spreading.iter().flat_map(|route| &route.wave).filter_map(|&(pos, depth)| {
        let fresh = 1.0 - (REACH * hint.opened() - depth as f32) / TAIL;
        let spark = Stamp::figure(View::centre_of(board, pos), Figure::Dot, Layer::Glow, pool.palette.gold);
        ((0.0..=1.0).contains(&fresh) && pool.region().contains(board.spot(pos)) && sight.has_seen(pos))
            .then(|| spark.scaled(0.15 + 0.45 * fresh * fresh).faded(fresh))
    });
    let stamps = stamps.collect();
    pool.show(0.0, stamps);
}
