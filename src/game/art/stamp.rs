//! A sprite to show: which art, where, in what colour and on which layer.

use bevy::prelude::*;

use super::{palette::Rgb, piece::Art};
use crate::{formats::art::Figure, game::camera::view::View, maze::Pos};

/// From back to front.
#[derive(Clone, Copy)]
pub enum Layer {
    Overview,
    Glow,
    Ice,
    Walked,
    Thread,
    FaintRoute,
    Route,
    Arrow,
    Wall,
    Item,
    Ghost,
    Player,
    Minotaur,
    Effect,
}

/// One sprite to show.
#[derive(Clone, Copy)]
pub struct Stamp {
    pub art: Art,
    pub colour: Color,
    pub transform: Transform,
    pub tile: Pos,
}

impl Stamp {
    pub fn at(point: Vec2, art: Art, layer: Layer, colour: Rgb) -> Self {
        let transform = Transform::from_translation(View::world_of(point, f32::from(layer as u8)));
        Self { art, colour: colour.into(), transform, tile: View::tile_at(point) }
    }

    pub fn figure(point: Vec2, figure: Figure, layer: Layer, colour: Rgb) -> Self {
        Self::at(point, Art::Figure(figure), layer, colour)
    }

    pub fn on(tile: Pos, art: Art, layer: Layer, colour: Rgb) -> Self {
        Self::at(View::point_of(tile), art, layer, colour)
    }

    pub fn faded(self, alpha: f32) -> Self {
        Self { colour: self.colour.with_alpha(alpha), ..self }
    }

    pub fn scaled(self, scale: f32) -> Self {
        Self { transform: self.transform.with_scale(Vec3::new(scale, scale, 1.0)), ..self }
    }

    /// Turns art that points up to point along `way`, whose y runs down.
    pub fn pointing(self, way: Vec2) -> Self {
        Self {
            transform: self.transform.with_rotation(Quat::from_rotation_z((-way.x).atan2(-way.y))),
            ..self
        }
    }
}
