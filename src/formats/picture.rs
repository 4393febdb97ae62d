//! A picture as dark and light pixels, and the tiles that they draw.

use super::{ReadError, rows::Rows, svg};
use crate::{
    maze::{Point, Tile},
    rules::Level,
};

/// One bit a pixel. Each run of identical rows is kept once.
pub struct Picture {
    width: usize,
    runs: Vec<Run>,
}

struct Run {
    dark: Vec<u8>,
    rows: usize,
}

impl Run {
    fn is_dark(&self, x: usize) -> bool {
        self.dark[x / 8] >> (x % 8) & 1 == 1
    }
}

/// A run of identical rows or columns.
#[derive(Clone, Copy)]
struct Band {
    start: usize,
    pixels: usize,
    is_blank: bool,
}

impl Picture {
    pub fn new(width: usize) -> Self {
        Self { width, runs: Vec::new() }
    }

    pub fn push_row(&mut self, is_dark: &[bool]) {
        let pack = |pixels: &[bool]| pixels.iter().rev().fold(0, |bits, &dark| bits << 1 | u8::from(dark));
        let dark: Vec<u8> = is_dark.chunks(8).map(pack).collect();
        match self.runs.last_mut() {
            Some(run) if run.dark == dark => run.rows += 1,
            _ => self.runs.push(Run { dark, rows: 1 }),
        }
    }

    fn rows(&self) -> impl Iterator<Item = &Run> {
        self.runs.iter().flat_map(|run| std::iter::repeat_n(run, run.rows))
    }

    /// Whether the middle of each tile or doorway is dark exactly where `level` has a wall.
    pub fn shows(&self, level: &Level) -> bool {
        let (board, grid, rows) = (level.board(), level.grid(), self.rows().collect::<Vec<_>>());
        if super::png_write::has_thin_walls(level) {
            let [least, most] = svg::bounds(level);
            let is_dark = |at: Point| {
                let (x, y) = ((at.x - least.x) / (most.x - least.x), (at.y - least.y) / (most.y - least.y));
                rows[(y * rows.len() as f64) as usize].is_dark((x * self.width as f64) as usize)
            };
            let mut sides =
                board.places(grid).filter(|&cell| !grid.is_wall(cell)).flat_map(|cell| board.sides(cell));
            return sides.all(|side| {
                is_dark(board.centre(side.doorway))
                    == (grid.is_wall(side.doorway) || grid.is_wall(side.beyond))
            });
        }
        let middle = |tile: usize, tiles: usize, pixels: usize| (2 * tile + 1) * pixels / (2 * tiles);
        let columns: Vec<usize> = (0..grid.width()).map(|x| middle(x, grid.width(), self.width)).collect();
        grid.rows().enumerate().all(|(y, tiles)| {
            let row = rows[middle(y, grid.height(), rows.len())];
            tiles.iter().zip(&columns).all(|(&glyph, &x)| row.is_dark(x) == (glyph == Tile::Wall.glyph()))
        })
    }

    pub fn into_level(self, tile_pixels: Option<usize>) -> Result<Level, ReadError> {
        let rows: Vec<&Run> = self.rows().collect();
        let every =
            |pixels: usize| [self.width, rows.len()].map(|side| (pixels / 2..side).step_by(pixels).collect());
        let [xs, ys]: [Vec<usize>; 2] =
            tile_pixels.map(every).or_else(|| self.alternating_bands()).unwrap_or_else(|| every(1));
        let mut maze = Rows::default();
        for y in ys {
            maze.extend(xs.iter().map(|&x| Tile::wall_or_floor(rows[y].is_dark(x))))?;
            maze.end_row()?;
        }
        maze.finish().map(|reading| reading.level)
    }

    /// A pixel of each column and row of tiles, if the bands alternate between two widths.
    fn alternating_bands(&self) -> Option<[Vec<usize>; 2]> {
        let bands = [self.column_bands(), self.row_bands()];
        let bands = bands.each_ref().map(|bands| {
            let inside = &bands[usize::from(bands[0].is_blank)..];
            &inside[..inside.len() - usize::from(inside.last().is_some_and(|band| band.is_blank))]
        });
        let widths = [bands[0].first()?.pixels, bands[0].get(1)?.pixels];
        let alternates = |bands: &&[Band]| {
            bands.len() >= 3
                && bands.iter().zip(widths.iter().cycle()).all(|(band, &width)| band.pixels == width)
        };
        bands.iter().all(alternates).then(|| bands.map(|bands| bands.iter().map(|band| band.start).collect()))
    }

    fn row_bands(&self) -> Vec<Band> {
        let band = |start: &mut usize, run: &Run| {
            *start += run.rows;
            Some(Band {
                start: *start - run.rows,
                pixels: run.rows,
                is_blank: run.dark.iter().all(|&bits| bits == 0),
            })
        };
        self.runs.iter().scan(0, band).collect()
    }

    fn column_bands(&self) -> Vec<Band> {
        let none = || Run { dark: vec![0; self.width.div_ceil(8)], rows: 1 };
        let (mut differs_from_left, mut has_dark) = (none(), none());
        for run in &self.runs {
            let mut carry = 0;
            for ((differs, any), &bits) in
                differs_from_left.dark.iter_mut().zip(&mut has_dark.dark).zip(&run.dark)
            {
                *differs |= bits ^ (bits << 1 | carry);
                *any |= bits;
                carry = bits >> 7;
            }
        }
        let starts = (0..self.width).filter(|&x| x == 0 || differs_from_left.is_dark(x));
        let edges: Vec<usize> = starts.chain([self.width]).collect();
        let band = |edge: &[usize]| Band {
            start: edge[0],
            pixels: edge[1] - edge[0],
            is_blank: !has_dark.is_dark(edge[0]),
        };
        edges.windows(2).map(band).collect()
    }
}
