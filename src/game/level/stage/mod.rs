//! The stage of a small level: its floor, the plinth under it and the land around, as one picture.

mod plinth;
mod scenery;

use bevy::prelude::*;

use super::{CurrentLevel, LevelStarted};
use crate::{
    formats::art::rasterise,
    game::{
        art::{atlas::image_of, palette::Palette, piece::document, stamp::Layer},
        camera::view::View,
        phase::Phase,
        window::redraw::Redraw,
        worker::Worker,
    },
};

/// How far the plinth reaches beyond the outer walls, in tiles.
pub(super) const BORDER: f32 = 0.95;
/// The land runs on above and below the play area by this many points, behind the words there.
const UNDER_BARS: f32 = 104.0;
const LARGEST_SIDE: f32 = 4096.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|started: On<LevelStarted>, mut commands: Commands| {
        commands.spawn((Stage::default(), ChildOf(started.root)));
    });
    app.add_systems(Update, paint.in_set(Phase::DrawStage));
}

#[derive(Component, Default)]
#[require(Name::new("Stage"), Sprite, Visibility::Hidden)]
struct Stage {
    worker: Worker<(Rect, Image)>,
    /// The part of the plane last asked for, at which zoom and in which colours.
    asked: Option<(Rect, f32, Palette)>,
}

fn paint(
    stage: Single<(&mut Stage, &mut Sprite, &mut Transform, &mut Visibility)>,
    (current, view, palette): (Single<&CurrentLevel>, Res<View>, Res<Palette>),
    mut images: ResMut<Assets<Image>>,
    mut redraw: ResMut<Redraw>,
) {
    let (mut stage, mut sprite, mut transform, mut visibility) = stage.into_inner();
    if let Some((land, image)) = stage.worker.poll(&mut redraw) {
        *sprite = Sprite { image: images.add(image), custom_size: Some(land.size()), ..default() };
        transform.translation = View::world_of(land.center(), f32::from(Layer::Stage as u8));
    }
    let is_shown = view.zoom > 0.0 && sprite.custom_size.is_some();
    visibility.set_if_neq(if is_shown { Visibility::Inherited } else { Visibility::Hidden });
    if view.zoom == 0.0 || !current.is_staged() || stage.worker.is_busy() {
        return;
    }
    let (frame, palette) = (current.frame(), *palette);
    let in_view =
        Rect::from_center_size(frame.center(), (view.area.rect.size() / view.settled_zoom).max(frame.size()));
    let size = in_view.size() + Vec2::Y * 2.0 * UNDER_BARS * view.area.pixels_per_point / view.settled_zoom;
    let zoom = view.settled_zoom.min(LARGEST_SIDE / size.max_element());
    // Its pixels lie on the screen's, whose corners the tiles' corners lie on.
    let (corner, pixels) =
        (((frame.center() - size / 2.0 + 0.5) * zoom).floor() / zoom - 0.5, (size * zoom).ceil() + 1.0);
    let land = Rect::from_corners(corner, corner + pixels / zoom);
    if stage.asked.replace((land, zoom, palette)) != Some((land, zoom, palette)) {
        let current = (*current).clone();
        stage.worker.start(move |_| {
            let (Vec2 { x, y }, size) = (-land.min, pixels.as_uvec2());
            let (around, board) =
                (scenery::svg(&current, in_view, &palette), plinth::svg(&current, &palette));
            let body = format!(r#"<g transform="scale({zoom}) translate({x} {y})">{around}{board}</g>"#);
            (land, image_of(rasterise(&document(&body, pixels.x, pixels.y), size.x, size.y), size))
        });
        redraw.animate();
    }
}
