//! The kinds of board, and which places border which on each.
//!
//! Every board keeps its tiles in a [`Grid`]. On all but a tile board, some of the grid's places are cells
//! and some are the doorways between them:
//!
//! | Board | Cell in column c, row r | Its doorways |
//! | --- | --- | --- |
//! | Cells, Triangle | 2c + 1, 2r + 1 | Beside it. A triangle has one above or one below. |
//! | Hex | 4c + 2, 2r + 1, and 2 further in odd rows | 2 to each side, and at its corners |
//! | Rings | 2c + 1, 2r + 1, for cell c of ring r | Clockwise on its right, and inward above it |

mod arrows;
mod geometry;

use std::ops::Range;

pub use arrows::Arrows;

use super::{Direction, Grid, Pos, SideSet, Size, Tile};

/// Saves hold a board by its place in this list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Board {
    /// A move is one tile.
    #[default]
    Tiles,
    /// A move is one cell, on this and the rest.
    Cells,
    Hex,
    Triangle,
    Rings,
}

/// The way from a place to a neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Side {
    pub from: Pos,
    /// On a tile board there is none, and this is `beyond`.
    pub doorway: Pos,
    pub beyond: Pos,
    /// Which way it runs in the grid, as a gate's arrow says. The way back has the opposite heading.
    pub heading: Direction,
}

/// How many cells a ring has. They split in two before they get half as wide again as they are deep.
#[inline]
fn ring_cells(ring: i32) -> i32 {
    if ring <= 0 { 1 } else { 6 << (4 * ring / 3).ilog2() }
}

/// Whether each cell of this ring borders more than one of the next.
#[inline]
fn splits(ring: i32) -> bool {
    ring_cells(ring + 1) > ring_cells(ring)
}

impl Board {
    /// Whether its rows are straight and its cells square.
    #[inline]
    pub fn is_square(self) -> bool {
        matches!(self, Self::Tiles | Self::Cells)
    }

    /// How many tiles a plain move enters: a doorway and a cell, or one tile.
    pub fn tiles_a_move(self) -> usize {
        if self == Self::Tiles { 1 } else { 2 }
    }

    /// A grid of walls for this many cells. For rings, the height is their number.
    pub fn walls(self, size: Size) -> Grid {
        let (columns, rows) = self.span_of(size);
        Grid::filled(self.grid_width(columns), 2 * rows + 1, Tile::Wall)
    }

    pub(super) fn grid_width(self, columns: usize) -> usize {
        if self == Self::Hex { 4 * columns + 3 } else { 2 * columns + 1 }
    }

    /// The columns and rows of cells in such a grid.
    pub(super) fn span_of(self, size: Size) -> (usize, usize) {
        let columns =
            if self == Self::Rings { ring_cells(size.height() as i32 - 1) as u32 } else { size.width() };
        (columns as usize, size.height() as usize)
    }

    pub fn cell_count(self, size: Size) -> usize {
        match self {
            Self::Rings => (0..size.height() as i32).map(|ring| ring_cells(ring) as usize).sum(),
            _ => size.cells(),
        }
    }

    /// The columns and rows of places that a ball can rest on.
    #[inline]
    pub fn span(self, grid: &Grid) -> (usize, usize) {
        match self {
            Self::Tiles => (grid.width(), grid.height()),
            Self::Hex => (grid.width() / 4, grid.height() / 2),
            _ => (grid.width() / 2, grid.height() / 2),
        }
    }

    #[inline]
    pub fn place(self, column: i32, row: i32) -> Pos {
        match self {
            Self::Tiles => Pos::new(column, row),
            Self::Hex => Pos::new(4 * column + 2 + 2 * (row & 1), 2 * row + 1),
            _ => Pos::of_cell(column, row),
        }
    }

    /// The inverse of [`Self::place`].
    #[inline]
    pub fn column_and_row(self, place: Pos) -> (i32, i32) {
        match self {
            Self::Tiles => (place.x, place.y),
            Self::Hex => ((place.x - 1) >> 2, place.y >> 1),
            _ => (place.x >> 1, place.y >> 1),
        }
    }

    /// A place's number in reading order.
    #[inline]
    pub fn number(self, grid: &Grid, place: Pos) -> usize {
        let (column, row) = self.column_and_row(place);
        row as usize * self.span(grid).0 + column as usize
    }

