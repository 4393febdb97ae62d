//! A level while it is being read: first its rows, then its ends.

use super::{Flaw, Problem, ReadError, Reading, Spot, ends, ragged::Ragged};
use crate::{
    maze::{Board, Grid, Pos, Tile},
    rules::{Level, LevelError, Marks},
};

#[derive(Default)]
pub struct Draft {
    pub glyphs: Ragged,
    start: Option<Pos>,
    minotaur: Option<Pos>,
    pub board: Board,
    pub fog: Option<u8>,
}

impl Draft {
    #[inline]
    pub fn push(&mut self, tile: Tile) -> Result<(), ReadError> {
        self.glyphs.extend([tile.glyph()].into_iter())
    }

    pub fn push_start(&mut self, spot: Spot) -> Result<(), ReadError> {
        if self.start.replace(self.glyphs.next_pos()).is_some() {
            return Err(spot.flaw(Flaw::SecondStart));
        }
        self.push(Tile::Floor)
    }

    pub fn push_minotaur(&mut self, spot: Spot) -> Result<(), ReadError> {
        if self.minotaur.replace(self.glyphs.next_pos()).is_some() {
            return Err(spot.flaw(Flaw::SecondMinotaur));
        }
        self.push(Tile::Floor)
    }

    pub fn finish(self) -> Result<Reading, ReadError> {
        self.unsettled()?.settle()
    }

    pub fn unsettled(self) -> Result<Unsettled, ReadError> {
        let (width, glyphs) = self.glyphs.padded(Tile::Floor.glyph())?;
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
