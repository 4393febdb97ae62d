//! A sprite to show: which art, where, in what colour and on which layer.

use bevy::prelude::*;

use super::{palette::Rgb, piece::Art};
use crate::{
    formats::art::Figure,
    game::camera::view::View,
    maze::{Board, Pos},
};

/// From back to front.
#[derive(Clone, Copy)]
pub enum Layer {
    Stage,
    Overview,
    Paving,
    Ice,
    Shadow,
    Glow,
    Inlay,
    Walked,
    Thread,
    FaintRoute,
    Route,
    Arrow,
    Bridge,
    OverBridge,
    Face,
    Wall,
    Item,
    Emblem,
    Ghost,
    Player,
    Minotaur,
    Effect,
}

/// One sprite to show.
#[derive(Clone, Copy)]
pub struct Stamp {
    pub art: Art,
    /// If it shows only a part of the art, a tile in size: that part, where the whole runs from 0 to 1.
    pub part: Option<Rect>,
    pub colour: Color,
    pub transform: Transform,
    pub tile: Pos,
}

impl Stamp {
    pub fn at(point: Vec2, art: Art, layer: Layer, colour: Rgb) -> Self {
        let transform = Transform::from_translation(View::world_of(point, f32::from(layer as u8)));
        Self { art, part: None, colour: colour.into(), transform, tile: View::tile_at(point) }
    }

    pub fn figure(point: Vec2, figure: Figure, layer: Layer, colour: Rgb) -> Self {
        Self::at(point, Art::Figure(figure), layer, colour)
    }

    pub fn on(board: Board, tile: Pos, art: Art, layer: Layer, colour: Rgb) -> Self {
        Self { tile, ..Self::at(View::centre_of(board, tile), art, layer, colour) }
    }

    /// Where its middle lies, in tiles.
    pub fn point(self) -> Vec2 {
        self.transform.translation.xy() * View::world_of(Vec2::ONE, 0.0).xy()
    }

    pub fn faded(self, alpha: f32) -> Self {
        Self { colour: self.colour.with_alpha(alpha), ..self }
    }

    pub fn scaled(self, scale: f32) -> Self {
        self.stretched(Vec2::splat(scale))
    }

    pub fn stretched(mut self, scale: Vec2) -> Self {
        self.transform.scale *= scale.extend(1.0);
        self
    }

    pub fn shifted(mut self, by: Vec2) -> Self {
        self.transform.translation += View::world_of(by, 0.0);
        self
    }

    /// Turns art that points up to point along `way`, whose y runs down.
    pub fn pointing(self, way: Vec2) -> Self {
        Self {
            transform: self.transform.with_rotation(Quat::from_rotation_z((-way.x).atan2(-way.y))),
            ..self
        }
    }
}
