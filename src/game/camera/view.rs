//! What the camera sees, and the way between tiles and pixels.

use bevy::prelude::*;

use crate::maze::{Board, Point, Pos, Region};

/// The part of the window that the interface leaves to the maze, in physical pixels.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct PlayArea {
    /// Empty when the maze is hidden.
    pub rect: Rect,
    /// Its size if there were no minimap.
    pub size_without_map: Vec2,
    /// What the scenery round a small level must fill.
    pub land: Rect,
    pub pixels_per_point: f32,
}

impl PlayArea {
    /// The fewest pixels to a tile at which a maze can be played.
    pub(super) fn readable_zoom(self) -> f32 {
        (12.0 * self.pixels_per_point).floor()
    }
}

/// What the camera sees. A point is in tiles, with y running down as in the grid.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct View {
    pub(super) centre: Vec2,
    /// Pixels to a tile, now and once the camera has settled.
    pub zoom: f32,
    pub settled_zoom: f32,
    pub area: PlayArea,
    /// The part of the level's plane that is in view.
    pub region: Region,
    /// Whether tiles are drawn as sprites, and not by the overview.
    pub is_detailed: bool,
    /// Whether part of the level is out of view once the camera has settled.
    pub overflows: bool,
}

impl View {
    pub fn point_of(pos: Pos) -> Vec2 {
        Vec2::new(pos.x as f32, pos.y as f32)
    }

    pub fn vec_of(point: Point) -> Vec2 {
        Vec2::new(point.x as f32, point.y as f32)
    }

    pub fn plane_of(point: Vec2) -> Point {
        Point::new(point.x.into(), point.y.into())
    }

    /// Where a place or a doorway lies. On square boards that is [`Self::point_of`] it.
    pub fn centre_of(board: Board, pos: Pos) -> Vec2 {
        Self::vec_of(board.centre(pos))
    }

    pub fn tile_at(point: Vec2) -> Pos {
        Pos::new(point.x.round() as i32, point.y.round() as i32)
    }

    pub fn world_of(point: Vec2, layer: f32) -> Vec3 {
        Vec3::new(point.x, -point.y, layer)
    }

    /// The pixel at which the grid's corner lies. A whole number, so that no seam shows between tiles.
    fn corner(&self) -> Vec2 {
        (self.area.rect.center() - (self.centre + 0.5) * self.zoom).round()
    }

    pub fn pixel_of(&self, point: Vec2) -> Vec2 {
        self.corner() + (point + 0.5) * self.zoom
    }

    pub fn point_at(&self, pixel: Vec2) -> Vec2 {
        (pixel - self.corner()) / self.zoom.max(f32::EPSILON) - 0.5
    }

    /// Whether the overview stands in for the tiles.
    pub fn is_far_out(&self) -> bool {
        self.zoom > 0.0 && !self.is_detailed
    }

    /// How much a figure is enlarged so that it can still be found when zoomed far out.
    pub fn marker_scale(&self) -> f32 {
        if self.is_detailed { 1.0 } else { (16.0 * self.area.pixels_per_point / self.zoom).max(1.0) }
    }

    /// How many tiles can be in view at the settled zoom, wherever the camera is.
    pub fn capacity(&self, level: Region) -> usize {
        let tiles = (self.area.rect.size() / self.settled_zoom + 3.0).min(Self::size_of(level));
        if self.zoom > 0.0 && self.settled_zoom >= self.area.readable_zoom() {
            tiles.element_product() as usize
        } else {
            0
        }
    }

    pub(super) fn size_of(region: Region) -> Vec2 {
        Self::point_of(region.end) - Self::point_of(region.start)
    }
}
