//! Places on the grid.

use std::{fmt, str::FromStr};

use super::Direction;

/// The place of a tile. `(0, 0)` is top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pos {
    pub x: i32,
    pub y: i32,
}

impl Pos {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The tile at the middle of a maze cell.
    pub const fn of_cell(column: i32, row: i32) -> Self {
        Self::new(2 * column + 1, 2 * row + 1)
    }

    pub const fn offset(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    pub const fn toward(self, direction: Direction) -> Self {
        let (dx, dy) = direction.delta();
        self.offset(dx, dy)
    }

    /// The way to `other`, if it is the next tile.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self.toward(way) == other)
    }

    pub const fn manhattan(self, other: Self) -> u32 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

impl FromStr for Pos {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.split_once(',')
            .and_then(|(x, y)| Some(Self::new(x.trim().parse().ok()?, y.trim().parse().ok()?)))
            .ok_or("write a tile as X,Y, such as 1,1")
    }
}

/// A rectangle of tiles. `end` lies just past its bottom right corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Region {
    pub start: Pos,
    pub end: Pos,
}

impl Region {
    pub const fn sized(start: Pos, width: i32, height: i32) -> Self {
        Self { start, end: start.offset(width, height) }
    }

    pub fn width(self) -> i32 {
        (self.end.x - self.start.x).max(0)
    }

    pub fn height(self) -> i32 {
        (self.end.y - self.start.y).max(0)
    }

    pub fn area(self) -> usize {
        self.width() as usize * self.height() as usize
    }

    pub fn contains(self, pos: Pos) -> bool {
        (self.start.x..self.end.x).contains(&pos.x) && (self.start.y..self.end.y).contains(&pos.y)
    }

    pub fn grown(self, by: i32) -> Self {
        Self { start: self.start.offset(-by, -by), end: self.end.offset(by, by) }
    }

    pub fn within(self, other: Self) -> Self {
        Self {
            start: Pos::new(self.start.x.max(other.start.x), self.start.y.max(other.start.y)),
            end: Pos::new(self.end.x.min(other.end.x), self.end.y.min(other.end.y)),
        }
    }

    /// Every tile, in reading order.
    pub fn tiles(self) -> impl Iterator<Item = Pos> + Clone {
        (self.start.y..self.end.y).flat_map(move |y| (self.start.x..self.end.x).map(move |x| Pos::new(x, y)))
    }

    /// The outermost tiles, in reading order.
    pub fn rim(self) -> impl Iterator<Item = Pos> {
        (self.start.y..self.end.y).flat_map(move |y| {
            let whole_row = y == self.start.y || y == self.end.y - 1;
            let stride = if whole_row { 1 } else { (self.width() - 1).max(1) };
            (self.start.x..self.end.x).step_by(stride as usize).map(move |x| Pos::new(x, y))
        })
    }
}
