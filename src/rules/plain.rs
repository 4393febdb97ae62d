//! The table of plain moves, which spares the search most calls to `step`.
//!
//! A plain move goes one place from floor to floor and changes nothing else. The table holds no rule:
//! `step` is asked what floor and walls do, and the answer is applied to whole rows at once.

use std::sync::LazyLock;

use super::{Level, Marks, Move, State, step};
use crate::maze::{Board, Direction, Directions, Grid, Pos, Stride, Tile};

/// The bits of an entry that hold its plain [`Directions`].
pub const WAYS: u8 = 0b1111;
/// Set where every other move is refused, so `step` need not be asked. An entry of zero asks it always.
pub const COMPLETE: u8 = 1 << 4;

/// Appends one entry for each place of the level, as if it had no Minotaur.
pub fn append_table(level: &Level, table: &mut Vec<u8>) {
    static FLOOR_AND_WALLS_ARE_PLAIN: LazyLock<bool> = LazyLock::new(floor_and_walls_are_plain);
    let (grid, (columns, rows)) = (level.grid(), level.board().span(level.grid()));
    let first = table.len();
    table.resize(first + columns * rows, 0);
    match level.board() {
        Board::Tiles if *FLOOR_AND_WALLS_ARE_PLAIN => fill_for_tiles(grid, &mut table[first..]),
        Board::Cells if *FLOOR_AND_WALLS_ARE_PLAIN => fill_for_cells(grid, &mut table[first..]),
        _ => {}
    }
}

const FLOOR: u8 = Tile::Floor.glyph();
const WALL: u8 = Tile::Wall.glyph();

#[inline(always)]
fn entry(own: u8, is_floor: impl Fn(usize) -> bool, is_wall: impl Fn(usize) -> bool) -> u8 {
    let ways = Directions::matching(|way| is_floor(way as usize)).0;
    let walls = Directions::matching(|way| is_wall(way as usize)).0;
    let entry = ways | if ways | walls == WAYS { COMPLETE } else { 0 };
    if own == FLOOR { entry } else { 0 }
}

fn fill_for_tiles(grid: &Grid, table: &mut [u8]) {
    let width = grid.width();
    let beyond = vec![WALL; width];
    let mut padded = vec![WALL; width + 2];
    let row_at = |y: usize| grid.rows().nth(y).unwrap_or(&beyond);
    for ((y, row), entries) in grid.rows().enumerate().zip(table.chunks_exact_mut(width)) {
        padded[1..=width].copy_from_slice(row);
        let (up, down) = (&row_at(y.wrapping_sub(1))[..width], &row_at(y + 1)[..width]);
        let (left, right, row, entries) =
            (&padded[..width], &padded[2..][..width], &row[..width], &mut entries[..width]);
        for x in 0..width {
            let beside = [up[x], down[x], left[x], right[x]];
            entries[x] = entry(row[x], |way| beside[way] == FLOOR, |way| beside[way] == WALL);
        }
    }
}

/// The rim of a cell board is wall, so no move is plain that leads off it.
fn fill_for_cells(grid: &Grid, table: &mut [u8]) {
    let (glyphs, stride) = (grid.glyphs(), Stride::new(grid.width()));
    for (cell, slot) in Board::Cells.places(grid).map(|cell| grid.index(cell)).zip(table) {
        let doorways = Direction::ALL.map(|way| stride.beside(cell, way));
        let beyond = |way: usize| glyphs.get(stride.beside(doorways[way], Direction::ALL[way]));
        let is_floor = |way: usize| (glyphs[doorways[way]] == FLOOR) & (beyond(way) == Some(&FLOOR));
        *slot = entry(glyphs[cell], is_floor, |way| glyphs[doorways[way]] == WALL);
    }
}

/// Tries every move from floor, once among floor and once among walls.
fn floor_and_walls_are_plain() -> bool {
    let middle = Pos::new(3, 3);
    let trials = [Board::Tiles, Board::Cells]
        .into_iter()
        .flat_map(|board| [(board, Tile::Floor), (board, Tile::Wall)]);
    trials.into_iter().all(|(board, around)| {
        let mut grid = Grid::filled(7, 7, around);
        grid.set(middle, Tile::Floor);
        grid.set(Pos::new(5, 5), Tile::Exit);
        Level::new(grid, Marks { board, start: middle, ..Marks::default() }).is_ok_and(|trial| {
            let from = trial.start();
            let plain = |way: Direction| State { at: board.side(middle, way as u8).beyond, ..from };
            Move::ALL.into_iter().all(|made| {
                let expected = made.direction().filter(|_| around == Tile::Floor).map(plain);
                step(&trial, from, made).map(|step| step.state) == expected
            })
        })
    })
}
