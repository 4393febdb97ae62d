//! The padded byte grid of cells that every algorithm carves.

use super::{Direction, Directions, Grid, Pos, Size, Tile};

/// A cell's low four bits are the sides that were opened from it.
const VISITED: u8 = 1 << 4;
const PADDING: u8 = 1 << 5;

/// The carving is recorded for this many rows and columns from the start, more than a window shows.
const RECORDED_SIDE: usize = 96;

/// The order in which a maze was made, for showing it being made.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Carving {
    /// The tiles between cells, in the order they changed.
    pub changes: Vec<Pos>,
    /// Whether walls were built in an empty field. Otherwise they were knocked out of a full one.
    pub builds_walls: bool,
}

/// A cell is its index. A ring of padding spares the algorithms every test for the edge.
pub(super) struct Cells {
    pub width: usize,
    pub height: usize,
    offsets: [usize; 4],
    bytes: Vec<u8>,
    recorded_below: usize,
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
        let recorded_below = stride * (RECORDED_SIDE + 1);
        Self {
            width,
            height,
            offsets: Direction::offsets(stride),
            bytes,
            recorded_below,
            carving: Carving::default(),
        }
    }

    pub fn count(&self) -> usize {
        self.width * self.height
    }

    /// A bound on every cell's index.
    pub fn slots(&self) -> usize {
        self.bytes.len()
    }

    pub fn at(&self, column: usize, row: usize) -> usize {
        (row + 1) * (self.width + 2) + column + 1
    }

    /// The cell that comes `number`th in reading order.
    pub fn nth(&self, number: usize) -> usize {
        self.at(number % self.width, number / self.width)
    }

    #[inline]
    pub fn beside(&self, cell: usize, way: Direction) -> usize {
        cell.wrapping_add(self.offsets[way as usize])
    }

    #[inline]
    pub fn is_visited(&self, cell: usize) -> bool {
        self.bytes[cell] != 0
    }

    pub fn visit(&mut self, cell: usize) {
        self.bytes[cell] |= VISITED;
    }

    #[inline]
    fn sides_where(&self, cell: usize, test: impl Fn(u8) -> bool) -> Directions {
        Directions::matching(|way| {
            test(self.bytes[cell.wrapping_add(Direction::offsets(self.width + 2)[way as usize])])
        })
    }

    #[inline]
    pub fn unvisited_sides(&self, cell: usize) -> Directions {
        self.sides_where(cell, |byte| byte == 0)
    }

    pub fn visited_sides(&self, cell: usize) -> Directions {
        self.sides_where(cell, |byte| byte & (VISITED | PADDING) == VISITED)
    }

    /// The sides that have a cell beyond them.
    #[inline]
    pub fn inner_sides(&self, cell: usize) -> Directions {
        self.sides_where(cell, |byte| byte & PADDING == 0)
    }

    /// Opens a side of `cell`, and returns the cell beyond it, now visited.
    #[inline]
    pub fn carve(&mut self, cell: usize, way: Direction) -> usize {
        let next = self.beside(cell, way);
        self.bytes[next] |= VISITED | Directions::only(way.opposite()).0;
        self.record(cell, way);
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
        let next = self.beside(cell, way);
        self.bytes[cell] &= !Directions::only(way).0;
        self.bytes[next] &= !Directions::only(way.opposite()).0;
        self.record(cell, way);
    }

    #[inline]
    fn record(&mut self, cell: usize, way: Direction) {
        if cell < self.recorded_below {
            let stride = self.width as u32 + 2;
            let (column, row) = (cell as u32 % stride - 1, cell as u32 / stride - 1);
            if (column as usize) < RECORDED_SIDE {
                self.carving.changes.push(Pos::of_cell(column as i32, row as i32).toward(way));
            }
        }
    }

    pub fn into_tiles(self) -> (Grid, Carving) {
        let mut grid = Grid::filled(2 * self.width + 1, 2 * self.height + 1, Tile::Wall);
        for row in 0..self.height {
            let first = self.at(0, row);
            let cells_from = |first: usize| &self.bytes[first..first + self.width];
            // A row of tiles holds each cell and its right side; the next holds their lower sides.
            for (y, way) in [(2 * row + 1, Direction::Right), (2 * row + 2, Direction::Down)] {
                let (pairs, _) = grid.row_mut(y)[1..].as_chunks_mut::<2>();
                let neighbours = cells_from(first).iter().zip(cells_from(self.beside(first, way)));
                for (pair, (&cell, &next)) in pairs.iter_mut().zip(neighbours) {
                    let is_open = Directions(cell).contains(way) | Directions(next).contains(way.opposite());
                    let side = Tile::wall_or_floor(!is_open);
                    *pair = if way == Direction::Right {
                        [Tile::Floor.glyph(), side]
                    } else {
                        [side, Tile::Wall.glyph()]
                    };
                }
            }
        }
        (grid, self.carving)
    }
}
