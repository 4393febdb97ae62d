//! Rows of bytes that may differ in length, kept within the limit on tiles.

use super::ReadError;
use crate::maze::{Grid, Pos};

#[derive(Default)]
pub struct Ragged {
    bytes: Vec<u8>,
    row_ends: Vec<usize>,
}

impl Ragged {
    fn row_start(&self) -> usize {
        self.row_ends.last().copied().unwrap_or(0)
    }

    /// Where the next tile goes.
    pub fn next_pos(&self) -> Pos {
        Pos::new((self.bytes.len() - self.row_start()) as i32, self.row_ends.len() as i32)
    }

    /// Adds tiles to the present row.
    #[inline]
    pub fn extend(&mut self, bytes: impl ExactSizeIterator<Item = u8>) -> Result<(), ReadError> {
        if self.bytes.len() - self.row_start() + bytes.len() > Grid::MAX_SIDE {
            return Err(ReadError::TooManyTiles);
        }
        if self.bytes.spare_capacity_mut().len() < bytes.len() {
            // Doubling without bound would ask for twice the largest grid.
            self.bytes.reserve_exact(self.bytes.len().min(32 << 20) + Grid::MAX_SIDE);
        }
        self.bytes.extend(bytes);
        Ok(())
    }

    pub fn end_row(&mut self) -> Result<(), ReadError> {
        self.row_ends.push(self.bytes.len());
        if self.row_ends.len() > Grid::MAX_SIDE { Err(ReadError::TooManyTiles) } else { Ok(()) }
    }

    /// The width and the rows, with the short ones filled up.
    pub fn padded(self, filler: u8) -> Result<(usize, Vec<u8>), ReadError> {
        let starts = std::iter::once(0).chain(self.row_ends.iter().copied());
        let rows: Vec<_> = starts.zip(&self.row_ends).map(|(start, &end)| start..end).collect();
        let width =
            rows.iter().map(|row| row.len()).max().filter(|&width| width > 0).ok_or(ReadError::NoMaze)?;
        let mut bytes = self.bytes;
        if bytes.len() < width * rows.len() {
            bytes.reserve_exact(width * rows.len() - bytes.len());
            bytes.resize(width * rows.len(), 0);
            for (y, row) in rows.into_iter().enumerate().rev() {
                bytes.copy_within(row.clone(), y * width);
                bytes[y * width + row.len()..(y + 1) * width].fill(filler);
            }
        }
        Ok((width, bytes))
    }
}
