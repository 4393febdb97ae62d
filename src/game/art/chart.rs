//! Paints part of a level as plain pixels, for the overview and the minimap. It hides what fog hides.

use std::{collections::HashSet, ops::Range};

use bevy::math::{UVec2, Vec2};

use super::palette::{Palette, Rgb};
use crate::{
    attempt::TileLine,
    game::player::thread::Laid,
    maze::{Direction, Directions, Pos, Region, Tile},
    rules::{Items, Level},
};

pub struct Chart {
    pub region: Region,
    /// A pixel stands for this many tiles a side, or a tile has three pixels a side if this is zero.
    stride: i32,
    pub size: UVec2,
    pub pixels: Vec<[u8; 4]>,
}

impl Chart {
    /// A bare floor with as much detail as `zoom` pixels to a tile can show.
    pub fn new(region: Region, zoom: f32, floor: Rgb) -> Self {
        let stride = if zoom >= 3.0 { 0 } else { (1.0 / zoom).ceil() as i32 };
        let side =
            |tiles: i32| if stride == 0 { 3 * tiles as u32 } else { (tiles as u32).div_ceil(stride as u32) };
        let size = UVec2::new(side(region.width()), side(region.height()));
        Self { region, stride, size, pixels: vec![opaque(floor); size.element_product() as usize] }
    }

    /// The tiles that the pixels span, which may be a little more than the region.
    pub fn span(&self) -> Vec2 {
        self.size.as_vec2() * if self.stride == 0 { 1.0 / 3.0 } else { self.stride as f32 }
    }

    /// `seen` is all that fog has let be seen, if there is fog.
    pub fn draw_level(&mut self, level: &Level, held: Items, seen: Option<&HashSet<Pos>>, palette: &Palette) {
        let region = self.region;
        let has_seen = |pos: Pos| seen.is_none_or(|seen| seen.contains(&pos));
        let is_wall =
            |pos: Pos| level.grid().region().contains(pos) && level.grid().is_wall(pos) && has_seen(pos);
        let wall = palette.floor.toward(palette.wall, if self.stride == 0 { 0.6 } else { 0.4 });
        let draw = |chart: &mut Self, pos: Pos| match level.tile(pos) {
            Tile::Floor => {}
            Tile::Wall => chart.stroke(pos, |way| is_wall(pos.toward(way)), wall),
            _ if level.is_taken(pos, held) => {}
            Tile::Ice => chart.fill(pos, palette.floor.toward(palette.ice, 0.3)),
            tile => chart.fill(pos, palette.of_tile(tile)),
        };
        if let Some(seen) = seen.filter(|seen| self.stride > 1 || seen.len() < region.area()) {
            seen.iter().filter(|&&pos| region.contains(pos)).for_each(|&pos| draw(self, pos));
        } else if self.stride <= 1 {
            region.tiles().filter(|&pos| has_seen(pos)).for_each(|pos| draw(self, pos));
        } else {
            self.shade(level, palette.floor, wall);
        }
    }

    /// Far out, each pixel takes its shade from the walls among a few of its tiles.
    fn shade(&mut self, level: &Level, floor: Rgb, wall: Rgb) {
        let shades = [0.0, 0.25, 0.5, 0.75, 1.0].map(|share| opaque(floor.toward(wall, share)));
        for (y, row) in (0..).zip(self.pixels.chunks_exact_mut(self.size.x as usize)) {
            for (x, pixel) in (0..).zip(row) {
                let sampled = Region::sized(self.region.start.offset(x * self.stride, y * self.stride), 2, 2);
                *pixel = shades[sampled.tiles().filter(|&pos| level.grid().is_wall(pos)).count()];
            }
        }
    }

    pub fn draw_thread(&mut self, laid: &Laid, palette: &Palette) {
        let (region, faint) = (self.region, palette.floor.toward(palette.thread, 0.45));
        let mut draw = |pos: Pos, sides: Directions| self.stroke(pos, |way| sides.contains(way), faint);
        if laid.walked.len() < region.area() {
            laid.walked
                .iter()
                .filter(|(pos, _)| region.contains(**pos))
                .for_each(|(&pos, &sides)| draw(pos, sides));
        } else {
            region
                .tiles()
                .filter_map(|pos| Some((pos, *laid.walked.get(&pos)?)))
                .for_each(|(pos, sides)| draw(pos, sides));
        }
        self.draw_line(&laid.line, 0..laid.line.tiles().len(), palette.thread);
    }

    pub fn draw_line(&mut self, line: &TileLine, part: Range<usize>, colour: Rgb) {
        for index in line.within(self.region, part.clone()) {
            self.stroke(line.tiles()[index], |way| line.sides(index, &part).contains(way), colour);
        }
    }

    /// A tile's first pixel.
    fn pixel_of(&self, pos: Pos) -> Pos {
        let (x, y) = (pos.x - self.region.start.x, pos.y - self.region.start.y);
        if self.stride == 0 { Pos::new(3 * x, 3 * y) } else { Pos::new(x / self.stride, y / self.stride) }
    }

    fn set(&mut self, pixel: Pos, colour: Rgb) {
        self.pixels[pixel.y as usize * self.size.x as usize + pixel.x as usize] = opaque(colour);
    }

    /// A tile's middle, joined to the sides where the line `goes_on`.
    fn stroke(&mut self, pos: Pos, goes_on: impl Fn(Direction) -> bool, colour: Rgb) {
        if self.stride > 0 {
            return self.set(self.pixel_of(pos), colour);
        }
        let middle = self.pixel_of(pos).offset(1, 1);
        self.set(middle, colour);
        Direction::ALL
            .into_iter()
            .filter(|&way| goes_on(way))
            .for_each(|way| self.set(middle.toward(way), colour));
    }

    fn fill(&mut self, pos: Pos, colour: Rgb) {
        let side = if self.stride == 0 { 3 } else { 1 };
        Region::sized(self.pixel_of(pos), side, side).tiles().for_each(|pixel| self.set(pixel, colour));
    }
}

fn opaque(Rgb([red, green, blue]): Rgb) -> [u8; 4] {
    [red, green, blue, u8::MAX]
}
