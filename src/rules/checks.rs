//! Why a grid may be no level, and the checks that each thing in it lies where it can.

use super::Marks;
use crate::maze::{Board, Grid, Pos, Tile};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LevelError {
    NoExit,
    TooManyGems,
    UnpairedPortal {
        number: u8,
        at: Pos,
    },
    TooManyStates(u128),
    Outside {
        at: Pos,
        width: usize,
        height: usize,
    },
    InWall(Pos),
    Occupied(Pos),
    /// The board has no place for this tile here.
    Misplaced(Pos, Tile),
    NotACell(Pos),
    MinotaurOnBridges,
    NeedsSquares,
    /// The cell's passages cannot each have an arrow.
    TooManyWays(Pos),
}

pub(super) fn check_place(marks: Marks, at: Pos, tile: Tile) -> Result<(), LevelError> {
    let (board, is_between_columns) = (marks.board, at.y & 1 == 1);
    let is_in_place = match tile {
        _ if board == Board::Tiles => tile != Tile::Bridge,
        Tile::Ice | Tile::Bridge if !board.is_square() => return Err(LevelError::NeedsSquares),
        Tile::Bridge if marks.minotaur.is_some() => return Err(LevelError::MinotaurOnBridges),
        Tile::Gate(arrow) if is_between_columns != (arrow.delta().1 == 0) => false,
        _ if tile.is_for_doorway() => board.ends(at).into_iter().all(|end| board.is_place(end)),
        _ => board.is_place(at),
    };
    if is_in_place { Ok(()) } else { Err(LevelError::Misplaced(at, tile)) }
}

pub(super) fn check_open(grid: &Grid, board: Board, at: Pos) -> Result<(), LevelError> {
    if !grid.region().contains(at) {
        Err(LevelError::Outside { at, width: grid.width(), height: grid.height() })
    } else if grid.is_wall(at) {
        Err(LevelError::InWall(at))
    } else if !board.is_place(at) {
        Err(LevelError::NotACell(at))
    } else if grid.tile(at) == Tile::Bridge {
        Err(LevelError::Occupied(at))
    } else {
        Ok(())
    }
}
