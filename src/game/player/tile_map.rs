//! A value for each tile that a ball has been near. A copy shares its blocks, so that handing millions of
//! tiles to another thread takes no frame.

use std::{collections::HashMap, sync::Arc};

use crate::{
    maze::{Pos, Region},
    rules::Level,
};

const SIDE: i32 = 64;
const AREA: usize = (SIDE * SIDE) as usize;

#[derive(Clone, Default)]
pub struct TileMap<T>(HashMap<Pos, Arc<[T; AREA]>>);

/// A tile's block, by its corner, and its place in it.
fn locate(pos: Pos) -> (Pos, usize) {
    let (x, y) = (pos.x.rem_euclid(SIDE), pos.y.rem_euclid(SIDE));
    (pos.offset(-x, -y), (y * SIDE + x) as usize)
}

impl<T: Copy + Default + PartialEq> TileMap<T> {
    pub fn get(&self, pos: Pos) -> T {
        let (corner, place) = locate(pos);
        self.0.get(&corner).map_or_else(T::default, |block| block[place])
    }

    pub fn get_mut(&mut self, pos: Pos) -> &mut T {
        let (corner, place) = locate(pos);
        &mut Arc::make_mut(self.0.entry(corner).or_insert_with(|| Arc::new([T::default(); AREA])))[place]
    }

    /// The tiles that have been given a value.
    pub fn all(&self) -> impl Iterator<Item = (Pos, T)> {
        self.0.iter().flat_map(|(&corner, block)| {
            let given = (0..).zip(&**block).filter(|(_, value)| **value != T::default());
            given.map(move |(place, &value)| (corner.offset(place % SIDE, place / SIDE), value))
        })
    }

    /// Those of [`Self::all`] that lie in `region` of the plane, found by the shorter search.
    pub fn within<'a>(&'a self, level: &'a Level, region: Region) -> Box<dyn Iterator<Item = (Pos, T)> + 'a> {
        // Passing over a tile costs far less than looking one up.
        if self.0.len() * AREA < 32 * region.area() {
            return Box::new(self.all().filter(move |&(pos, _)| region.contains(level.board().spot(pos))));
        }
        Box::new(
            level
                .tiles_in(region)
                .map(|pos| (pos, self.get(pos)))
                .filter(|(_, value)| *value != T::default()),
        )
    }
}

impl Extend<Pos> for TileMap<bool> {
    fn extend<I: IntoIterator<Item = Pos>>(&mut self, tiles: I) {
        tiles.into_iter().for_each(|pos| *self.get_mut(pos) = true);
    }
}
