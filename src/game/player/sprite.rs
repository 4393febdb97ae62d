//! Draws the balls.

use bevy::prelude::*;

use super::{Ball, Followed, ghost::Ghost, motion::Motion};
use crate::{
    formats::art::Figure,
    game::{
        art::{
            atlas::{Atlas, Dressed},
            palette::{Palette, Rgb},
            piece::Art,
            stamp::{Layer, Stamp},
        },
        camera::view::View,
        level::CurrentLevel,
        minotaur::Minotaur,
        phase::Phase,
        saving::preferences::Preferences,
    },
    rules::Outcome,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_balls.in_set(Phase::DrawBalls));
}

type Drawn = (&'static Motion, Has<Followed>, Option<&'static Ghost>, Dressed);

fn draw_balls(
    mut balls: Query<Drawn, With<Ball>>,
    (current, minotaur): (Single<&CurrentLevel>, Option<Single<&Minotaur>>),
    (atlas, view, palette, preferences): (Res<Atlas>, Res<View>, Res<Palette>, Res<Preferences>),
) {
    for (motion, is_followed, ghost, mut dressed) in &mut balls {
        let ball = |layer, colour| {
            Stamp::at(motion.point, Art::Figure(Figure::Ball), layer, colour)
                .scaled(0.8 * current.figure_scale())
        };
        let stamp = match ghost.filter(|ghost| ghost.opacity > 0.0) {
            Some(ghost) => Some(
                ball(Layer::Ghost, palette.thread.toward(Rgb::WHITE, 0.6))
                    .faded(0.7 * ghost.opacity)
                    .scaled(0.85),
            ),
            None => (is_followed && view.zoom > 0.0).then(|| {
                // The ball ends up in his hand as he catches it.
                let held = minotaur
                    .as_ref()
                    .map_or(0.0, |minotaur| 1.0 - minotaur.point.distance(motion.point).min(1.0));
                // It goes in at the door.
                let is_out =
                    motion.is_at_rest() && Outcome::of(current.level(), motion.shown) == Outcome::Won;
                let stamp = ball(if held > 0.5 { Layer::Effect } else { Layer::Player }, palette.thread)
                    .scaled(view.marker_scale() * if is_out { 0.55 } else { 1.0 - 0.45 * held })
                    .shifted(held * Vec2::new(-0.56, -0.5) * current.figure_scale());
                if preferences.reduced_motion { stamp } else { in_motion(stamp, motion) }
            }),
        };
        atlas.dress(stamp.map(|stamp| Stamp { tile: motion.shown.at, ..stamp }), &mut dressed);
    }
}

fn in_motion(mut stamp: Stamp, motion: &Motion) -> Stamp {
    stamp.transform.rotation = Quat::from_rotation_z(motion.spin);
    if let Some((way, fresh)) = motion.bump {
        // The ball leans into the wall and flattens along it, whichever way it has turned.
        let (way, press) = (IVec2::from(way.delta()).as_vec2(), (fresh * fresh * std::f32::consts::PI).sin());
        let along = stamp.transform.rotation.inverse() * View::world_of(way, 0.0);
        stamp.transform.translation += View::world_of(way * 0.34 * press, 0.0);
        stamp.transform.scale *=
            Vec3::ONE + Vec3::new(1.0, 1.0, 0.0) * 0.12 * press - along * along * 0.34 * press;
    }
    stamp
}
