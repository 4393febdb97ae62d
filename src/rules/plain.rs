//! The table of plain moves, which spares the search most calls to `step`.
//!
//! A plain move goes one place from floor to floor and changes nothing else. The table holds no rule:
//! `step` is asked what floor and walls do, and the answer is applied to whole rows at once.

use std::sync::LazyLock;

use super::{Level, Marks, Move, State, step};
use crate::maze::{Board, Direction, Directions, Grid, Pos, Tile};

/// The bits of an entry that hold its plain [`Directions`].
pub const WAYS: u8 = 0b1111;
/// Set where every other move is refused, so `step` need not be asked. An entry of zero asks it always.
pub const COMPLETE: u8 = 1 << 4;

const FLOOR: u8 = Tile::Floor.glyph();
const WALL: u8 = Tile::Wall.glyph();

pub static FLOOR_AND_WALLS_ARE_PLAIN: LazyLock<bool> = LazyLock::new(floor_and_walls_are_plain);

/// Appends one entry for each place of the level, as if it had no Minotaur.
pub fn append_table(level: &Level, table: &mut Vec<u8>) {
    append(level.board(), level.grid(), table, |glyph| glyph == FLOOR);
}

/// One entry for each place of a square `board`, with every open tile taken for floor.
pub fn table_of_walls(board: Board, grid: &Grid) -> Vec<u8> {
    let mut table = Vec::new();
    append(board, grid, &mut table, |glyph| glyph != WALL);
    table
}

fn append(board: Board, grid: &Grid, table: &mut Vec<u8>, is_floor: impl Fn(u8) -> bool) {
    let (first, (columns, rows)) = (table.len(), board.span(grid));
    table.resize(first + columns * rows, 0);
    match board {
        Board::Tiles if *FLOOR_AND_WALLS_ARE_PLAIN => fill_for_tiles(grid, &mut table[first..], is_floor),
        Board::Cells if *FLOOR_AND_WALLS_ARE_PLAIN => fill_for_cells(grid, &mut table[first..], is_floor),
        _ => {}
    }
}

#[inline(always)]
fn entry(is_on_floor: bool, leads_to_floor: impl Fn(usize) -> bool, is_wall: impl Fn(usize) -> bool) -> u8 {
    let ways = Directions::matching(|way| leads_to_floor(way as usize)).0;
    let walls = Directions::matching(|way| is_wall(way as usize)).0;
    let entry = ways | if ways | walls == WAYS { COMPLETE } else { 0 };
    if is_on_floor { entry } else { 0 }
}

fn fill_for_tiles(grid: &Grid, table: &mut [u8], is_floor: impl Fn(u8) -> bool) {
    let width = grid.width();
    let mut spare = vec![WALL; 2 * width + 2];
    let (beyond, padded) = spare.split_at_mut(width);
    let beyond = &*beyond;
    let row_at = |y: usize| if y < grid.height() { grid.row(y) } else { beyond };
    for (y, entries) in table.chunks_exact_mut(width).enumerate() {
        padded[1..=width].copy_from_slice(grid.row(y));
        let [up, down, left, own, right] =
            [row_at(y.wrapping_sub(1)), row_at(y + 1), padded, &padded[1..], &padded[2..]];
        let (up, down, left, own, right) =
            (&up[..width], &down[..width], &left[..width], &own[..width], &right[..width]);
        for (x, slot) in (0..width).zip(entries) {
            let beside = [up[x], down[x], left[x], right[x]];
            *slot = entry(is_floor(own[x]), |way| is_floor(beside[way]), |way| beside[way] == WALL);
        }
    }
}

/// Takes the tiles in pairs: a cell and the doorway on its left, or what lies above or below them.
fn fill_for_cells(grid: &Grid, table: &mut [u8], is_floor: impl Fn(u8) -> bool) {
    let columns = Board::Cells.span(grid).0;
    let mut spare = vec![[WALL; 2]; 2 * columns + 2];
    let (beyond, padded) = spare.split_at_mut(columns);
    let beyond = &*beyond;
    let row_at = |y: usize| &(if y < grid.height() { grid.row(y).as_chunks().0 } else { beyond })[..columns];
    // Read as one number, a row of pairs is split many at a time.
    let split = |pair: [u8; 2]| (u16::from_le_bytes(pair) as u8, (u16::from_le_bytes(pair) >> 8) as u8);
    for (y, entries) in (1usize..).step_by(2).zip(table.chunks_exact_mut(columns)) {
        padded[1..=columns].copy_from_slice(row_at(y));
        let (left, own, right) = (&padded[..columns], &padded[1..][..columns], &padded[2..][..columns]);
        let (up, above, down, below) =
            (row_at(y - 1), row_at(y.wrapping_sub(2)), row_at(y + 1), row_at(y + 2));
        for (x, slot) in (0..columns).zip(entries) {
            let doorways = [split(up[x]).1, split(down[x]).1, split(own[x]).0, split(right[x]).0];
            let cells = [split(above[x]).1, split(below[x]).1, split(left[x]).1, split(right[x]).1];
            let leads_to_floor = |way: usize| is_floor(doorways[way]) & is_floor(cells[way]);
            *slot = entry(is_floor(split(own[x]).1), leads_to_floor, |way| doorways[way] == WALL);
        }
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
