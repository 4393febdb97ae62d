//! Shows a level whole if it fits at a readable size, and otherwise follows the player.

use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    prelude::*,
};

use super::view::{PlayArea, View};
use crate::{
    game::{
        input::{LevelInput, Press},
        level::{CurrentLevel, LevelStarted},
        menu::screen::Screen,
        phase::Phase,
        player::{
            Followed,
            motion::{Cue, Motion},
        },
        saving::preferences::Preferences,
        window::redraw::Redraw,
    },
    maze::{Board, Region},
    profile::Action,
};

/// Sizes of a tile, in interface points.
const FOLLOWING: f32 = 24.0;
const LARGEST_FIT: f32 = 64.0;
const LARGEST: f32 = 96.0;
/// In pixels. It bounds the atlas.
const LARGEST_PIXELS: f32 = 192.0;
const ZOOM_STEP: f32 = 1.35;
/// The frames that the interface takes to find its layout.
const JUMPS: u8 = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Framing>().add_systems(Startup, spawn);
    app.add_observer(|_: On<LevelStarted>, mut framing: ResMut<Framing>| {
        *framing = Framing { jumps: JUMPS, ..default() }
    });
    app.add_systems(Update, (steer, frame, aim).chain().in_set(Phase::Camera));
}

/// What the player has asked of the camera.
#[derive(Resource, Default)]
struct Framing {
    shows_all: bool,
    zoom_steps: f32,
    /// Points to a tile.
    zoom: Option<f32>,
    panned_to: Option<Vec2>,
    /// The way that the player has lately been going.
    heading: Vec2,
    /// Frames in which the camera jumps, while the interface finds its layout.
    jumps: u8,
}

fn spawn(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
}

fn steer(
    mut inputs: MessageReader<LevelInput>,
    ball: Single<&Motion, With<Followed>>,
    view: Res<View>,
    mut framing: ResMut<Framing>,
    mut last: Local<Vec2>,
) {
    if view.area.rect.is_empty() {
        framing.jumps = JUMPS;
    }
    for &input in inputs.read() {
        match input {
            LevelInput::Dragged(pixels) => {
                framing.panned_to = Some(framing.panned_to.unwrap_or(view.centre) - pixels / view.zoom)
            }
            LevelInput::Scrolled(steps) => framing.zoom_steps += steps * 0.6,
            LevelInput::Pressed(Press { action: Some(Action::ZoomIn), .. }) => framing.zoom_steps += 1.0,
            LevelInput::Pressed(Press { action: Some(Action::ZoomOut), .. }) => framing.zoom_steps -= 1.0,
            LevelInput::Pressed(Press { action: Some(Action::Map), is_repeat: false, .. }) => {
                framing.shows_all ^= true
            }
            _ => {}
        }
    }
    for cue in ball.cues() {
        if let Cue::Stepped(_) = *cue {
            let stride = ball.point - std::mem::replace(&mut *last, ball.point);
            framing.heading = framing.heading.lerp(stride.normalize_or_zero(), 0.12);
        }
        if matches!(cue, Cue::Stepped(_) | Cue::Placed(_)) {
            framing.panned_to = None;
        }
    }
}

