//! The ghost: the player's best attempt, rolling its route at the pace that it finished in.

use bevy::prelude::*;

use super::{
    Pace, Palette, Phase, Preferences, Screen, Sight, Sitting, View,
    draw::{Art, Atlas, Layer, Stamp},
};
use crate::{attempt::Puzzle, formats::art::Figure, maze::Pos, profile::Finish, rules::tiles_crossed};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Ghost>().add_systems(Update, race.in_set(Phase::Ghost));
    app.add_systems(Startup, |mut commands: Commands| {
        commands.spawn((Name::new("Ghost"), GhostSprite, Sprite::default(), Visibility::Hidden));
    });
}

#[derive(Resource, Default)]
pub struct Ghost {
    tiles: Vec<Pos>,
    seconds: f32,
    /// Where it is drawn, if it is.
    pub shown_at: Option<Vec2>,
}

#[derive(Component)]
struct GhostSprite;

impl Ghost {
    pub(super) fn of(puzzle: &Puzzle, best: Option<&Finish>) -> Self {
        best.map_or_else(Self::default, |best| Self {
            tiles: tiles_crossed(&puzzle.level, puzzle.level.start(), &best.route),
            seconds: best.score.millis as f32 / 1000.0,
            shown_at: None,
        })
    }

    /// Where it is at this time on the clock, until it has finished.
    fn at(&self, seconds: f32) -> Option<Vec2> {
        let place = self.tiles.len().checked_sub(1)? as f32 * seconds / self.seconds.max(0.001);
        let &[from, to, ..] = self.tiles.get(place as usize..)? else { return None };
        Some(
            View::point_of(from)
                .lerp(View::point_of(to), if from.manhattan(to) == 1 { place.fract() } else { 0.0 }),
        )
    }
}

fn race(
    mut ghost: ResMut<Ghost>,
    (sitting, screen, preferences): (Option<Res<Sitting>>, Res<State<Screen>>, Res<Preferences>),
    (sight, view, palette, atlas): (Res<Sight>, Res<View>, Res<Palette>, Res<Atlas>),
    sprite: Single<(&mut Sprite, &mut Transform, &mut Visibility), With<GhostSprite>>,
    mut pace: ResMut<Pace>,
) {
    let is_racing = **screen == Screen::Playing && preferences.show_ghost && pace.until_settled() > 0.0;
    let at = sitting
        .filter(|sitting| is_racing && sitting.clock_runs())
        .and_then(|sitting| ghost.at(sitting.attempt.clock().as_secs_f32()));
    ghost.shown_at = at.filter(|&point| sight.sees(View::tile_at(point)) && view.is_detailed);
    if at.is_some() {
        pace.animate();
    }
    let fade = pace.until_settled().min(1.0);
    let stamp = ghost.shown_at.map(|point| {
        Stamp::at(point, Art::Figure(Figure::Ball), Layer::Ghost, palette.text)
            .faded(0.35 * fade)
            .scaled(0.85)
    });
    let (mut sprite, mut transform, mut visibility) = sprite.into_inner();
    atlas.dress(stamp, &mut sprite, &mut transform, &mut visibility);
}
