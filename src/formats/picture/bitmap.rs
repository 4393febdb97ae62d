//! A picture as dark and light pixels, in little memory.

use image::{GrayImage, Luma};

use crate::{
    formats::{png_write, svg},
    maze::{Board, Point, Side, Tile},
    rules::Level,
};

/// One bit a pixel. Each run of identical rows is kept once.
pub struct Bitmap {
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

impl Bitmap {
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
        if png_write::has_thin_walls(level, true) {
            let [least, most] = svg::bounds(level);
            let is_dark = |at: Point| {
                let (x, y) = ((at.x - least.x) / (most.x - least.x), (at.y - least.y) / (most.y - least.y));
                rows[(y * rows.len() as f64) as usize].is_dark((x * self.width as f64) as usize)
            };
            let mut sides =
                board.places(grid).filter(|&cell| !grid.is_wall(cell)).flat_map(|cell| board.sides(cell));
            let agrees = |side: Side| {
                is_dark(board.centre(side.doorway))
                    == (grid.is_wall(side.doorway) || grid.is_wall(side.beyond))
            };
            // A tile board is drawn either way.
            if board != Board::Tiles {
                return sides.all(agrees);
            } else if grid.region().tiles().all(|pos| is_dark(pos.into()) == grid.is_wall(pos)) {
                return true;
            }
        }
        let middle = |tile: usize, tiles: usize, pixels: usize| (2 * tile + 1) * pixels / (2 * tiles);
        let columns: Vec<usize> = (0..grid.width()).map(|x| middle(x, grid.width(), self.width)).collect();
        grid.rows().enumerate().all(|(y, tiles)| {
            let row = rows[middle(y, grid.height(), rows.len())];
            tiles.iter().zip(&columns).all(|(&glyph, &x)| row.is_dark(x) == (glyph == Tile::Wall.glyph()))
        })
    }

    /// The middle pixel of every square of this side.
    pub fn to_grey(&self, side: usize) -> GrayImage {
        let rows: Vec<&Run> = self.rows().skip(side / 2).step_by(side).collect();
        let width = (side / 2..self.width).step_by(side).len();
        let grey =
            |x: u32, y: u32| Luma([u8::from(!rows[y as usize].is_dark(x as usize * side + side / 2)) * 255]);
        GrayImage::from_fn(width as u32, rows.len() as u32, grey)
    }
}
