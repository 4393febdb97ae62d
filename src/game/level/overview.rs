//! One texture that stands in for the tile entities when the camera is far out.

use bevy::prelude::*;

use super::{CurrentLevel, LevelStarted};
use crate::{
    game::{
        art::{atlas::image_of, chart::Chart, palette::Palette, stamp::Layer},
        camera::view::View,
        hint::Hint,
        menu::screen::Screen,
        phase::Phase,
        player::{Followed, motion::Motion, review::Review, sight::Sight, thread::Thread},
        window::redraw::Redraw,
        worker::Worker,
    },
    maze::Region,
};

const LARGEST_SIDE: f32 = 2048.0;
/// While the player moves, the texture is painted afresh no more often than this, in seconds.
const REPAINT_SECONDS: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|started: On<LevelStarted>, mut commands: Commands| {
        commands.spawn((Overview::default(), ChildOf(started.root)));
    });
    app.add_systems(Update, (show, repaint).chain().in_set(Phase::DrawOverview));
}

#[derive(Component, Default)]
#[require(Name::new("Overview"), Sprite, Visibility::Hidden)]
struct Overview {
    worker: Worker<(Chart, Image)>,
    /// The tiles and the zoom last asked for.
    asked: Option<(Region, f32)>,
    asked_at: f64,
    is_outdated: bool,
}

fn show(
    overview: Single<(&mut Overview, &mut Sprite, &mut Transform, &mut Visibility)>,
    view: Res<View>,
    mut images: ResMut<Assets<Image>>,
    mut redraw: ResMut<Redraw>,
) {
    let (mut overview, mut sprite, mut transform, mut visibility) = overview.into_inner();
    if !view.is_far_out() && overview.asked.take().is_some() {
        overview.worker.cancel();
        (*sprite, *visibility) = (default(), Visibility::Hidden);
    }
    if let Some((chart, image)) = overview.worker.poll(&mut redraw) {
        *sprite = Sprite { image: images.add(image), custom_size: Some(chart.span()), ..default() };
        let middle = View::point_of(chart.region.start) - 0.5 + chart.span() / 2.0;
        transform.translation = View::world_of(middle, f32::from(Layer::Overview as u8));
        *visibility = Visibility::Inherited;
    }
}

type Charted = (
    &'static Motion,
    Ref<'static, Thread>,
    Ref<'static, Sight>,
    Ref<'static, Hint>,
    Option<Ref<'static, Review>>,
);

fn repaint(
    mut overview: Single<&mut Overview>,
    (current, ball): (Single<&CurrentLevel>, Single<Charted, With<Followed>>),
    (view, palette, screen): (Res<View>, Res<Palette>, Res<State<Screen>>),
    mut redraw: ResMut<Redraw>,
) {
    if !view.is_far_out() {
        return;
    }
    let (motion, thread, sight, hint, review) = ball.into_inner();
    overview.is_outdated |= thread.is_changed()
        || sight.is_changed()
        || palette.is_changed()
        || screen.is_changed()
        || hint.is_changed() && hint.progress().is_none()
        || review.as_ref().is_some_and(|review| review.is_changed() && review.progress().is_none());
    let is_covered = overview
        .asked
        .is_some_and(|(region, zoom)| view.region.within(region) == view.region && zoom == view.zoom);
    let wait = REPAINT_SECONDS - redraw.since(overview.asked_at);
    if overview.worker.is_busy() || is_covered && !overview.is_outdated {
        return;
    } else if is_covered && wait > 0.0 {
        return redraw.wake_in(wait);
    }
    // A margin lets the camera drift without a new picture.
    let region = view.region.grown(view.region.width() / 8).within(current.bounds);
    let zoom = view.zoom.min(LARGEST_SIDE / region.width().max(region.height()) as f32);
    let best = review.as_ref().and_then(|review| review.best_route()).filter(|_| **screen == Screen::Results);
    let best = best.map(|best| (best.clone(), 0..best.tiles().len()));
    let route = hint.route().map(|route| (route.line().clone(), route.ahead())).or(best);
    let (puzzle, held, palette) = (current.puzzle.clone(), motion.shown.held, *palette);
    let (walked, seen) = (thread.laid.walked.clone(), sight.seen.clone());
    overview.worker.start(move |_| {
        let mut chart = Chart::new(
            region,
            zoom,
            if puzzle.level.marks().fog.is_some() { palette.mist } else { palette.floor },
        );
        chart.draw_level(&puzzle.level, held, seen.as_ref(), &palette);
        chart.draw_thread(&puzzle.level, &walked, &palette);
        if let Some((line, part)) = route {
            chart.draw_line(&line, part, palette.gold);
        }
        let image = image_of(std::mem::take(&mut chart.pixels).into_flattened(), chart.size);
        (chart, image)
    });
    (overview.asked, overview.asked_at, overview.is_outdated) =
        (Some((region, view.zoom)), redraw.now, false);
    redraw.animate();
}
