//! Light and passing things: glows, bursts, the carver's sparks, the search's wave and the exit pointer.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{Art, HINT_OPENING_SECONDS, Layer, Stamp, actors::marker_scale, pool::Pool};
use crate::{
    formats::art::Figure,
    game::{
        Hint, Pace, Palette, Player, Preferences, Rgb, Screen, Shown, Sight, View,
        player::{Cue, Glider},
        stage::Carve,
    },
    maze::{Direction, Pos, Tile},
    rules::{Level, Outcome},
};

const MOST_BURSTS: usize = 8;

#[derive(Component, Default)]
pub struct EffectSprite;

pub(super) struct Burst {
    at: Pos,
    colour: Rgb,
    /// In tiles.
    reach: f32,
    sparks: u8,
    seconds: f32,
    age: f32,
}

fn figure(point: Vec2, figure: Figure, layer: Layer, colour: Rgb) -> Stamp {
    Stamp::at(point, Art::Figure(figure), layer, colour)
}

pub(super) fn draw(
    mut pool: Pool<EffectSprite>,
    mut cues: MessageReader<Cue>,
    ball: Single<&Glider, With<Player>>,
    (shown, sight, carve, hint): (Res<Shown>, Res<Sight>, Res<Carve>, Res<Hint>),
    (preferences, screen): (Res<Preferences>, Res<State<Screen>>),
    mut pace: ResMut<Pace>,
    mut bursts: Local<Vec<Burst>>,
) {
    let (level, palette, view) = (pool.stage.level(), &*pool.palette, &*pool.view);
    bursts.extend(
        cues.read()
            .flat_map(|cue| bursts_for(cue, level, &shown, palette))
            .filter(|burst| sight.has_seen(burst.at)),
    );
    bursts.iter_mut().for_each(|burst| burst.age += pace.step);
    bursts
        .retain(|burst| burst.age < burst.seconds && !preferences.reduced_motion && !pool.stage.is_changed());
    let excess = bursts.len().saturating_sub(MOST_BURSTS);
    bursts.drain(..excess);
    if !bursts.is_empty() {
        pace.animate();
    }
    if view.zoom == 0.0 {
        return pool.show(0.0, Vec::new());
    }

    let mut stamps: Vec<Stamp> = bursts.iter().flat_map(Burst::stamps).collect();
    let glow = |pos: Pos, colour| figure(View::point_of(pos), Figure::Glow, Layer::Glow, colour);
    let exit = level.first_exit();
    if sight.has_seen(exit) {
        if level.gems_left(shown.held) == 0 {
            stamps.push(glow(exit, palette.gold).scaled(2.2 * marker_scale(view)).faded(0.13));
        }

        stamps.extend(exit_pointer(view, ball.0, exit, palette).filter(|_| **screen == Screen::Playing));
    }
    if !view.is_detailed {
        stamps
            .push(figure(ball.0, Figure::Dot, Layer::Ghost, palette.text).scaled(1.45 * marker_scale(view)));
        for (pos, tile) in sight.landmarks(level, shown.missing_from_maze(**screen)) {
            let point = View::point_of(pos);
            stamps.push(
                figure(point, Figure::Dot, Layer::Wall, palette.floor).scaled(1.5 * marker_scale(view)),
            );
            stamps.push(
                figure(point, Figure::Tile(tile), Layer::Item, palette.of_tile(tile))
                    .scaled(marker_scale(view)),
            );
        }
    }
    if let Some(radius) = sight.radius {
        stamps.push(
            figure(ball.0, Figure::Glow, Layer::Glow, palette.wall)
                .scaled(1.5 * f32::from(radius.min(8)))
                .faded(0.045),
        );
    }
    // Standing beside a portal lights its twin.
    for portal in Direction::ALL.map(|way| shown.at.toward(way)) {
        if let Some(twin) = level.twin(portal).filter(|&twin| sight.has_seen(twin)) {
            let colour = palette.of_tile(level.tile(twin));
            stamps.extend([portal, twin].map(|end| glow(end, colour).scaled(2.2).faded(0.3)));
            stamps.push(figure(View::point_of(twin), Figure::Ring, Layer::Effect, colour).scaled(1.3));
        }
    }
    let sparks = carve.latest(&pool.stage).filter(|&(pos, _)| pool.region().contains(pos));
    stamps.extend(sparks.map(|(pos, fresh)| {
        figure(View::point_of(pos), Figure::Dot, Layer::Effect, palette.gold).scaled(0.6 * fresh)
    }));

    if let Some(guide) =
        hint.guide().filter(|_| hint.age < HINT_OPENING_SECONDS && !preferences.reduced_motion)
    {
        let front = 76.0 * hint.age / HINT_OPENING_SECONDS;
        for &(pos, depth) in
            guide.wave.iter().filter(|&&(pos, _)| pool.region().contains(pos) && sight.has_seen(pos))
        {
            let fresh = 1.0 - (front - depth as f32) / 12.0;
            if (0.0..=1.0).contains(&fresh) {
                stamps.push(glow(pos, palette.gold).scaled(0.7 + 0.5 * fresh).faded(0.3 * fresh));
            }
        }
    }
    pool.show(0.0, stamps);
}

