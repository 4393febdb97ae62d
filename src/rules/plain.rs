//! The table of plain moves, which spares the search most calls to `step`.
//!
//! A plain move goes one tile from floor to floor and changes nothing else. The table holds no rule:
//! `step` is asked what floor and walls do, and the answer is applied to whole rows at once.

use super::{Level, Marks, Move, State, step};
use crate::maze::{Direction, Directions, Grid, Pos, Tile};

/// The bits of an entry that hold its plain [`Directions`].
pub const WAYS: u8 = 0b1111;
/// Set where every other move is refused, so `step` need not be asked. An entry of zero asks it always.
pub const COMPLETE: u8 = 1 << 4;

/// Appends one entry for each tile of the level.
pub fn append_table(level: &Level, table: &mut Vec<u8>) {
    let grid = level.grid();
    if !floor_and_walls_are_plain(level) {
        return table.resize(table.len() + grid.glyphs().len(), 0);
    }
    let (floor, wall, width) = (Tile::Floor.glyph(), Tile::Wall.glyph(), grid.width());
    let beyond = vec![wall; width];
    let mut padded = vec![wall; width + 2];
    let row_at = |y: usize| grid.rows().nth(y).unwrap_or(&beyond);
    for (y, row) in grid.rows().enumerate() {
        padded[1..=width].copy_from_slice(row);
        let (up, down) = (&row_at(y.wrapping_sub(1))[..width], &row_at(y + 1)[..width]);
        let (left, right, row) = (&padded[..width], &padded[2..][..width], &row[..width]);
        let first = table.len();
        table.resize(first + width, 0);
        let entries = &mut table[first..][..width];
        for x in 0..width {
            let beside = [up[x], down[x], left[x], right[x]];
            let ways = Directions::matching(|way| beside[way as usize] == floor).0;
            let walls = Directions::matching(|way| beside[way as usize] == wall).0;
            let entry = ways | if ways | walls == WAYS { COMPLETE } else { 0 };
            entries[x] = if row[x] == floor { entry } else { 0 };
        }
    }
}

/// Tries every move from floor, once among floor and once among walls.
fn floor_and_walls_are_plain(level: &Level) -> bool {
    let middle = Pos::new(1, 1);
    [Tile::Floor, Tile::Wall].into_iter().all(|around| {
        let mut grid = Grid::filled(3, 3, around);
        grid.set(middle, Tile::Floor);
        grid.set(Pos::new(2, 2), Tile::Exit);
        let marks =
            Marks { start: middle, minotaur: level.marks().minotaur.and(Some(Pos::default())), fog: None };
        Level::new(grid, marks).is_ok_and(|trial| {
            let from = trial.start();
            let plain = |way: Direction| State { at: middle.toward(way), ..from };
            Move::ALL.into_iter().all(|made| {
                let expected = made.direction().filter(|_| around == Tile::Floor).map(plain);
                step(&trial, from, made).map(|step| step.state) == expected
            })
        })
    })
}
