//! Light and passing things around the ball: glows, bursts, the carver's sparks and the exit pointer.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{
    Followed,
    motion::{Cue, Motion},
    sight::Sight,
};
use crate::{
    formats::art::Figure,
    game::{
        art::{
            palette::{Palette, Rgb},
            pool::Pool,
            stamp::{Layer, Stamp},
        },
        camera::view::View,
        level::{LevelStarted, carve::Carve},
        menu::screen::Screen,
        phase::Phase,
        saving::preferences::Preferences,
        window::redraw::Redraw,
    },
    maze::{Board, Direction, Pos, Tile},
    rules::{self, Level, Outcome},
};

const MOST_BURSTS: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|started: On<LevelStarted>, mut commands: Commands| {
        commands.entity(started.root).insert(Bursts::default());
    });
    app.add_systems(Update, (age_bursts, draw_effects).chain().in_set(Phase::DrawEffects));
}

#[derive(Component, Clone, Copy, Default, PartialEq)]
struct EffectSprite;

/// On the level's root.
#[derive(Component, Default, Deref, DerefMut)]
struct Bursts(Vec<Burst>);

struct Burst {
    at: Pos,
    colour: Rgb,
    /// In tiles.
    reach: f32,
    sparks: u8,
    seconds: f32,
    age: f32,
}

fn age_bursts(
    mut bursts: Single<&mut Bursts>,
    ball: Single<(&super::Ball, &Motion, &Sight), With<Followed>>,
    (palette, preferences): (Res<Palette>, Res<Preferences>),
    mut redraw: ResMut<Redraw>,
) {
    let (ball, motion, sight) = *ball;
    let fresh = motion.cues().iter().flat_map(|cue| bursts_for(cue, ball.level(), motion.shown, &palette));
    bursts.extend(fresh.filter(|burst| sight.has_seen(burst.at)));
    bursts.iter_mut().for_each(|burst| burst.age += redraw.step);
    bursts.retain(|burst| burst.age < burst.seconds && !preferences.reduced_motion);
    let excess = bursts.len().saturating_sub(MOST_BURSTS);
    bursts.drain(..excess);
    if !bursts.is_empty() {
        redraw.animate();
    }
}

fn draw_effects(
    mut pool: Pool<EffectSprite>,
    root: Single<(&Bursts, &Carve)>,
    ball: Single<(&Motion, &Sight), With<Followed>>,
    screen: Res<State<Screen>>,
) {
    let ((bursts, carve), (motion, sight)) = (*root, *ball);
    let (level, palette, view) = (pool.current().level(), &*pool.palette, &*pool.view);
    if view.zoom == 0.0 {
        return pool.show(0.0, Vec::new());
    }
    let mut stamps: Vec<Stamp> = bursts.iter().flat_map(|burst| burst.stamps(level.board())).collect();
    let centre = |pos: Pos| View::centre_of(level.board(), pos);
    let glow = |pos: Pos, colour| Stamp::figure(centre(pos), Figure::Glow, Layer::Glow, colour);
    let (exit, marker) = (level.first_exit(), view.marker_scale());
    if !sight.has_seen(exit) {
        stamps.push(glow(exit, Palette::LIT).scaled(1.6 * marker).faded(0.12));
        stamps.push(
            Stamp::figure(centre(exit), Figure::Tile(Tile::Exit), Layer::Item, Palette::LIT)
                .scaled(marker)
                .faded(0.25),
        );
    } else {
        if level.gems_left(motion.shown.held) == 0 {
            stamps.push(glow(exit, Palette::LIT).scaled(1.7 * marker).faded(if palette.is_light {
                0.5
            } else {
                0.13
            }));
        }
        stamps.extend(exit_pointer(view, motion.point, centre(exit)).filter(|_| **screen == Screen::Playing));
    }
    if !view.is_detailed {
        stamps
            .push(Stamp::figure(motion.point, Figure::Dot, Layer::Ghost, palette.text).scaled(1.45 * marker));
        for (pos, tile) in sight.landmarks(level, motion.shown.held) {
            let point = centre(pos);
            stamps.push(Stamp::figure(point, Figure::Dot, Layer::Wall, palette.floor).scaled(1.5 * marker));
            stamps.push(
                Stamp::figure(point, Figure::Tile(tile), Layer::Item, palette.of_tile(tile)).scaled(marker),
            );
        }
    }
    if sight.seen.is_some() {
        let lamp = Stamp::figure(motion.point, Figure::Glow, Layer::Glow, Palette::LIT);
        stamps.push(lamp.scaled(1.7).faded(0.3));
    }
    // Standing beside a portal lights its twin.
    let ways = Direction::ALL.into_iter().filter(|_| level.board().is_place(motion.shown.at));
    for portal in ways.filter_map(|way| Some(level.side(motion.shown.at, way)?.beyond)) {
        if let Some(twin) = level.twin(portal).filter(|&twin| sight.has_seen(twin)) {
            let colour = palette.of_tile(level.tile(twin));
            stamps.extend([portal, twin].map(|end| glow(end, colour).scaled(2.2).faded(0.3)));
            stamps.push(Stamp::figure(centre(twin), Figure::Ring, Layer::Effect, colour).scaled(1.3));
        }
    }
    let sparks = carve
        .latest(&pool.current().puzzle)
        .filter(|&(pos, _)| pool.region().contains(level.board().spot(pos)));
    stamps.extend(sparks.map(|(pos, fresh)| {
        Stamp::figure(centre(pos), Figure::Dot, Layer::Effect, palette.gold).scaled(0.6 * fresh)
    }));
    pool.show(0.0, stamps);
}