    /// Whether a ball can rest here: anywhere on a tile board, and on a cell of any other.
    #[inline]
    pub fn is_place(self, pos: Pos) -> bool {
        let (column, row) = self.column_and_row(pos);
        self.place(column, row) == pos && (self != Self::Rings || (0..ring_cells(row)).contains(&column))
    }

    /// Every place of the grid, open or not, in reading order.
    pub fn places(self, grid: &Grid) -> impl Iterator<Item = Pos> + Clone + use<> {
        let (columns, rows) = self.span(grid);
        (0..rows as i32).flat_map(move |row| {
            (0..self.row_length(columns, row) as i32).map(move |column| self.place(column, row))
        })
    }

    /// How many of the grid's columns a row has places in.
    pub(super) fn row_length(self, columns: usize, row: i32) -> usize {
        if self == Self::Rings { ring_cells(row) as usize } else { columns }
    }

    /// Two cells side by side, which are regular even in rings.
    pub(super) fn regular_cells(self) -> [Pos; 2] {
        [1, 2].map(|column| self.place(column, 4))
    }

    /// The cells of a ring whose neighbours are the four next to them in the grid.
    pub(super) fn regular_columns(ring: i32) -> Range<usize> {
        if splits(ring) || splits(ring - 1) { 0..0 } else { 1..ring_cells(ring) as usize - 1 }
    }

    #[inline]
    pub fn side_count(self, place: Pos) -> u8 {
        let ring = place.y >> 1;
        match self {
            Self::Tiles | Self::Cells => 4,
            Self::Triangle => 3,
            Self::Hex => 6,
            Self::Rings if ring == 0 => 6,
            Self::Rings => 4 + u8::from(splits(ring)),
        }
    }

    /// A place's side by its number. On square boards that is the number of its [`Direction`].
    #[inline(always)]
    pub fn side(self, from: Pos, number: u8) -> Side {
        let across = |heading: Direction| {
            let doorway = from.toward(heading);
            Side {
                from,
                doorway,
                beyond: if self == Self::Tiles { doorway } else { doorway.toward(heading) },
                heading,
            }
        };
        match self {
            Self::Tiles | Self::Cells => across(Direction::nth(number)),
            Self::Triangle if number < 2 => across(Direction::nth(number + 2)),
            Self::Triangle => across(if points_up(from) { Direction::Down } else { Direction::Up }),
            Self::Hex => {
                let (dx, dy) = [(-2, 0), (2, 0), (-1, -1), (1, -1), (-1, 1), (1, 1)][usize::from(number)];
                let heading = Direction::nth([2, 3, 0, 0, 1, 1][usize::from(number)]);
                Side { from, doorway: from.offset(dx, dy), beyond: from.offset(2 * dx, 2 * dy), heading }
            }
            Self::Rings => ring_side(from, number.into()),
        }
    }

    #[inline]
    pub fn sides(self, place: Pos) -> impl DoubleEndedIterator<Item = Side> + Clone {
        (0..self.side_count(place)).map(move |number| self.side(place, number))
    }

    #[inline(always)]
    pub fn sides_where(self, place: Pos, test: impl FnMut(Side) -> bool) -> SideSet {
        // Each arm is compiled for its own board, with no branch between the sides.
        match self {
            Self::Tiles => Self::Tiles.test_sides(place, test),
            Self::Cells => Self::Cells.test_sides(place, test),
            Self::Hex => Self::Hex.test_sides(place, test),
            Self::Triangle => Self::Triangle.test_sides(place, test),
            Self::Rings => Self::Rings.test_sides(place, test),
        }
    }

    #[inline(always)]
    fn test_sides(self, place: Pos, mut test: impl FnMut(Side) -> bool) -> SideSet {
        let mut bits = 0;
        for number in (0..self.side_count(place)).rev() {
            bits = bits << 1 | u8::from(test(self.side(place, number)));
        }
        SideSet(bits)
    }

