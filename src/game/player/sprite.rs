//! Dresses the player's and the Minotaur's entities.

use bevy::prelude::*;

use super::{Art, Atlas, Layer, Stamp};
use crate::{
    formats::art::Figure,
    game::{
        Palette, Player, Preferences, Sight, Stage, View,
        player::{Glider, Minotaur},
    },
};

type Look = (&'static mut Sprite, &'static mut Transform, &'static mut Visibility);

/// How much a figure is enlarged so that it can still be found when zoomed far out.
pub(super) fn marker_scale(view: &View) -> f32 {
    if view.is_detailed { 1.0 } else { (16.0 * view.area.pixels_per_point / view.zoom).max(1.0) }
}

pub(super) fn draw_player(
    player: Single<(&Player, &Glider, Look)>,
    (minotaur, stage): (Single<&Glider, With<Minotaur>>, Res<Stage>),
    (atlas, view, palette, preferences): (Res<Atlas>, Res<View>, Res<Palette>, Res<Preferences>),
) {
    let (player, ball, (mut sprite, mut transform, mut visibility)) = player.into_inner();
    let mut stamp = Stamp::at(ball.0, Art::Figure(Figure::Ball), Layer::Player, palette.thread)
        .scaled(marker_scale(&view));
    if stage.level().marks().minotaur.is_some() {
        // The ball vanishes under him as he catches it.
        stamp = stamp.scaled(marker_scale(&view) * minotaur.0.distance(ball.0).min(1.0));
    }
    if !preferences.reduced_motion {
        stamp.transform.rotation = Quat::from_rotation_z(player.spin);
    }
    if let Some((way, fresh)) = player.bump.filter(|_| !preferences.reduced_motion) {
        // The ball leans into the wall and flattens along it, whichever way it has turned.
        let (way, press) = (IVec2::from(way.delta()).as_vec2(), (fresh * fresh * std::f32::consts::PI).sin());
        let along = stamp.transform.rotation.inverse() * View::world_of(way, 0.0);
        stamp.transform.translation += View::world_of(way * 0.34 * press, 0.0);
        stamp.transform.scale *=
            Vec3::ONE + Vec3::new(1.0, 1.0, 0.0) * 0.12 * press - along * along * 0.34 * press;
    }
    atlas.dress((view.zoom > 0.0).then_some(stamp), &mut sprite, &mut transform, &mut visibility);
}

pub(super) fn draw_minotaur(
    minotaur: Single<(&Glider, Look), With<Minotaur>>,
    (atlas, view, palette, preferences): (Res<Atlas>, Res<View>, Res<Palette>, Res<Preferences>),
    (stage, sight): (Res<Stage>, Res<Sight>),
) {
    let (beast, (mut sprite, mut transform, mut visibility)) = minotaur.into_inner();
    let is_shown =
        view.zoom > 0.0 && stage.level().marks().minotaur.is_some() && sight.sees(View::tile_at(beast.0));
    // He heaves up between tiles, and lands on each.
    let stride = if preferences.reduced_motion {
        0.0
    } else {
        (beast.0.element_sum().fract() * std::f32::consts::PI).sin()
    };
    let stamp = Stamp::at(
        beast.0 - Vec2::Y * 0.18 * stride,
        Art::Figure(Figure::Minotaur),
        Layer::Minotaur,
        palette.minotaur,
    );
    atlas.dress(
        is_shown.then(|| stamp.scaled(marker_scale(&view) * (1.08 + 0.1 * stride))),
        &mut sprite,
        &mut transform,
        &mut visibility,
    );
}