fn bursts_for(cue: &Cue, level: &Level, shown: rules::State, palette: &Palette) -> Vec<Burst> {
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
        Cue::Flipped(at) => vec![burst(at, palette.text, 1.5, 0, 0.45)],
        Cue::Waited => vec![burst(shown.at, palette.text, 1.0, 0, 0.3)],
        Cue::Ended(Outcome::Caught) => vec![burst(shown.at, palette.thread, 2.2, 10, 0.6)],
        Cue::Ended(_) => {
            vec![burst(shown.at, palette.gold, 6.0, 20, 1.3), burst(shown.at, palette.thread, 3.4, 12, 1.0)]
        }
        _ => Vec::new(),
    }
}

impl Burst {
    fn stamps(&self, board: Board) -> impl Iterator<Item = Stamp> {
        let (middle, life) = (View::centre_of(board, self.at), self.age / self.seconds);
        let spread = self.reach * EaseFunction::CubicOut.sample_clamped(life);
        let ring = Stamp::figure(middle, Figure::Ring, Layer::Effect, self.colour)
            .scaled(0.6 + spread.min(1.6))
            .faded((1.0 - life).powi(3));
        let sparks = (0..self.sparks).map(move |spark| {
            let way = Vec2::from_angle(TAU * f32::from(spark) / f32::from(self.sparks) + life * 0.5);
            let point = middle + way * spread * if spark % 2 == 0 { 1.0 } else { 0.7 };
            Stamp::figure(point, Figure::Dot, Layer::Effect, self.colour).scaled(0.42 * (1.0 - life))
        });
        sparks.chain([ring])
    }
}

/// An arrow at the edge of the view, while the exit lies beyond it.
fn exit_pointer(view: &View, ball: Vec2, exit: Vec2) -> Option<Stamp> {
    let (from, to, point) = (view.pixel_of(ball), view.pixel_of(exit), view.area.pixels_per_point);
    if view.area.rect.contains(to) {
        return None;
    }
    let inner = view.area.rect.inflate(-22.0 * point);
    let from = from.clamp(inner.min, inner.max);
    let edge = Vec2::select((to - from).cmpgt(Vec2::ZERO), inner.max, inner.min);
    let pixel = from.lerp(to, ((edge - from) / (to - from)).abs().min_element());
    Some(
        Stamp::figure(view.point_at(pixel), Figure::Pointer, Layer::Effect, Palette::LIT)
            .pointing(to - from)
            .scaled(24.0 * point / view.zoom),
    )
}
