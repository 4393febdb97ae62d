//! The padded byte grid of cells that a rectangle of squares is carved in.

use super::{
    Board, Carving, Direction, Directions, Grid, Pos, Random, Region, SideSet, Size, Stride, Tile,
    field::Field, numbering::Numbering,
};

/// A cell's low four bits are the sides that were opened from it.
const VISITED: u8 = 1 << 4;
const PADDING: u8 = 1 << 5;
/// The carving is kept for this many tiles across and down from the start, more than a window shows.
const CARVING_KEPT: i32 = 192;

/// A cell is its index. A ring of padding spares the algorithms every test for the edge.
pub(super) struct Cells {
    pub width: usize,
    pub height: usize,
    stride: Stride,
    bytes: Vec<u8>,
    carving: Carving,
}

impl Cells {
    pub fn new(size: Size) -> Self {
        let (width, height) = (size.width() as usize, size.height() as usize);
        let stride = width + 2;
        let mut bytes = vec![VISITED | PADDING; stride * (height + 2)];
        for row in bytes.chunks_exact_mut(stride).skip(1).take(height) {
            row[1..=width].fill(0);
        }
        let kept = Region::sized(Pos::default(), CARVING_KEPT, CARVING_KEPT);
        let carving = Carving::within(kept, Numbering::new(Board::Cells, stride));
        Self { width, height, stride: Stride::new(stride), bytes, carving }
    }

    pub fn at(&self, column: usize, row: usize) -> usize {
        (row + 1) * (self.width + 2) + column + 1
    }

    #[inline(always)]
    fn sides_where(&self, cell: usize, test: impl Fn(u8) -> bool) -> SideSet {
        let row = self.width + 2;
        let around = &self.bytes[cell - row..=cell + row];
        let beside = [around[0], around[2 * row], around[row - 1], around[row + 1]];
        SideSet(Directions::matching(|way| test(beside[way as usize])).0)
    }

    /// [`Field::carve`], for the algorithms that work by rows.
    #[inline(always)]
    pub fn open(&mut self, cell: usize, way: Direction) -> usize {
        let next = self.stride.beside(cell, way);
        self.bytes[next] |= VISITED | Directions::only(way.opposite()).0;
        self.carving.record(cell, way as u8);
        next
    }

    /// Opens every inner wall, for an algorithm that builds walls.
    pub fn open_all(&mut self) {
        self.carving.builds_walls = true;
        for row in 0..self.height {
            for column in 0..self.width {
                let cell = self.at(column, row);
                self.bytes[cell] = VISITED | self.inner_sides(cell).0;
            }
        }
    }

    pub fn build_wall(&mut self, cell: usize, way: Direction) {
        let next = self.stride.beside(cell, way);
        self.bytes[cell] &= !Directions::only(way).0;
        self.bytes[next] &= !Directions::only(way.opposite()).0;
        self.carving.record(cell, way as u8);
    }

    /// Opens the cells and their passages in a grid of walls.
    pub fn open_up(self, mut grid: Grid) -> (Grid, Carving) {
        let (floor, wall) = (Tile::Floor.glyph(), Tile::Wall.glyph());
        for row in 0..self.height {
            // A row of tiles holds each cell and its right side; the next holds their lower sides.
            self.sides_of_row(self.at(0, row), Direction::Right, grid.row_mut(2 * row + 1), |side| {
                [floor, side]
            });
            self.sides_of_row(self.at(0, row), Direction::Down, grid.row_mut(2 * row + 2), |side| {
                [side, wall]
            });
        }
        (grid, self.carving)
    }

    #[inline(always)]
    fn sides_of_row(&self, first: usize, way: Direction, line: &mut [u8], pair: impl Fn(u8) -> [u8; 2]) {
        let cells_from = |first: usize| &self.bytes[first..first + self.width];
        let neighbours = cells_from(first).iter().zip(cells_from(self.stride.beside(first, way)));
        for (tiles, (&cell, &next)) in line[1..].as_chunks_mut().0.iter_mut().zip(neighbours) {
            let is_open = Directions(cell).contains(way) | Directions(next).contains(way.opposite());
            *tiles = pair(Tile::wall_or_floor(!is_open));
        }
    }
}

impl Field for Cells {
    fn count(&self) -> usize {
        self.width * self.height
    }

    fn slots(&self) -> usize {
        self.bytes.len()
    }

    #[inline]
    fn nth(&self, number: usize) -> usize {
        let (number, width) = (number as u32, self.width as u32);
        self.at((number % width) as usize, (number / width) as usize)
    }

    fn middle(&self) -> usize {
        self.at(self.width / 2, self.height / 2)
    }

    #[inline]
    fn beside(&self, cell: usize, side: u8) -> usize {
        self.stride.beside(cell, Direction::nth(side))
    }

    #[inline]
    fn way_back(&self, _: usize, side: u8) -> u8 {
        Direction::nth(side).opposite() as u8
    }

    #[inline(always)]
    fn inner_sides(&self, cell: usize) -> SideSet {
        self.sides_where(cell, |byte| byte & PADDING == 0)
    }

    #[inline(always)]
    fn unvisited_sides(&self, cell: usize) -> SideSet {
        self.sides_where(cell, |byte| byte == 0)
    }

    #[inline]
    fn is_visited(&self, cell: usize) -> bool {
        self.bytes[cell] != 0
    }

    fn visit(&mut self, cell: usize) {
        self.bytes[cell] |= VISITED;
    }

    #[inline(always)]
    fn carve(&mut self, cell: usize, side: u8) -> usize {
        self.open(cell, Direction::nth(side))
    }

    #[inline(always)]
    fn carve_any(&mut self, cell: usize, sides: SideSet, random: &mut Random) -> usize {
        self.open(cell, random.direction(Directions(sides.0)))
    }
}
