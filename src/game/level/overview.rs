//! One texture that stands in for the tile entities when the camera is far out.

use bevy::prelude::*;

use super::{Chart, Layer, atlas::image_of};
use crate::{
    game::{Hint, Pace, Palette, Review, Screen, Shown, Sight, Stage, Trail, View, job::Job},
    maze::Region,
};

const LARGEST_SIDE: f32 = 2048.0;
/// While the player moves, the texture is painted afresh no more often than this, in seconds.
const REPAINT_SECONDS: f32 = 0.25;

#[derive(Component)]
pub(super) struct OverviewSprite;

#[derive(Resource, Default)]
pub(super) struct Overview {
    job: Option<Job<(Chart, Image)>>,
    /// The tiles and the zoom last asked for.
    asked: Option<(Region, f32)>,
    asked_at: f64,
    is_outdated: bool,
    has_picture: bool,
}

pub(super) fn spawn(mut commands: Commands) {
    commands.spawn((Name::new("Overview"), OverviewSprite, Sprite::default(), Visibility::Hidden));
}

pub(super) fn draw(
    mut overview: ResMut<Overview>,
    sprite: Single<(&mut Sprite, &mut Transform, &mut Visibility), With<OverviewSprite>>,
    (stage, view, palette, screen): (Res<Stage>, Res<View>, Res<Palette>, Res<State<Screen>>),
    (shown, trail, sight): (Res<Shown>, Res<Trail>, Res<Sight>),
    (hint, review): (Res<Hint>, Res<Review>),
    mut images: ResMut<Assets<Image>>,
    mut pace: ResMut<Pace>,
) {
    let (mut sprite, mut transform, mut visibility) = sprite.into_inner();
    let is_wanted = view.zoom > 0.0 && !view.is_detailed;
    if stage.is_changed() || !is_wanted && overview.asked.is_some() {
        (*overview, *sprite) = default();
    }
    if let Some((chart, image)) = Job::poll(&mut overview.job, &mut pace) {
        *sprite = Sprite { image: images.add(image), custom_size: Some(chart.span()), ..default() };
        let middle = View::point_of(chart.region.start) - 0.5 + chart.span() / 2.0;
        transform.translation = View::world_of(middle, f32::from(Layer::Overview as u8));
        overview.has_picture = true;
    }
    visibility.set_if_neq(if overview.has_picture { Visibility::Inherited } else { Visibility::Hidden });
    if !is_wanted {
        return;
    }

    let has_route_news =
        hint.is_changed() && hint.progress().is_none() || review.is_changed() && review.progress().is_none();
    overview.is_outdated |= trail.is_changed()
        || sight.is_changed()
        || palette.is_changed()
        || screen.is_changed()
        || has_route_news;
    let is_covered = overview
        .asked
        .is_some_and(|(region, zoom)| view.region.within(region) == view.region && zoom == view.zoom);
    let wait = REPAINT_SECONDS - pace.since(overview.asked_at);
    if overview.job.is_some() || is_covered && !overview.is_outdated {
        return;
    } else if is_covered && wait > 0.0 {
        return pace.wake_in(wait);
    }
    // A margin lets the camera drift without a new picture.
    let region = view.region.grown(view.region.width() / 8).within(stage.bounds);
    let zoom = view.zoom.min(LARGEST_SIDE / region.width().max(region.height()) as f32);
    let best = review
        .best_route()
        .filter(|_| **screen == Screen::Results)
        .map(|best| (best.clone(), 0..best.tiles().len()));
    let route = hint.guide().map(|guide| (guide.track().clone(), guide.ahead())).or(best);
    let (puzzle, held, trail, sight, palette) =
        (stage.puzzle.clone(), shown.held, trail.clone(), sight.clone(), *palette);
    let job = Job::spawn(move |_| {
        let mut chart = Chart::new(region, zoom, palette.floor);
        chart.draw_level(&puzzle.level, held, &sight, &palette);
        chart.draw_trail(&trail, &palette);
        if let Some((track, part)) = route {
            chart.draw_track(&track, part, palette.gold);
        }
        let image = image_of(std::mem::take(&mut chart.pixels).into_flattened(), chart.size);
        (chart, image)
    });
    *overview = Overview {
        job: Some(job),
        asked: Some((region, view.zoom)),
        asked_at: pace.now,
        is_outdated: false,
        ..*overview
    };
    pace.animate();
}
