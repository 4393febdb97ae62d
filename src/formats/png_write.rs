//! Writes a PNG, with the level's text in a chunk so that it reads back whole.

use std::{
    collections::HashMap,
    io::{self, BufWriter, Write},
};

use flate2::write::ZlibEncoder;

use super::{
    Sheet,
    art::{self, Figure},
    shape_picture, svg, text,
};
use crate::{
    maze::{Activity, Board, Directions, Grid, Pos, Task, Tile},
    rules::Level,
};

pub const LEVEL_KEYWORD: &str = "Clew level";

/// The palette starts with shades from paper to ink. Only walls are dark, so the pixels alone give the maze.
const SHADES: u8 = 16;
const WALL: u8 = SHADES;
const ROUTE: u8 = SHADES + 1;
/// Below this many pixels a tile, figures are left to the chunk.
const SMALLEST_FIGURE: usize = 5;

const MOST_SHAPE_PIXELS: f64 = 120e6;
/// A square board with a longer side is drawn tile by tile, which works at any size.
const MOST_THIN_WALLED_TILES: usize = 401;

pub fn write(sheet: &Sheet, out: &mut dyn Write, task: &Task) -> io::Result<()> {
    let grid = sheet.level.grid();
    let side = (2048 / grid.width().max(grid.height())).clamp(1, 24);
    let mut encoder = png::Encoder::new(out, (grid.width() * side) as u32, (grid.height() * side) as u32);
    let shades = (0..SHADES).flat_map(|shade| [255 - 8 * shade; 3]);
    encoder.set_palette(shades.chain([0, 0, 0]).chain([255, 110, 90]).collect::<Vec<u8>>());
    encoder.set_color(png::ColorType::Indexed);

    encoder.set_deflate_compression(png::DeflateCompression::Level(if side > 1 { 6 } else { 1 }));
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = with_level_chunk(encoder, sheet, task)?;
    let mut pixels = writer.stream_writer_with_size(1 << 16)?;

    let mut route = vec![Vec::new(); grid.height()];
    for pair in sheet.route.windows(2) {
        for (from, to) in [(pair[0], pair[1]), (pair[1], pair[0])] {
            route[from.y as usize]
                .extend(from.direction_to(to).map(|way| (from.x as u16, Directions::only(way))));
        }
    }
    let mut figures = vec![Vec::new(); grid.height()];
    for (pos, (figure, _)) in sheet.figures().filter(|_| side >= SMALLEST_FIGURE) {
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

fn with_level_chunk<W: Write>(
    encoder: png::Encoder<W>,
    sheet: &Sheet,
    task: &Task,
) -> io::Result<png::Writer<W>> {
    // The text is packed as it is written, so that the largest level is never held twice.
    let packer = ZlibEncoder::new(format!("{LEVEL_KEYWORD}\0\0").into_bytes(), flate2::Compression::fast());
    // JSON comes a few bytes at a time, and each write to the packer is slow.
    let mut chunk = BufWriter::with_capacity(1 << 16, packer);
    text::write(sheet.level, &[], &mut chunk, task)?;
    let mut writer = encoder.write_header()?;
    writer.write_chunk(png::chunk::zTXt, &chunk.into_inner()?.finish()?)?;
    Ok(writer)
}

/// Whether its picture is drawn as on the printed sheet, by [`write_shape`], and not tile by tile.
pub fn has_thin_walls(level: &Level, is_sheet: bool) -> bool {
    match level.board() {
        Board::Tiles if !is_sheet => false,
        Board::Tiles | Board::Cells => {
            level.grid().width().max(level.grid().height()) <= MOST_THIN_WALLED_TILES
        }
        _ => true,
    }
}

pub fn write_shape(sheet: &Sheet, out: &mut dyn Write, task: &Task) -> io::Result<()> {
    let [least, most] = svg::bounds(sheet.level);
    let size = most - least;
    // With fewer pixels to a tile, a wall would be too faint to read back.
    let size = size * (2048.0 / size.x.max(size.y)).clamp(5.0, 32.0);
    if size.x.max(size.y) > Grid::MAX_SIDE as f64 || size.x * size.y > MOST_SHAPE_PIXELS {
        return Err(io::Error::new(
            io::ErrorKind::FileTooLarge,
            "the maze is too large for a PNG; choose svg or json",
        ));
    }
    let (width, height) = (size.x as usize, size.y as usize);
    let mut encoder = png::Encoder::new(out, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    encoder.set_filter(png::Filter::Up);
    let mut writer = with_level_chunk(encoder, sheet, task)?;
    let mut pixels = writer.stream_writer_with_size(1 << 16)?;
    if sheet.level.board().is_square() {
        let mut paper = vec![[u8::MAX; 3]; width * height];
        shape_picture::lay_drawing_over(&mut paper, &svg::drawing(sheet, svg::PALE_FIGURES, task)?, width);
        pixels.write_all(paper.as_flattened())?;
    } else {
        shape_picture::write_pixels(sheet, [width, height], &mut pixels, task)?;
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