    /// The two cells that a doorway lies between.
    pub fn ends(self, doorway: Pos) -> [Pos; 2] {
        let (Pos { x, y }, ring) = (doorway, doorway.y >> 1);
        match self {
            Self::Hex if y & 1 == 1 => [doorway.offset(-2, 0), doorway.offset(2, 0)],
            Self::Hex => {
                let lean = if self.is_place(doorway.offset(-1, -1)) { 1 } else { -1 };
                [doorway.offset(-lean, -1), doorway.offset(lean, 1)]
            }
            Self::Rings if y & 1 == 1 => {
                [doorway.offset(-1, 0), Pos::of_cell(x / 2 % ring_cells(ring), ring)]
            }
            Self::Rings => [ring_side(doorway.offset(0, 1), 2).beyond, doorway.offset(0, 1)],
            _ if y & 1 == 1 => [doorway.offset(-1, 0), doorway.offset(1, 0)],
            _ => [doorway.offset(0, -1), doorway.offset(0, 1)],
        }
    }

    /// The inverse of [`Self::ends`], for two neighbouring cells in either order.
    #[inline]
    pub fn doorway_between(self, a: Pos, b: Pos) -> Pos {
        let middle = Pos::new((a.x + b.x) >> 1, (a.y + b.y) >> 1);
        if self != Self::Rings || a.manhattan(b) == 2 {
            middle
        } else if a.y == b.y {
            // The ring closes here.
            a.max(b).offset(1, 0)
        } else {
            Pos::new(if a.y > b.y { a.x } else { b.x }, middle.y)
        }
    }

    /// The forward one of a doorway's two sides.
    pub fn side_through(self, doorway: Pos) -> Side {
        let mut sides = self.ends(doorway).into_iter().flat_map(|cell| self.sides(cell));
        sides.find(|side| side.doorway == doorway && side.is_forward()).expect("a doorway has two sides")
    }

    /// The tiles that a thread can run on to from `pos`: a cell's doorways, or a doorway's cells.
    pub fn touching(self, pos: Pos) -> impl Iterator<Item = Pos> + Clone {
        let by_sides = if self.is_square() { Self::Tiles } else { self };
        let sides = by_sides.is_place(pos).then(|| by_sides.sides(pos).map(|side| side.doorway));
        let ends = sides.is_none().then(|| self.ends(pos));
        sides.into_iter().flatten().chain(ends.into_iter().flatten())
    }

    /// Those of the tiles [`Self::touching`] `pos` that are among `others`.
    pub fn links(self, pos: Pos, others: &[Pos]) -> SideSet {
        SideSet(
            self.touching(pos)
                .zip(0..)
                .fold(0, |bits, (next, bit)| bits | u8::from(others.contains(&next)) << bit),
        )
    }

    /// The inverse of [`Self::links`].
    pub fn linked(self, pos: Pos, links: SideSet) -> impl Iterator<Item = Pos> {
        self.touching(pos).zip(0..).filter(move |(_, bit)| links.0 >> bit & 1 == 1).map(|(next, _)| next)
    }

    pub fn touch(self, a: Pos, b: Pos) -> bool {
        if self.is_square() { a.manhattan(b) == 1 } else { self.touching(a).any(|other| other == b) }
    }
}

impl Side {
    /// Whether it is the one of a doorway's two sides that lists it.
    #[inline]
    pub fn is_forward(self) -> bool {
        matches!(self.heading, Direction::Right | Direction::Down)
    }
}

fn points_up(triangle: Pos) -> bool {
    ((triangle.x >> 1) + (triangle.y >> 1)) & 1 == 0
}

/// Anticlockwise, clockwise, inward, and then one or two outward. The centre has six, all outward.
#[inline(always)]
fn ring_side(from: Pos, number: i32) -> Side {
    let (column, ring) = (from.x >> 1, from.y >> 1);
    let count = ring_cells(ring);
    let (beyond, heading) = match if ring == 0 { number + 3 } else { number } {
        0 => (Pos::of_cell(if column == 0 { count - 1 } else { column - 1 }, ring), Direction::Left),
        1 => (Pos::of_cell(if column + 1 == count { 0 } else { column + 1 }, ring), Direction::Right),
        2 => (
            Pos::of_cell(if ring == 1 { 0 } else { column >> u8::from(splits(ring - 1)) }, ring - 1),
            Direction::Up,
        ),
        outward => {
            (Pos::of_cell((column << u8::from(splits(ring))) + outward - 3, ring + 1), Direction::Down)
        }
    };
    let doorway = match heading {
        Direction::Right | Direction::Up => from.toward(heading),
        Direction::Left | Direction::Down => beyond.toward(heading.opposite()),
    };
    Side { from, doorway, beyond, heading }
}
