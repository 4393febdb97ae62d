//! What stands round a board, as SVG in tiles. It keeps clear of the board, so it hides no passage.

use bevy::prelude::*;

use super::BORDER;
use crate::{
    game::{
        art::{material::Material, palette::Palette},
        camera::view::View,
        level::CurrentLevel,
    },
    levels::Chapter,
    maze::{Random, Region},
    profile::Theme,
};

/// In the units of `scenery.svg`: the land's shorter side, and the room that a drawing takes.
const LAND: f32 = 560.0;
const ROOM: Rect = Rect { min: Vec2::new(-88.0, -120.0), max: Vec2::new(88.0, 34.0) };
const LANDMARK: Vec2 = Vec2::new(240.0, -235.0);
const MOST: usize = 10;

pub(super) fn svg(current: &CurrentLevel, land: Rect, palette: &Palette) -> String {
    if palette.theme == Theme::HighContrast {
        return String::new();
    }
    let (level, material, unit) =
        (current.level(), Material::of(palette.chapter), land.size().min_element() / LAND);
    let mut random = Random::new((current.puzzle.par() + level.open_tiles()) as u64);
    let mut share = || random.below(1000) as f32 / 1000.0;
    let draw = |id: &str, Vec2 { x, y }, scale: f32| {
        format!(r##"<use xlink:href="#{id}" transform="translate({x} {y}) scale({scale})"/>"##)
    };

    let mut svg = String::new();
    for index in 0..40 {
        let (Vec2 { x, y }, size) =
            (land.min + land.size() * Vec2::new(share(), share()), unit * (1.5 + 2.5 * share()));
        let colour = palette.ground.toward(
            if index % 2 == 0 { palette.text } else { palette.floor },
            if index % 2 == 0 { 0.08 } else { 0.5 },
        );
        svg += &format!(r#"<ellipse cx="{x}" cy="{y}" rx="{}" ry="{size}" fill="{colour}"/>"#, 1.7 * size);
    }
    let (mut taken, mut standing) = (Vec::new(), Vec::new());
    let shore = Vec2::new(land.min.x, land.max.y);
    svg += &draw(material.landmark, shore, unit);
    taken.push(Rect::from_corners(shore, shore + LANDMARK * unit));
    // An outline leaves room in its corners.
    let is_on_board = |room: Rect| {
        let near = room.inflate(BORDER + 1.0);
        let mut places = level
            .tiles_in(Region { start: View::tile_at(near.min), end: View::tile_at(near.max).offset(1, 1) });
        !room.intersect(current.frame()).is_empty()
            && (current.is_oblong() || places.any(|pos| !level.grid().is_wall(pos)))
    };
    let room_at =
        |foot: Vec2, scale: f32| Rect::from_corners(foot + ROOM.min * scale, foot + ROOM.max * scale);
    let boat = shore + Vec2::new(72.0, -62.0) * unit;
    standing.extend(
        (palette.chapter == Chapter::Shore && !is_on_board(room_at(boat, unit)))
            .then_some(("boat", boat, unit)),
    );
    for _ in 0..300 {
        let (foot, scale) =
            (land.min + land.size() * Vec2::new(share(), share()), unit * (0.9 + 0.15 * share()));
        let room = room_at(foot, scale);
        if standing.len() < MOST
            && land.union(room) == land
            && taken.iter().all(|other| other.intersect(room).is_empty())
            && !is_on_board(room)
        {
            // Each has a smaller neighbour in front.
            let kind = |offset: usize| material.scenery[(taken.len() + offset) % material.scenery.len()];
            let side = if foot.x < land.center().x { -1.0 } else { 1.0 };
            standing.extend([
                (kind(0), foot, scale),
                (kind(1), foot + Vec2::new(62.0 * side, 22.0) * scale, 0.66 * scale),
            ]);
            taken.push(room);
        }
    }
    svg.extend(standing.into_iter().map(|(id, foot, scale)| draw(id, foot, scale)));
    let is_dim = palette.theme == Theme::Dusk && palette.chapter != Chapter::Crypt;
    format!(
        r#"<g color="{}" opacity="{}">{svg}</g>"#,
        palette.ground.toward(palette.floor, 0.22),
        if is_dim { 0.25 } else { 0.94 }
    )
}
