//! A long list of tiles, filed by where they lie, whose beginning can be replaced without copying the rest.

use std::{
    ops::{Index, Range},
    sync::Arc,
};

use rustc_hash::FxHashMap;

use crate::maze::{Board, Pos, Region};

/// Tiles are filed by blocks of 2^5 a side.
const BLOCK_SHIFT: i32 = 5;
/// An unbroken list is filed in runs of this many tiles, each by its middle one. Tiles that touch are less than
/// two apart, so none lies as far as this from its block.
const RUN: usize = 16;
/// A new beginning copies this many tiles at most. More are shared, which makes the chain a link longer.
const MOST_COPIED: usize = 4096;

#[derive(Clone, Debug, Default)]
pub struct TileList {
    pub(super) board: Board,
    is_unbroken: bool,
    own: Vec<Pos>,
    /// The stretches of `own` that are filed under each block.
    stretches: FxHashMap<Pos, Vec<Range<u32>>>,
    /// What follows: another list, from this place among its own tiles.
    rest: Option<(Arc<Self>, usize)>,
    len: usize,
}

/// A list of the chain, which lends its own tiles from `first` on. They stand in the whole from `start` on.
struct Link<'a> {
    list: &'a TileList,
    first: usize,
    start: usize,
}

fn block_of(spot: Pos) -> Pos {
    Pos::new(spot.x >> BLOCK_SHIFT, spot.y >> BLOCK_SHIFT)
}

impl TileList {
    /// `is_unbroken` says that each tile touches the next.
    pub(super) fn new(board: Board, own: Vec<Pos>, is_unbroken: bool) -> Self {
        let run = if is_unbroken { RUN } else { 1 };
        let mut blocks = own.chunks(run).map(|run| block_of(board.spot(run[run.len() / 2]))).peekable();
        let (mut stretches, mut start) = (FxHashMap::<_, Vec<_>>::default(), 0);
        while let Some(block) = blocks.next() {
            let runs = 1 + std::iter::from_fn(|| blocks.next_if_eq(&block)).count();
            let end = own.len().min(start + runs * run);
            stretches.entry(block).or_default().push(start as u32..end as u32);
            start = end;
        }
        Self { board, is_unbroken, len: own.len(), own, stretches, rest: None }
    }

    /// `head`, and then this list's tiles from the place `from` on.
    pub(super) fn after(self: &Arc<Self>, mut head: Vec<Pos>, from: usize) -> Self {
        let len = head.len() + self.len - from;
        let rest = match (from.checked_sub(self.own.len()), &self.rest) {
            (Some(past), Some((rest, first))) => return rest.after(head, first + past),
            _ if self.own.len() - from > MOST_COPIED => Some((self.clone(), from)),
            _ => {
                head.extend(&self.own[from..]);
                self.rest.clone()
            }
        };
        Self { rest, len, ..Self::new(self.board, head, self.is_unbroken) }
    }

    /// Adds to the end of a list that shares nothing.
    pub(super) fn push(&mut self, pos: Pos) {
        let (stretches, end) =
            (self.stretches.entry(block_of(self.board.spot(pos))).or_default(), self.len as u32);
        let start = stretches.pop_if(|last| last.end == end).map_or(end, |last| last.start);
        stretches.push(start..end + 1);
        self.own.push(pos);
        self.len += 1;
    }

    /// The reverse of [`Self::push`].
    pub(super) fn pop(&mut self) {
        let Some(pos) = self.own.pop() else { return };
        let stretches = self.stretches.entry(block_of(self.board.spot(pos))).or_default();
        if let Some(last) = stretches.pop().filter(|last| last.len() > 1) {
            stretches.push(last.start..last.end - 1);
        }
        self.len -= 1;
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    #[inline]
    pub fn get(&self, index: usize) -> Option<&Pos> {
        self.links().find_map(|link| link.list.own.get(link.first + index - link.start))
    }

    pub fn last(&self) -> Option<&Pos> {
        self.get(self.len.checked_sub(1)?)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Pos> {
        self.links().flat_map(|link| &link.list.own[link.first..])
    }

    pub(super) fn position(&self, pos: Pos) -> Option<usize> {
        let spot = Region::sized(self.board.spot(pos), 1, 1);
        self.near(spot, 0..self.len).find(|&(_, tile)| tile == pos).map(|(index, _)| index)
    }

    /// The places in `part` of the tiles that lie in `region` of the plane.
    pub(super) fn within(&self, region: Region, part: Range<usize>) -> impl Iterator<Item = usize> {
        let near = self.near(region, part);
        near.filter(move |&(_, pos)| region.contains(self.board.spot(pos))).map(|(index, _)| index)
    }

    /// Those tiles of `part` that may lie in `region`, with their places.
    fn near(&self, region: Region, part: Range<usize>) -> impl Iterator<Item = (usize, Pos)> {
        let region = region.grown(if self.is_unbroken { RUN as i32 } else { 0 });
        let blocks = Region { start: block_of(region.start), end: block_of(region.end).offset(1, 1) };
        self.links().flat_map(move |Link { list, first, start }| {
            let [least, most] = [part.start, part.end].map(|index| first + index.saturating_sub(start));
            let stretches = blocks.tiles().filter_map(|block| list.stretches.get(&block)).flatten();
            stretches
                .flat_map(move |stretch| least.max(stretch.start as usize)..most.min(stretch.end as usize))
                .map(move |index| (start + index - first, list.own[index]))
        })
    }

    #[inline]
    fn links(&self) -> impl Iterator<Item = Link<'_>> {
        std::iter::successors(Some(Link { list: self, first: 0, start: 0 }), |link| {
            let (list, first) = link.list.rest.as_ref()?;
            Some(Link { list, first: *first, start: link.start + link.list.own.len() - link.first })
        })
    }
}

impl Index<usize> for TileList {
    type Output = Pos;

    #[inline]
    fn index(&self, index: usize) -> &Pos {
        self.get(index).expect("the list is that long")
    }
}
