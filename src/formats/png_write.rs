//! Writes a PNG of square tiles, with the level's text in a chunk so that it reads back whole.

use std::{
    collections::HashMap,
    io::{self, Write},
};

use flate2::write::ZlibEncoder;

use super::{
    Sheet,
    art::{self, Figure},
    text,
};
use crate::maze::{Activity, Directions, Pos, Task, Tile};

pub const LEVEL_KEYWORD: &str = "Clew level";

/// The palette starts with shades from paper to ink. Only walls are dark, so the pixels alone give the maze.
const SHADES: u8 = 16;
const WALL: u8 = SHADES;
const ROUTE: u8 = SHADES + 1;
/// Below this many pixels a tile, figures are left to the chunk.
const SMALLEST_FIGURE: usize = 5;

pub fn write(sheet: &Sheet, out: &mut dyn Write, task: &Task) -> io::Result<()> {
    let grid = sheet.level.grid();
    let side = (2048 / grid.width().max(grid.height())).clamp(1, 24);
    let mut encoder = png::Encoder::new(out, (grid.width() * side) as u32, (grid.height() * side) as u32);
    let shades = (0..SHADES).flat_map(|shade| [255 - 8 * shade; 3]);
    encoder.set_palette(shades.chain([0, 0, 0]).chain([255, 110, 90]).collect::<Vec<u8>>());
    encoder.set_color(png::ColorType::Indexed);

    encoder.set_deflate_compression(png::DeflateCompression::Level(if side > 1 { 6 } else { 1 }));
    encoder.set_filter(png::Filter::NoFilter);
    // The text is packed as it is written, so that the largest level is never held twice.
    let mut chunk =
        ZlibEncoder::new(format!("{LEVEL_KEYWORD}\0\0").into_bytes(), flate2::Compression::fast());
    text::write(sheet.level, &[], &mut chunk, task)?;
    let mut writer = encoder.write_header()?;
    writer.write_chunk(png::chunk::zTXt, &chunk.finish()?)?;
    let mut pixels = writer.stream_writer_with_size(1 << 16)?;

    let mut route = vec![Vec::new(); grid.height()];
    for pair in sheet.route.windows(2) {
        for (from, to) in [(pair[0], pair[1]), (pair[1], pair[0])] {
            route[from.y as usize]
                .extend(from.direction_to(to).map(|way| (from.x as u16, Directions::only(way))));
        }
    }
    let mut figures = vec![Vec::new(); grid.height()];
    for (pos, figure) in sheet.figures().filter(|_| side >= SMALLEST_FIGURE) {
        figures[pos.y as usize].push((pos.x as usize, figure));
    }
    let mut stamps = HashMap::new();
    let mut band = Band { pixels: vec![0; grid.width() * side * side], width: grid.width() * side, side };
    task.begin(Activity::Drawing, grid.height());
    for (y, row) in grid.rows().enumerate() {
        band.fill(row);
        for &(x, figure) in &figures[y] {
            let stamp: &Vec<u8> = stamps.entry(figure).or_insert_with(|| stamp(figure, side));
            band.paint(x, |pixel| Some(stamp[pixel.y as usize * side + pixel.x as usize]));
        }
        for &(x, ways) in &route[y] {
            band.draw_route(x.into(), ways);
        }
        pixels.write_all(&band.pixels)?;
        task.report(y).map_err(io::Error::other)?;
    }
    pixels.finish()?;
    Ok(writer.finish()?)
}

fn stamp(figure: Figure, side: usize) -> Vec<u8> {
    let scale = if figure == Figure::Tile(Tile::Ice) { 1.0 } else { 0.72 };
    let body = format!(r#"<g transform="translate(50 50) scale({scale})">{}</g>"#, figure.element());
    let picture = art::rasterise(&art::document(&body, 100.0, 100.0), side as u32, side as u32);
    picture.as_chunks::<4>().0.iter().map(|&[.., alpha]| alpha / SHADES).collect()
}

/// The pixels of one row of tiles.
struct Band {
    pixels: Vec<u8>,
    width: usize,
    side: usize,
}

impl Band {
    fn fill(&mut self, glyphs: &[u8]) {
        let colours = glyphs.iter().map(|&glyph| if glyph == Tile::Wall.glyph() { WALL } else { 0 });
        self.pixels.clear();
        match self.side {
            1 => self.pixels.extend(colours),
            side => self.pixels.extend(colours.flat_map(|colour| std::iter::repeat_n(colour, side))),
        }
        for _ in 1..self.side {
            self.pixels.extend_from_within(..self.width);
        }
    }

    fn paint(&mut self, tile: usize, colour_at: impl Fn(Pos) -> Option<u8>) {
        for (x, y) in (0..self.side).flat_map(|y| (0..self.side).map(move |x| (x, y))) {
            if let Some(colour) = colour_at(Pos::new(x as i32, y as i32)) {
                self.pixels[y * self.width + tile * self.side + x] = colour;
            }
        }
    }

    /// A line from the tile's middle to its edges in `ways`.
    fn draw_route(&mut self, tile: usize, ways: Directions) {
        let side = self.side as i32;
        let margin = side * 3 / 8;
        let zone = |pixel: i32| i32::from(pixel >= side - margin) - i32::from(pixel < margin);
        self.paint(tile, |pixel| {
            let zone = (zone(pixel.x), zone(pixel.y));
            (zone == (0, 0) || ways.into_iter().any(|way| way.delta() == zone)).then_some(ROUTE)
        });
    }
}
