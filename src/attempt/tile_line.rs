//! A line of tiles that can say quickly which of them lie in a region, however long it is.

use std::{collections::HashMap, ops::Range};

use crate::maze::{Board, Point, Pos, Region, SideSet};

/// Tiles are filed by blocks of 2^5 a side.
const BLOCK_SHIFT: i32 = 5;

#[derive(Clone, Debug, Default)]
pub struct TileLine {
    board: Board,
    tiles: Vec<Pos>,
    stretches: HashMap<Pos, Vec<Range<u32>>>,
}

fn block_of(pos: Pos) -> Pos {
    Pos::new(pos.x >> BLOCK_SHIFT, pos.y >> BLOCK_SHIFT)
}

impl TileLine {
    pub fn new(board: Board, tiles: Vec<Pos>) -> Self {
        let block_of = |pos| block_of(board.spot(pos));
        let mut stretches: HashMap<_, Vec<_>> = HashMap::new();
        let mut start = 0;
        for stretch in tiles.chunk_by(|a, b| block_of(*a) == block_of(*b)) {
            let end = start + stretch.len() as u32;
            stretches.entry(block_of(stretch[0])).or_default().push(start..end);
            start = end;
        }
        Self { board, tiles, stretches }
    }

    pub fn board(&self) -> Board {
        self.board
    }

    pub fn tiles(&self) -> &[Pos] {
        &self.tiles
    }

    /// Goes on to `pos` as a thread does: it winds back up if that is where it came from.
    pub fn unwind_to(&mut self, pos: Pos) {
        let (length, block_of) = (self.tiles.len(), |pos| block_of(self.board.spot(pos)));
        if length >= 2 && self.tiles[length - 2] == pos {
            let stretches = self.stretches.entry(block_of(self.tiles[length - 1])).or_default();
            if let Some(last) = stretches.pop().filter(|last| last.len() > 1) {
                stretches.push(last.start..last.end - 1);
            }
            self.tiles.pop();
        } else {
            let stretches = self.stretches.entry(block_of(pos)).or_default();
            let start =
                stretches.pop_if(|last| last.end as usize == length).map_or(length as u32, |last| last.start);
            stretches.push(start..length as u32 + 1);
            self.tiles.push(pos);
        }
    }

    /// The places in `part` of the tiles that lie in `region` of the plane.
    pub fn within(&self, region: Region, part: Range<usize>) -> impl Iterator<Item = usize> {
        let blocks = Region { start: block_of(region.start), end: block_of(region.end).offset(1, 1) };
        let stretches = blocks.tiles().filter_map(|block| self.stretches.get(&block)).flatten();
        stretches
            .flat_map(move |stretch| {
                part.start.max(stretch.start as usize)..part.end.min(stretch.end as usize)
            })
            .filter(move |&index| region.contains(self.board.spot(self.tiles[index])))
    }

    /// From the tile at `index` to the next, unless the line ends or jumps there.
    pub fn heading(&self, index: usize) -> Option<Point> {
        let (from, to) = (self.tiles[index], *self.tiles.get(index + 1)?);
        self.board.touch(from, to).then(|| self.board.centre(to) - self.board.centre(from))
    }

    /// The links by which the line, cut down to `part`, meets the tile at `index`.
    pub fn links(&self, index: usize, part: &Range<usize>) -> SideSet {
        self.board.links(
            self.tiles[index],
            &self.tiles[index.saturating_sub(1).max(part.start)..part.end.min(index + 2)],
        )
    }
}
