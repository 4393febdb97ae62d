//! The Minotaur's entity, which walks where the rules have sent him in the followed ball's attempt.

use std::{collections::VecDeque, f32::consts::PI};

use bevy::prelude::*;

use super::{
    art::{
        atlas::{Atlas, Dressed},
        palette::Rgb,
        piece::{Art, Toy},
        pool::At,
        stamp::{Layer, Stamp},
    },
    audio::{Sound, synth::Effect},
    camera::view::View,
    level::{CurrentLevel, LevelStarted},
    phase::Phase,
    player::{
        Ball, Followed,
        motion::{Cue, LAG_SECONDS, Motion},
        sight::Sight,
    },
    saving::preferences::Preferences,
    window::redraw::Redraw,
};
use crate::{
    formats::art::Figure,
    maze::{Board, Pos},
    rules::{Level, Move, Outcome, State, step},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn_minotaur);
    app.add_systems(Update, (stalk.in_set(Phase::Stalk), draw_minotaur.in_set(Phase::DrawMinotaur)));
}

#[derive(Component, Default)]
#[require(Name::new("Minotaur"), Sprite, At, Visibility::Hidden)]
pub struct Minotaur {
    /// Where he is drawn, in tiles.
    pub point: Vec2,
    steps: VecDeque<Pos>,
    /// The ball that he was last seen to chase.
    prey: Option<Entity>,
    /// How much is left of a butt at the wall that holds him, from 1 down to 0.
    butt: f32,
    has_stepped: bool,
}

impl Minotaur {
    pub fn is_still(&self) -> bool {
        self.steps.is_empty()
    }

    /// He folds his arms while he cannot get nearer, which tells the player that a trap has worked.
    pub fn pose(&self, level: &Level, state: State) -> Art {
        let is_stuck = || step(level, state, Move::Wait).is_some_and(|waited| waited.state == state);
        match Outcome::of(level, state) {
            Outcome::Won => Art::Toy(Toy::MinotaurBeaten),
            Outcome::Playing if self.is_still() && is_stuck() => Art::Toy(Toy::MinotaurStuck),
            Outcome::Playing if self.is_still() => Art::Figure(Figure::Minotaur),
            _ => Art::Toy(Toy::MinotaurCharging),
        }
    }
}

fn spawn_minotaur(started: On<LevelStarted>, mut commands: Commands) {
    if started.puzzle.level.marks().minotaur.is_some() {
        commands.spawn((Minotaur::default(), ChildOf(started.root)));
    }
}

fn stalk(
    mut minotaur: Single<&mut Minotaur>,
    ball: Single<(Entity, &Ball, &Motion), With<Followed>>,
    mut sounds: MessageWriter<Sound>,
    mut redraw: ResMut<Redraw>,
) {
    let (ball, attempt, motion) = *ball;
    let stride = if attempt.level().board() == Board::Tiles { 1.0 } else { 1.7 };
    let mut is_placed = minotaur.prey.replace(ball) != Some(ball);
    for cue in motion.cues() {
        let heading_for = minotaur.steps.back().copied().unwrap_or(View::tile_at(minotaur.point));
        match *cue {
            Cue::Placed(_) => is_placed = true,
            Cue::MinotaurStepped(pos) => {
                minotaur.steps.push_back(pos);
                minotaur.has_stepped = true;
            }
            // After an undo he goes straight back.
            Cue::Arrived(state) => {
                minotaur.steps.extend(state.minotaur.filter(|&pos| pos != heading_for));
                if !std::mem::take(&mut minotaur.has_stepped)
                    && minotaur.is_still()
                    && minotaur.butt == 0.0
                    && !is_placed
                {
                    minotaur.butt = 1.0;
                }
            }
            _ => {}
        }
    }
    if is_placed {
        minotaur.steps.clear();
        minotaur.point = View::point_of(motion.shown.minotaur.unwrap_or_default());
    }
    if minotaur.butt > 0.0 {
        minotaur.butt = (minotaur.butt - redraw.step / 0.3).max(0.0);
        redraw.animate();
    }
    let mut reach = stride * redraw.step * (minotaur.steps.len() as f32 / (1.5 * LAG_SECONDS)).max(9.0);
    while let Some(target) = minotaur.steps.front().map(|&pos| View::point_of(pos)) {
        redraw.animate();
        let distance = minotaur.point.distance(target);
        minotaur.point = minotaur.point.move_towards(target, reach);
        if distance > reach {
            break;
        }
        reach -= distance;
        minotaur.steps.pop_front();
        sounds.write(Sound(Effect::Hoof));
    }
}

fn draw_minotaur(
    minotaur: Single<(&Minotaur, Dressed)>,
    ball: Single<(&Motion, &Sight), With<Followed>>,
    (current, atlas, view, preferences): (Single<&CurrentLevel>, Res<Atlas>, Res<View>, Res<Preferences>),
) {
    let ((minotaur, mut dressed), (motion, sight)) = (minotaur.into_inner(), *ball);
    let (&Minotaur { point, butt, .. }, art) = (minotaur, minotaur.pose(current.level(), motion.shown));
    let is_shown = view.zoom > 0.0 && sight.sees(View::tile_at(point));
    let (to_ball, liveliness) = (motion.point - point, f32::from(u8::from(!preferences.reduced_motion)));
    // He heaves up between places and lands on each, and the step that catches is a pounce.
    let places =
        if current.level().board() == Board::Tiles { point.element_sum() } else { point.element_sum() / 2.0 };
    let leap = (places.fract() * PI).sin()
        * liveliness
        * if motion.shown.minotaur == Some(motion.shown.at) { 3.0 } else { 1.0 };
    let lunge = (butt * butt * PI).sin() * liveliness;
    let (facing, scale) =
        (if to_ball.x < 0.0 { -1.0 } else { 1.0 }, current.figure_scale() * view.marker_scale());
    let toward_wall = if to_ball.x.abs() > 0.1 { Vec2::X * facing } else { to_ball.normalize_or_zero() };
    let stamp = Stamp::at(point, art, Layer::Minotaur, Rgb::WHITE)
        .shifted((Vec2::NEG_Y * (0.04 + 0.2 * leap) + toward_wall * 0.26 * lunge) * scale)
        .pointing(Vec2::new(0.4 * lunge * toward_wall.x, -1.0))
        .stretched(Vec2::new(facing, 1.0 + 0.06 * leap) * scale);
    atlas.dress(is_shown.then_some(stamp), &mut dressed);
}
