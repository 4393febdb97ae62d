//! A line of tiles that can say quickly which of them lie in a region, however long it is.

use std::{ops::Range, sync::Arc};

use super::TileList;
use crate::maze::{Board, Point, Pos, Region, SideSet};

#[derive(Clone, Debug, Default)]
pub struct TileLine {
    tiles: Arc<TileList>,
}

impl TileLine {
    pub fn new(board: Board, tiles: Vec<Pos>) -> Self {
        Self { tiles: Arc::new(TileList::new(board, tiles, false)) }
    }

    /// [`Self::new`], but quicker, for a line with no jump.
    pub(super) fn unbroken(board: Board, tiles: Vec<Pos>) -> Self {
        Self { tiles: Arc::new(TileList::new(board, tiles, true)) }
    }

    /// `head`, and then this line from the place `from` on. The time that it takes goes by the head alone.
    pub fn after(&self, head: Vec<Pos>, from: usize) -> Self {
        Self { tiles: Arc::new(self.tiles.after(head, from)) }
    }

    pub fn board(&self) -> Board {
        self.tiles.board
    }

    pub fn tiles(&self) -> &TileList {
        &self.tiles
    }

    /// Goes on to `pos` as a thread does: it winds back up if that is where it came from.
    pub fn unwind_to(&mut self, pos: Pos) {
        let tiles = Arc::make_mut(&mut self.tiles);
        if tiles.len() >= 2 && tiles[tiles.len() - 2] == pos { tiles.pop() } else { tiles.push(pos) }
    }

    /// The places in `part` of the tiles that lie in `region` of the plane.
    pub fn within(&self, region: Region, part: Range<usize>) -> impl Iterator<Item = usize> {
        self.tiles.within(region, part)
    }

    /// From the tile at `index` to the next, unless the line ends or jumps there.
    pub fn heading(&self, index: usize) -> Option<Point> {
        let (board, from, to) = (self.board(), self.tiles[index], *self.tiles.get(index + 1)?);
        board.touch(from, to).then(|| board.centre(to) - board.centre(from))
    }

    /// The links by which the line, cut down to `part`, meets the tile at `index`.
    pub fn links(&self, index: usize, part: &Range<usize>) -> SideSet {
        let beside = [index.saturating_sub(1).max(part.start), (index + 1).min(part.end - 1)];
        self.board().links(self.tiles[index], &beside.map(|index| self.tiles[index]))
    }
}
