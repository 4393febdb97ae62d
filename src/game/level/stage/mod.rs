//! The stage of a small level: its floor, the plinth under it and the land around, as one picture.

mod plinth;

use bevy::{image::ImageSampler, prelude::*};

use super::{CurrentLevel, LevelStarted};
use crate::game::{
    art::{atlas::image_of, palette::Palette, scene, stamp::Layer},
    camera::view::View,
    phase::Phase,
    window::redraw::Redraw,
    worker::Worker,
};

/// How far the plinth reaches beyond the outer walls, in tiles.
pub(super) const BORDER: f32 = 0.95;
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
    // Zoomed in, the land grows with the board.
    let fit = view.settled_zoom.min((view.area.rect.size() / frame.size()).min_element());
    let [least, most] = [view.area.land.min, view.area.land.max]
        .map(|pixel| frame.center() + (pixel - view.area.rect.center()) / fit);
    let zoom = view.settled_zoom.min(LARGEST_SIDE / (most - least).max_element());
    // Its pixels lie on the screen's, whose corners the tiles' corners lie on.
    let corner = ((least + 0.5) * zoom - 1.0).floor() / zoom - 0.5;
    let pixels = ((most - least) * zoom).ceil() + 3.0;
    let land = Rect::from_corners(corner, corner + pixels / zoom);
    if stage.asked.replace((land, zoom, palette)) != Some((land, zoom, palette)) {
        let (current, is_exact) = ((*current).clone(), zoom == view.settled_zoom);
        stage.worker.start(move |_| {
            let (Vec2 { x, y }, size) = (-land.min, pixels.as_uvec2());
            let board = plinth::svg(&current, &palette);
            let board = format!(r#"<g transform="scale({zoom}) translate({x} {y})">{board}</g>"#);
            let image = image_of(scene::paint(&palette, size, &board), size);
            // Filtering a whole window costs a software driver a good part of the frame.
            (land, if is_exact { Image { sampler: ImageSampler::nearest(), ..image } } else { image })
        });
        redraw.animate();
    }
}
