//! The Minotaur's entity, which walks where the rules have sent him in the followed ball's attempt.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    art::{
        atlas::{Atlas, Dressed},
        palette::Palette,
        pool::At,
        stamp::{Layer, Stamp},
    },
    audio::{Sound, synth::Effect},
    camera::view::View,
    level::LevelStarted,
    phase::Phase,
    player::{
        Followed,
        motion::{Cue, LAG_SECONDS, Motion},
        sight::Sight,
    },
    saving::preferences::Preferences,
    window::redraw::Redraw,
};
use crate::{formats::art::Figure, maze::Pos};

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
}

fn spawn_minotaur(started: On<LevelStarted>, mut commands: Commands) {
    if started.puzzle.level.marks().minotaur.is_some() {
        commands.spawn((Minotaur::default(), ChildOf(started.root)));
    }
}

fn stalk(
    mut minotaur: Single<&mut Minotaur>,
    ball: Single<(Entity, &Motion), With<Followed>>,
    mut sounds: MessageWriter<Sound>,
    mut redraw: ResMut<Redraw>,
) {
    let (ball, motion) = *ball;
    let mut is_placed = minotaur.prey.replace(ball) != Some(ball);
    for cue in motion.cues() {
        let heading_for = minotaur.steps.back().copied().unwrap_or(View::tile_at(minotaur.point));
        match *cue {
            Cue::Placed(_) => is_placed = true,
            Cue::MinotaurStepped(pos) => minotaur.steps.push_back(pos),
            // After an undo he goes straight back.
            Cue::Arrived(state) => minotaur.steps.extend(state.minotaur.filter(|&pos| pos != heading_for)),
            _ => {}
        }
    }
    if is_placed {
        minotaur.steps.clear();
        minotaur.point = View::point_of(motion.shown.minotaur.unwrap_or_default());
    }
    let mut reach = redraw.step * (minotaur.steps.len() as f32 / (1.5 * LAG_SECONDS)).max(9.0);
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
    sight: Single<&Sight, With<Followed>>,
    (atlas, view, palette, preferences): (Res<Atlas>, Res<View>, Res<Palette>, Res<Preferences>),
) {
    let (&Minotaur { point, .. }, mut dressed) = minotaur.into_inner();
    let is_shown = view.zoom > 0.0 && sight.sees(View::tile_at(point));
    // He heaves up between tiles, and lands on each.
    let stride = if preferences.reduced_motion {
        0.0
    } else {
        (point.element_sum().fract() * std::f32::consts::PI).sin()
    };
    let stamp =
        Stamp::figure(point - Vec2::Y * 0.18 * stride, Figure::Minotaur, Layer::Minotaur, palette.minotaur);
    atlas.dress(is_shown.then(|| stamp.scaled(view.marker_scale() * (1.08 + 0.1 * stride))), &mut dressed);
}