fn bursts_for(cue: &Cue, level: &Level, shown: &Shown, palette: &Palette) -> Vec<Burst> {
    let burst = |at, colour, reach, sparks, seconds| Burst { at, colour, reach, sparks, seconds, age: 0.0 };
    let on_tile = |at: Pos| burst(at, palette.of_tile(level.tile(at)), 1.5, 0, 0.45);
    match *cue {
        Cue::PickedUp(at) => {
            let opens_exit = level.tile(at) == Tile::Gem && level.gems_left(shown.held) == 0;
            let exit = opens_exit.then(|| burst(level.first_exit(), palette.gold, 2.5, 0, 0.8));
            [Burst { sparks: 8, ..on_tile(at) }].into_iter().chain(exit).collect()
        }
        Cue::Stepped(at) if matches!(level.tile(at), Tile::Door(_) | Tile::Gate(_)) => vec![on_tile(at)],
        Cue::Jumped(at) => [Some(at), level.twin(at)].into_iter().flatten().map(on_tile).collect(),
        Cue::Waited => vec![burst(shown.at, palette.text, 1.0, 0, 0.3)],
        Cue::Ended(Outcome::Caught) => vec![burst(shown.at, palette.thread, 2.2, 10, 0.6)],
        Cue::Ended(_) => {
            vec![burst(shown.at, palette.gold, 6.0, 20, 1.3), burst(shown.at, palette.thread, 3.4, 12, 1.0)]
        }
        _ => Vec::new(),
    }
}

impl Burst {
    fn stamps(&self) -> impl Iterator<Item = Stamp> {
        let (middle, life) = (View::point_of(self.at), self.age / self.seconds);
        let spread = self.reach * EaseFunction::CubicOut.sample_clamped(life);
        let ring = figure(middle, Figure::Ring, Layer::Effect, self.colour)
            .scaled(0.6 + spread.min(1.6))
            .faded((1.0 - life).powi(3));
        let sparks = (0..self.sparks).map(move |spark| {
            let way = Vec2::from_angle(TAU * f32::from(spark) / f32::from(self.sparks) + life * 0.5);
            let point = middle + way * spread * if spark % 2 == 0 { 1.0 } else { 0.7 };
            figure(point, Figure::Dot, Layer::Effect, self.colour).scaled(0.42 * (1.0 - life))
        });
        sparks.chain([ring])
    }
}

/// An arrow at the edge of the view, while the exit lies beyond it.
fn exit_pointer(view: &View, ball: Vec2, exit: Pos, palette: &Palette) -> Option<Stamp> {
    let (from, to, point) =
        (view.pixel_of(ball), view.pixel_of(View::point_of(exit)), view.area.pixels_per_point);
    if view.area.rect.contains(to) {
        return None;
    }
    let inner = view.area.rect.inflate(-22.0 * point);
    let from = from.clamp(inner.min, inner.max);
    let edge = Vec2::select((to - from).cmpgt(Vec2::ZERO), inner.max, inner.min);
    let pixel = from.lerp(to, ((edge - from) / (to - from)).abs().min_element());
    Some(
        figure(view.point_at(pixel), Figure::Pointer, Layer::Effect, palette.gold)
            .pointing(to - from)
            .scaled(24.0 * point / view.zoom),
    )
}
