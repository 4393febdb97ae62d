//! A rectangle of tiles, one byte each.

use super::{Direction, Directions, Pos, Region, Tile};

const TILE_BY_GLYPH: [Tile; 256] = {
    let mut tiles = [Tile::Wall; 256];
    let mut glyph = 0;
    while glyph < tiles.len() {
        if let Some(tile) = Tile::from_glyph(glyph as u8) {
            tiles[glyph] = tile;
        }
        glyph += 1;
    }
    tiles
};

/// Tiles are kept as their glyphs, so that a row can be read, written and compared in bulk.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid {
    width: usize,
    height: usize,
    glyphs: Vec<u8>,
}

impl Grid {
    /// The most tiles on a side.
    pub const MAX_SIDE: usize = 16_385;

    pub fn filled(width: usize, height: usize, tile: Tile) -> Self {
        Self { width, height, glyphs: vec![tile.glyph(); width * height] }
    }

    /// Takes whole rows of glyphs, in reading order.
    pub fn from_glyphs(width: usize, glyphs: Vec<u8>) -> Self {
        Self { width, height: glyphs.len() / width, glyphs }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn region(&self) -> Region {
        Region::sized(Pos::default(), self.width as i32, self.height as i32)
    }

    pub fn glyphs(&self) -> &[u8] {
        &self.glyphs
    }

    pub fn rows(&self) -> std::slice::ChunksExact<'_, u8> {
        self.glyphs.chunks_exact(self.width)
    }

    #[inline]
    pub fn row(&self, y: usize) -> &[u8] {
        &self.glyphs[y * self.width..][..self.width]
    }

    pub(super) fn row_mut(&mut self, y: usize) -> &mut [u8] {
        &mut self.glyphs[y * self.width..][..self.width]
    }

    pub(super) fn glyphs_mut(&mut self) -> &mut [u8] {
        &mut self.glyphs
    }

    #[inline]
    pub fn index(&self, pos: Pos) -> usize {
        pos.y as usize * self.width + pos.x as usize
    }

    #[inline]
    pub fn pos(&self, index: usize) -> Pos {
        let (index, width) = (index as u32, self.width as u32);
        Pos::new((index % width) as i32, (index / width) as i32)
    }

    /// Beyond the grid is wall.
    #[inline]
    pub fn tile(&self, pos: Pos) -> Tile {
        if (pos.x as usize) < self.width && (pos.y as usize) < self.height {
            TILE_BY_GLYPH[usize::from(self.glyphs[self.index(pos)])]
        } else {
            Tile::Wall
        }
    }

    #[inline]
    pub fn is_wall(&self, pos: Pos) -> bool {
        self.tile(pos) == Tile::Wall
    }

    pub fn set(&mut self, pos: Pos, tile: Tile) {
        let index = self.index(pos);
        self.glyphs[index] = tile.glyph();
    }

    /// How many tiles in a row beyond `pos` are the same as it.
    #[inline]
    pub fn run_beyond(&self, pos: Pos, way: Direction) -> usize {
        let (x, y, mut index) = (pos.x as usize, pos.y as usize, self.index(pos));
        let room = [y, self.height - 1 - y, x, self.width - 1 - x][way as usize];
        let (glyph, (dx, dy)) = (self.glyphs[index], way.delta());
        let is_same = |_: &usize| {
            index = index.wrapping_add_signed(dy as isize * self.width as isize + dx as isize);
            self.glyphs[index] == glyph
        };
        (0..room).take_while(is_same).count()
    }

    /// The sides of `pos` that have no wall.
    #[inline]
    pub fn openings(&self, pos: Pos) -> Directions {
        Directions::matching(|way: Direction| !self.is_wall(pos.toward(way)))
    }

    /// Whether the outermost tiles are wall, but for a way in and a way out.
    pub fn is_enclosed(&self) -> bool {
        self.region().rim().filter(|&pos| !self.is_wall(pos)).nth(2).is_none()
    }

    /// Whether every tile at even x and even y is wall.
    pub fn has_every_post(&self) -> bool {
        let is_walled = |row: &[u8]| {
            let (pairs, last) = row.as_chunks::<2>();
            let posts = pairs.iter().map(|pair| pair[0]).chain(last.iter().copied());
            posts.fold(true, |all, glyph| all & (glyph == Tile::Wall.glyph()))
        };
        self.rows().step_by(2).all(is_walled)
    }

    /// Every tile that is neither wall nor floor, in reading order.
    pub fn features(&self) -> impl Iterator<Item = (Pos, Tile)> {
        const BLOCK: usize = 64;
        let is_feature = |glyph: u8| (glyph != Tile::Wall.glyph()) & (glyph != Tile::Floor.glyph());
        self.glyphs
            .chunks(BLOCK)
            .enumerate()
            // A fold has no early exit, so the compiler tests a whole block at once.
            .filter(move |(_, block)| block.iter().fold(false, |any, &glyph| any | is_feature(glyph)))
            .flat_map(|(number, block)| (number * BLOCK..).zip(block))
            .filter(move |&(_, &glyph)| is_feature(glyph))
            .map(|(index, &glyph)| (self.pos(index), TILE_BY_GLYPH[usize::from(glyph)]))
    }

    /// How many tiles are not wall.
    pub fn open_tiles(&self) -> usize {
        let in_block =
            |block: &[u8]| block.iter().map(|&glyph| u8::from(glyph != Tile::Wall.glyph())).sum::<u8>();
        self.glyphs.chunks(128).map(|block| usize::from(in_block(block))).sum()
    }

    /// Turns the features that `is_unwanted` picks into floor.
    pub fn clear(&mut self, is_unwanted: impl Fn(Tile) -> bool) {
        let unwanted: Vec<_> = self.features().filter(|&(_, tile)| is_unwanted(tile)).collect();
        for (pos, _) in unwanted {
            self.set(pos, Tile::Floor);
        }
    }
}
