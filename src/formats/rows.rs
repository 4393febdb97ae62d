//! A level as it is read, row by row.

use super::{Flaw, Problem, ReadError, Reading, Spot, ends};
use crate::{
    maze::{Board, Grid, Pos, Tile},
    rules::{Level, LevelError, Marks},
};

#[derive(Default)]
pub struct Rows {
    glyphs: Vec<u8>,
    row_ends: Vec<usize>,
    start: Option<Pos>,
    minotaur: Option<Pos>,
    pub board: Board,
    pub fog: Option<u8>,
}

impl Rows {
    fn row_start(&self) -> usize {
        self.row_ends.last().copied().unwrap_or(0)
    }

    /// Where the next tile goes.
    pub fn next_pos(&self) -> Pos {
        Pos::new((self.glyphs.len() - self.row_start()) as i32, self.row_ends.len() as i32)
    }

    /// Adds tiles, as glyphs, to the present row.
    #[inline]
    pub fn extend(&mut self, glyphs: impl ExactSizeIterator<Item = u8>) -> Result<(), ReadError> {
        if self.glyphs.len() - self.row_start() + glyphs.len() > Grid::MAX_SIDE {
            return Err(ReadError::TooManyTiles);
        }
        if self.glyphs.spare_capacity_mut().len() < glyphs.len() {
            // Doubling without bound would ask for twice the largest grid.
            self.glyphs.reserve_exact(self.glyphs.len().min(32 << 20) + Grid::MAX_SIDE);
        }
        self.glyphs.extend(glyphs);
        Ok(())
    }

    #[inline]
    pub fn push(&mut self, tile: Tile) -> Result<(), ReadError> {
        self.extend([tile.glyph()].into_iter())
    }

    pub fn push_start(&mut self, spot: Spot) -> Result<(), ReadError> {
        if self.start.replace(self.next_pos()).is_some() {
            return Err(spot.flaw(Flaw::SecondStart));
        }
        self.push(Tile::Floor)
    }

    pub fn push_minotaur(&mut self, spot: Spot) -> Result<(), ReadError> {
        if self.minotaur.replace(self.next_pos()).is_some() {
            return Err(spot.flaw(Flaw::SecondMinotaur));
        }
        self.push(Tile::Floor)
    }

    pub fn end_row(&mut self) -> Result<(), ReadError> {
        self.row_ends.push(self.glyphs.len());
        if self.row_ends.len() > Grid::MAX_SIDE { Err(ReadError::TooManyTiles) } else { Ok(()) }
    }

    /// The width and the rows, with the short ones filled up.
    pub fn take_padded(&mut self, filler: u8) -> Result<(usize, Vec<u8>), ReadError> {
        let starts = std::iter::once(0).chain(self.row_ends.iter().copied());
        let rows: Vec<_> = starts.zip(&self.row_ends).map(|(start, &end)| start..end).collect();
        let width =
            rows.iter().map(|row| row.len()).max().filter(|&width| width > 0).ok_or(ReadError::NoMaze)?;
        let mut glyphs = std::mem::take(&mut self.glyphs);
        if glyphs.len() < width * rows.len() {
            glyphs.reserve_exact(width * rows.len() - glyphs.len());
            glyphs.resize(width * rows.len(), 0);
            for (y, row) in rows.into_iter().enumerate().rev() {
                glyphs.copy_within(row.clone(), y * width);
                glyphs[y * width + row.len()..(y + 1) * width].fill(filler);
            }
        }
        Ok((width, glyphs))
    }

    pub fn finish(self) -> Result<Reading, ReadError> {
        self.unsettled()?.settle()
    }

    pub fn unsettled(mut self) -> Result<Unsettled, ReadError> {
        let (width, glyphs) = self.take_padded(Tile::Floor.glyph())?;
        let mut grid = Grid::from_glyphs(width, glyphs);
        if self.board == Board::Cells {
            if let Some(at) = self.start.into_iter().chain(self.minotaur).find(|&at| !self.board.is_place(at))
            {
                return Err(LevelError::NotACell(at).into());
            }
            wall_in(&mut grid)?;
        }
        let marks = Marks { board: self.board, minotaur: self.minotaur, fog: self.fog, ..Marks::default() };
        Ok(Unsettled { grid, start: self.start, marks })
    }
}

/// A level that may still lack its ends.
pub struct Unsettled {
    pub grid: Grid,
    pub start: Option<Pos>,
    /// All but the start.
    pub marks: Marks,
}

impl Unsettled {
    pub fn settle(mut self) -> Result<Reading, ReadError> {
        let (start, inference) = ends::settle(&mut self.grid, self.start, self.marks)?;
        let level = Level::new(self.grid, Marks { start, ..self.marks })?;
        Ok(Reading { level, assumed: inference.into_iter().map(Into::into).collect() })
    }
}

/// Makes wall of the posts and the rim of a cell board, where no move leads. An error's spot is a tile.
fn wall_in(grid: &mut Grid) -> Result<(), ReadError> {
    let at = |pos: Pos| Spot { line: pos.y as usize, column: pos.x as usize };
    let inside = grid.region().grown(-1);
    if grid.width().is_multiple_of(2) || grid.height().is_multiple_of(2) || inside.area() == 0 {
        return Err(at(inside.end).flaw(Flaw::EvenBoard));
    }
    let posts = inside.tiles().filter(|pos| (pos.x | pos.y) & 1 == 0);
    for pos in grid.region().rim().chain(posts) {
        match grid.tile(pos) {
            Tile::Floor | Tile::Wall => grid.set(pos, Tile::Wall),
            tile => return Err(at(pos).error(Problem::Misplaced(tile))),
        }
    }
    Ok(())
}
