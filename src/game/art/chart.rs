//! Paints part of a level as plain pixels, for the overview and the minimap. It hides what fog hides.

use std::ops::Range;

use bevy::math::{UVec2, Vec2};

use super::palette::{Palette, Rgb};
use crate::{
    attempt::TileLine,
    game::player::{thread::Walked, tile_map::TileMap},
    maze::{Board, Point, Pos, Region, Tile},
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
    pub fn draw_level(
        &mut self,
        level: &Level,
        held: Items,
        seen: Option<&TileMap<bool>>,
        palette: &Palette,
    ) {
        let (region, board, grid) = (self.region, level.board(), level.grid());
        let has_seen = |pos: Pos| seen.is_none_or(|seen| seen.get(pos));
        let is_wall = |pos: Pos| {
            grid.region().contains(pos) && level.shows_wall(pos, |pos| grid.is_wall(pos)) && has_seen(pos)
        };
        let wall = palette
            .floor
            .toward(palette.wall.toward(palette.text, 0.3), if self.stride == 0 { 0.8 } else { 0.55 });
        let draw = |chart: &mut Self, pos: Pos| {
            match level.tile(pos) {
                Tile::Wall if board.is_square() && is_wall(pos) => {
                    chart.join(board, pos, board.touching(pos).filter(|&next| is_wall(next)), wall)
                }
                Tile::Floor | Tile::Wall => {}
                _ if level.is_taken(pos, held) => {}
                tile => chart.fill(board.spot(pos), palette.of_tile(tile)),
            }
            if !board.is_square() && board.is_place(pos) {
                let walled = board.sides(pos).filter(|side| !grid.is_wall(pos) && grid.is_wall(side.doorway));
                walled
                    .filter(|side| seen.is_some() || side.is_forward() || grid.is_wall(side.beyond))
                    .for_each(|side| chart.rule(board.wall(side), wall));
            }
        };
        if let Some(seen) = seen {
            seen.within(level, region).for_each(|(pos, _)| draw(self, pos));
        } else if self.stride <= 1 {
            level.tiles_in(region).for_each(|pos| draw(self, pos));
        } else {
            self.shade(level, palette.floor, wall);
        }
    }

    /// Far out, each pixel takes its shade from the walls among a few of its tiles.
    fn shade(&mut self, level: &Level, floor: Rgb, wall: Rgb) {
        let shades = [0.0, 0.25, 0.5, 0.75, 1.0].map(|share| opaque(floor.toward(wall, share)));
        let (board, grid) = (level.board(), level.grid());
        for (y, row) in (0..).zip(self.pixels.chunks_exact_mut(self.size.x as usize)) {
            for (x, pixel) in (0..).zip(row) {
                let corner = self.region.start.offset(x * self.stride, y * self.stride);
                let walls = match board {
                    Board::Tiles => {
                        Region::sized(corner, 2, 2).tiles().filter(|&pos| grid.is_wall(pos)).count()
                    }
                    _ => match board.nearest(corner.into()) {
                        cell if grid.is_wall(cell) => 0,
                        cell => {
                            1 + board.sides(cell).take(3).filter(|side| grid.is_wall(side.doorway)).count()
                        }
                    },
                };
                *pixel = shades[walls];
            }
        }
    }

    pub fn draw_thread(&mut self, level: &Level, walked: &TileMap<Walked>, palette: &Palette) {
        let (board, faint) = (level.board(), palette.floor.toward(palette.thread, 0.45));
        for (is_laid, colour) in [(false, faint), (true, palette.thread)] {
            for (pos, tile) in
                walked.within(level, self.region).filter(|(_, tile)| (tile.strands > 0) == is_laid)
            {
                let linked =
                    board.linked(pos, tile.links).filter(|&next| !is_laid || walked.get(next).strands > 0);
                self.join(board, pos, linked, colour);
            }
        }
    }

    pub fn draw_line(&mut self, line: &TileLine, part: Range<usize>, colour: Rgb) {
        for index in line.within(self.region, part.clone()) {
            let (board, pos) = (line.board(), line.tiles()[index]);
            self.join(board, pos, board.linked(pos, line.links(index, &part)), colour);
        }
    }

    fn pixels_a_tile(&self) -> f64 {
        if self.stride == 0 { 3.0 } else { 1.0 / f64::from(self.stride) }
    }

    fn set(&mut self, point: Point, colour: Rgb) {
        let Point { x, y } = (point - self.region.start.into() + Point::new(0.5, 0.5)) * self.pixels_a_tile();
        if (0.0..self.size.x.into()).contains(&x) && (0.0..self.size.y.into()).contains(&y) {
            self.pixels[y as usize * self.size.x as usize + x as usize] = opaque(colour);
        }
    }

    fn rule(&mut self, [from, to]: [Point; 2], colour: Rgb) {
        let steps = ((to - from).length() * self.pixels_a_tile()).ceil().max(1.0);
        (0..=steps as u32).for_each(|step| self.set(from + (to - from) * (f64::from(step) / steps), colour));
    }

    /// A tile's middle, joined to those of `others`.
    fn join(&mut self, board: Board, pos: Pos, others: impl Iterator<Item = Pos>, colour: Rgb) {
        self.set(board.centre(pos), colour);
        if self.stride == 0 {
            others.for_each(|other| self.rule([pos, other].map(|end| board.centre(end)), colour));
        }
    }

    fn fill(&mut self, spot: Pos, colour: Rgb) {
        let thirds = Region::sized(Pos::default(), 1, 1).grown(i32::from(self.stride == 0)).tiles();
        thirds.for_each(|third| self.set(Point::from(spot) + Point::from(third) * (1.0 / 3.0), colour));
    }
}

fn opaque(Rgb([red, green, blue]): Rgb) -> [u8; 4] {
    [red, green, blue, u8::MAX]
}