fn frame(
    (current, area, screen): (Single<&CurrentLevel>, Res<PlayArea>, Res<State<Screen>>),
    ball: Single<&Motion, With<Followed>>,
    preferences: Res<Preferences>,
    mut framing: ResMut<Framing>,
    mut view: ResMut<View>,
    mut redraw: ResMut<Redraw>,
) {
    if area.rect.is_empty() {
        view.set_if_neq(View { area: *area, ..default() });
        return;
    }
    let level = current.bounds;
    let (size, point) = (current.frame().size(), area.pixels_per_point);
    let whole = |zoom: f32| if zoom >= 3.0 { zoom.floor().min(LARGEST_PIXELS) } else { zoom };
    let fit_in = |room: Vec2| {
        whole(((room - 16.0 * point).max(Vec2::ONE) / size).min_element().min(LARGEST_FIT * point))
    };
    let fit = fit_in(area.size_without_map);
    if framing.zoom_steps != 0.0 {
        let from = framing.zoom.filter(|_| !framing.shows_all).unwrap_or(view.settled_zoom / point);
        let zoom = from * ZOOM_STEP.powf(std::mem::take(&mut framing.zoom_steps));
        (framing.zoom, framing.shows_all) = (Some(zoom.clamp((fit / point).min(FOLLOWING), LARGEST)), false);
    }
    // Where the ball only ever rests on cells, a small level is still clear at fewer pixels to a tile.
    let has_wide_cells = current.is_staged() && current.level().board() != Board::Tiles;
    let is_followed =
        matches!(**screen, Screen::Playing | Screen::Paused | Screen::Replay) && !framing.shows_all;
    let settled_zoom = match framing.zoom {
        Some(zoom) if is_followed => whole(zoom * point + 1e-4),
        None if is_followed && fit < area.readable_zoom() * if has_wide_cells { 0.6 } else { 1.0 } => {
            whole(FOLLOWING * point)
        }
        _ => fit,
    };
    let overflows = (size * settled_zoom).cmpgt(area.size_without_map).any();

    let is_jump = framing.jumps > 0 || preferences.reduced_motion || view.zoom == 0.0;
    framing.jumps = framing.jumps.saturating_sub(1);
    let ease = |rate: f32| if is_jump { 1.0 } else { 1.0 - (-rate * redraw.step).exp() };
    let mut zoom =
        if is_jump { settled_zoom } else { view.zoom * (settled_zoom / view.zoom).powf(ease(14.0)) };
    if (zoom / settled_zoom - 1.0).abs() < 0.01 {
        zoom = settled_zoom;
    }

    let half = area.rect.size() / zoom / 2.0;
    let middle = current.frame().center();
    // A level that fits stays put, as its land is painted only as far as the window's edges.
    let slack = Vec2::select((size / 2.0).cmpgt(half), size / 2.0 + 0.3 - half, Vec2::ZERO);
    let inside = |centre: Vec2| centre.clamp(middle - slack, middle + slack);
    let ahead = if preferences.reduced_motion { Vec2::ZERO } else { framing.heading * half * 0.3 };
    framing.panned_to = framing.panned_to.map(inside);
    let wanted = framing.panned_to.unwrap_or(inside(ball.point + ahead));
    let mut centre = view.centre.lerp(wanted, ease(5.0));
    if framing.panned_to.is_some() || centre.distance(wanted) * zoom < 0.7 || zoom != settled_zoom {
        centre = wanted;
    } else if overflows {
        // However fast the ball goes, it stays in view.
        centre = inside(centre.clamp(ball.point - half * 0.7, ball.point + half * 0.7));
    }
    if centre != wanted || zoom != settled_zoom || framing.jumps > 0 {
        redraw.animate();
    }
    let region =
        Region { start: View::tile_at(centre - half), end: View::tile_at(centre + half).offset(1, 1) }
            .grown(1)
            .within(level);
    let is_detailed = zoom >= area.readable_zoom() || current.is_staged();
    view.set_if_neq(View { centre, zoom, settled_zoom, area: *area, region, is_detailed, overflows });
}

fn aim(
    view: Res<View>,
    window: Single<&Window>,
    camera: Single<(&mut Transform, &mut Projection), With<Camera2d>>,
) {
    let (mut transform, mut projection) = camera.into_inner();
    let middle = view.point_at(window.physical_size().as_vec2() / 2.0);
    let scale = window.scale_factor() / view.zoom;
    if view.zoom > 0.0 {
        transform.set_if_neq(Transform::from_translation(View::world_of(middle, 0.0)));
        if !matches!(*projection, Projection::Orthographic(ref flat) if flat.scale == scale) {
            *projection = Projection::Orthographic(OrthographicProjection {
                scale,
                ..OrthographicProjection::default_2d()
            });
        }
    }
}
