//! The pixels of a maze of hexagons, triangles or rings.
//!
//! It may have millions of walls, far too many for an SVG renderer, so lines are inked here. Figures are rendered
//! a band at a time.

use std::io::{self, Write};

use super::{Sheet, art, svg};
use crate::maze::{Activity, Board, Point, Task};

const BAND_ROWS: usize = 256;
/// How far a figure can reach from its centre, in tiles.
const FIGURE_REACH: f64 = 2.0;

/// Where the picture lies in the plane.
#[derive(Clone, Copy)]
struct Frame {
    corner: Point,
    pixels_a_tile: Point,
    width: usize,
    height: usize,
}

/// Lines of one colour, as how much of each pixel they cover.
struct Ink {
    frame: Frame,
    cover: Vec<u8>,
}

/// Writes rows of red, green and blue.
pub fn write_pixels(
    sheet: &Sheet,
    [width, height]: [usize; 2],
    out: &mut dyn Write,
    task: &Task,
) -> io::Result<()> {
    let (level, board, [corner, most]) = (sheet.level, sheet.level.board(), svg::bounds(sheet.level));
    let pixels_a_tile = Point::new(width as f64 / (most.x - corner.x), height as f64 / (most.y - corner.y));
    let frame = Frame { corner, pixels_a_tile, width, height };
    let cells = board.places(level.grid());
    let cell_count = cells.clone().count();
    // Inking and writing take about as long as each other.
    task.begin(Activity::Drawing, 2 * cell_count);

    let [mut walls, mut route] = [(); 2].map(|()| Ink { frame, cover: vec![0; width * height] });
    for (inked, cell) in cells.enumerate() {
        level.walls_of(cell).for_each(|side| walls.draw(board, board.wall(side), svg::WALL_WIDTH));
        task.tick(inked).map_err(io::Error::other)?;
    }
    for pair in sheet.route.array_windows().filter(|&&[from, to]| board.touch(from, to)) {
        route.draw(board, pair.map(|pos| board.centre(pos)), svg::ROUTE_WIDTH);
    }

    let mut figures: Vec<_> = sheet.figures().map(|figure| (board.centre(figure.0).y, figure)).collect();
    figures.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut band: Vec<[u8; 3]> = Vec::new();
    for top in (0..height).step_by(BAND_ROWS) {
        let bottom = height.min(top + BAND_ROWS);
        let pixels = top * width..bottom * width;
        band.clear();
        band.extend(walls.cover[pixels.clone()].iter().map(|&cover| [u8::MAX - cover; 3]));
        lay_over(&mut band, route.cover[pixels].iter().map(|&cover| (svg::ROUTE_COLOUR, cover)));

        let [from, to] = [top, bottom].map(|row| corner.y + row as f64 / pixels_a_tile.y);
        let [first, end] =
            [from - FIGURE_REACH, to + FIGURE_REACH].map(|y| figures.partition_point(|figure| figure.0 < y));
        if first < end {
            let view = [Point::new(corner.x, from), Point::new(most.x, to)];
            let drawing = svg::figures_alone(board, figures[first..end].iter().map(|figure| figure.1), view)?;
            lay_drawing_over(&mut band, &drawing, width);
        }
        out.write_all(band.as_flattened())?;
        task.report(cell_count + cell_count * bottom / height).map_err(io::Error::other)?;
    }
    Ok(())
}

/// Renders an SVG document over rows of pixels, which it fills.
pub fn lay_drawing_over(pixels: &mut [[u8; 3]], svg: &str, width: usize) {
    let drawn = art::rasterise(svg, width as u32, (pixels.len() / width) as u32);
    lay_over(
        pixels,
        drawn.as_chunks().0.iter().map(|&[red, green, blue, alpha]| ([red, green, blue], alpha)),
    );
}

fn lay_over(pixels: &mut [[u8; 3]], layer: impl Iterator<Item = ([u8; 3], u8)>) {
    for (pixel, (colour, cover)) in pixels.iter_mut().zip(layer).filter(|(_, (_, cover))| *cover > 0) {
        for (below, above) in pixel.iter_mut().zip(colour) {
            *below =
                (i32::from(*below) + (i32::from(above) - i32::from(*below)) * i32::from(cover) / 255) as u8;
        }
    }
}

impl Ink {
    /// A line with round ends, which curves if it runs round a ring. Its width is in tiles.
    fn draw(&mut self, board: Board, [from, to]: [Point; 2], width: f64) {
        let Frame { corner, pixels_a_tile: scale, .. } = self.frame;
        let in_pixels = |point: Point| [(point.x - corner.x) * scale.x, (point.y - corner.y) * scale.y];
        // Whole numbers are then the middles of pixels.
        let points = board.line(from, to, 0.01).map(|point| in_pixels(point).map(|along| along as f32 - 0.5));
        points.reduce(|from, to| {
            self.draw_straight(from, to, (width * scale.x) as f32 / 2.0 + 0.5);
            to
        });
    }

    /// Cover falls to nothing over the last pixel of `reach`.
    fn draw_straight(&mut self, [x0, y0]: [f32; 2], [x1, y1]: [f32; 2], reach: f32) {
        let Frame { width, height, .. } = self.frame;
        let near = |a: f32, b: f32, end: usize| {
            end.min((a.min(b) - reach + 1.0) as usize)..end.min((a.max(b) + reach + 1.0) as usize)
        };
        let (columns, dx, dy) = (near(x0, x1, width), x1 - x0, y1 - y0);
        let per_square_length = 1.0 / (dx * dx + dy * dy).max(f32::EPSILON);
        for row in near(y0, y1, height) {
            for (column, cover) in
                (columns.start as i32..).zip(&mut self.cover[row * width..][columns.clone()])
            {
                let (x, y) = (column as f32 - x0, row as f32 - y0);
                let along = ((x * dx + y * dy) * per_square_length).clamp(0.0, 1.0);
                let distance = ((x - along * dx).powi(2) + (y - along * dy).powi(2)).sqrt();
                *cover = (*cover).max((255.0 * (reach - distance)) as u8);
            }
        }
    }
}
