//! What a player sees through fog.

use std::collections::{HashSet, VecDeque};

use super::Level;
use crate::maze::{Board, Grid, Pos, Region};

/// On a board of cells, sight goes round a corner only while the walk is within this share of the distance.
const DETOUR: f64 = 1.45;

/// The tiles in sight from `eye` within `radius` tiles, and the walls that bound them.
pub fn visible_from(level: &Level, eye: Pos, radius: u8) -> HashSet<Pos> {
    match level.board() {
        Board::Tiles => along_lines(level.grid(), eye, radius),
        board if board.is_place(eye) => along_passages(level, eye, radius),
        board => board
            .ends(eye)
            .into_iter()
            .flat_map(|end| along_passages(level, end, radius.saturating_sub(1)))
            .collect(),
    }
}

fn along_passages(level: &Level, eye: Pos, radius: u8) -> HashSet<Pos> {
    let (board, grid) = (level.board(), level.grid());
    let (mut reached, mut visible) = (HashSet::from([eye]), HashSet::new());
    let mut lit = VecDeque::from([(eye, 0.0)]);
    while let Some((cell, walked)) = lit.pop_front() {
        visible.insert(cell);
        visible.extend(board.sides(cell).map(|side| side.doorway));
        visible.extend(Region::sized(cell, 1, 1).grown(i32::from(board.is_square())).tiles());
        for side in board.sides(cell).filter(|side| !grid.is_wall(side.doorway) && !grid.is_wall(side.beyond))
        {
            let walked = walked + board.travel(side).length();
            let distance = (board.centre(side.beyond) - board.centre(eye)).length();
            if distance <= f64::from(radius) + 0.5
                && walked <= DETOUR * distance
                && reached.insert(side.beyond)
            {
                lit.push_back((side.beyond, walked));
            }
        }
    }
    visible
}

fn along_lines(grid: &Grid, eye: Pos, radius: u8) -> HashSet<Pos> {
    let radius = i32::from(radius);
    // The extra half tile rounds the circle, and takes in the corners at radius 1.
    let in_reach = |pos: Pos| (pos.x - eye.x).pow(2) + (pos.y - eye.y).pow(2) <= radius * (radius + 1);
    let mut visible = HashSet::from([eye]);
    let mut lit = vec![eye];
    while let Some(from) = lit.pop() {
        for pos in Region::sized(from, 1, 1).grown(1).within(grid.region()).tiles() {
            if !in_reach(pos) || visible.contains(&pos) {
                continue;
            }
            if grid.is_wall(pos) {
                visible.insert(pos);
            } else if line_is_clear(grid, eye, pos) {
                visible.insert(pos);
                lit.push(pos);
            }
        }
    }
    visible
}

/// Follows the straight line between two tiles' middles. It may graze one corner, but not pass between two.
fn line_is_clear(grid: &Grid, from: Pos, to: Pos) -> bool {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let mut at = from;
    while at != to {
        let (across, along) = (at.offset(dx.signum(), 0), at.offset(0, dy.signum()));
        let next_column = (2 * (at.x - from.x).abs() + 1) * dy.abs();
        let next_row = (2 * (at.y - from.y).abs() + 1) * dx.abs();
        at = match next_column.cmp(&next_row) {
            std::cmp::Ordering::Less => across,
            std::cmp::Ordering::Greater => along,
            std::cmp::Ordering::Equal if grid.is_wall(across) && grid.is_wall(along) => return false,
            std::cmp::Ordering::Equal => at.offset(dx.signum(), dy.signum()),
        };
        if grid.is_wall(at) {
            return false;
        }
    }
    true
}
