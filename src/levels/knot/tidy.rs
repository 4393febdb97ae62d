//! Finds the pieces of a board that do nothing, and takes away those that it may.

use super::{judge::Judge, tangle::Tangle};
use crate::{
    maze::{Pos, Tile},
    rules::Marks,
};

/// The board with floor in place of the piece at `pos`, and of its twin if it is a portal.
fn without(tangle: &Tangle, pos: Pos) -> Tangle {
    let (mut bare, piece) = (tangle.clone(), tangle.grid.tile(pos));
    bare.grid.set(pos, Tile::Floor);
    bare.grid.clear(|tile| tile == piece && matches!(tile, Tile::Portal(_)));
    bare
}

fn par(tangle: &Tangle, judge: &mut Judge) -> Option<u32> {
    judge.par(&tangle.level()?)
}

fn pieces(tangle: &Tangle, test: impl Fn(Tile) -> bool) -> Vec<Pos> {
    tangle.grid.features().filter(|&(_, tile)| test(tile)).map(|(pos, _)| pos).collect()
}

/// Takes away every switch and shutter that leaves par as it was. Switches give way to `ground`.
pub fn tidy(tangle: &mut Tangle, ground: Tile, judge: &mut Judge) {
    let whole = par(tangle, judge);
    let mut has_shrunk = whole.is_some();
    while std::mem::take(&mut has_shrunk) {
        for pos in pieces(tangle, |tile| matches!(tile, Tile::Switch | Tile::Shutter(_))) {
            let (mut bare, is_switch) = (without(tangle, pos), tangle.grid.tile(pos) == Tile::Switch);
            bare.grid.set(pos, if is_switch { ground } else { Tile::Floor });
            // The last switch stays, even if idle, so that the climb can give it work.
            if bare.count(|tile| tile == Tile::Switch) > 0 && par(&bare, judge) == whole {
                (*tangle, has_shrunk) = (bare, true);
            }
        }
    }
}

/// How many pieces leave par as it is when taken away, counting the Minotaur and all the ice as one each.
pub fn idle_pieces(tangle: &Tangle, judge: &mut Judge) -> usize {
    let whole = par(tangle, judge);
    let each = pieces(tangle, |tile| !matches!(tile, Tile::Exit | Tile::Ice));
    let alone = tangle
        .marks
        .minotaur
        .map(|_| Tangle { marks: Marks { minotaur: None, ..tangle.marks }, ..tangle.clone() });
    let mut thawed = tangle.clone();
    thawed.grid.clear(|tile| tile == Tile::Ice);
    let thawed = (thawed.grid != tangle.grid).then_some(thawed);
    let bare = each.into_iter().map(|pos| without(tangle, pos)).chain(alone).chain(thawed);
    bare.filter(|bare| par(bare, judge) == whole).count()
}
