//! Where a board's places and walls lie in the plane.

use super::{Board, Side, points_up, ring_cells};
use crate::maze::{Direction, Grid, Point, Pos, Region};

const ROOT_3: f64 = 1.732_050_807_568_877_2;

impl Board {
    /// The middle of a cell, a doorway or a tile. The centre of rings is the origin.
    pub fn centre(self, pos: Pos) -> Point {
        let Point { x, y } = pos.into();
        match self {
            Self::Tiles | Self::Cells => pos.into(),
            Self::Hex => Point::new(x / 2.0, 1.0 + (y - 1.0) * ROOT_3 / 2.0),
            Self::Triangle if self.is_place(pos) => {
                Point::new((x + 1.0) * ROOT_3 / 2.0, 1.5 * y + if points_up(pos) { 0.5 } else { -0.5 })
            }
            Self::Triangle => Point::new((x + 1.0) * ROOT_3 / 2.0, 1.5 * y),
            Self::Rings => Point::polar(y - 1.0, x / 2.0 / f64::from(ring_cells(pos.y >> 1))),
        }
    }

    /// The whole point nearest to [`Self::centre`], for filing places by region.
    #[inline]
    pub fn spot(self, pos: Pos) -> Pos {
        if self.is_square() { pos } else { self.centre(pos).rounded() }
    }

    /// From the centre of a place to the centre of its neighbour.
    pub fn travel(self, side: Side) -> Point {
        self.centre(side.beyond) - self.centre(side.from)
    }

    /// The ends of the wall that would close a side of a cell.
    pub fn wall(self, side: Side) -> [Point; 2] {
        let middle = self.centre(side.doorway);
        let half_length = match (self, side.heading) {
            (Self::Rings, Direction::Up | Direction::Down) => {
                let Pos { x, y } = side.doorway;
                let count = f64::from(ring_cells(y >> 1));
                return [-1, 1].map(|end| Point::polar(f64::from(y - 1), f64::from(x + end) / 2.0 / count));
            }
            (Self::Rings, _) => return [-1.0, 1.0].map(|end| middle * (1.0 + end / middle.length())),
            (Self::Hex, _) => 1.0 / ROOT_3,
            (Self::Triangle, _) => ROOT_3,
            (Self::Tiles | Self::Cells, _) => 1.0,
        };
        let travel = self.travel(side);
        [-1.0, 1.0]
            .map(|end| middle + Point::new(-travel.y, travel.x) * (end * half_length / travel.length()))
    }

    /// The radius of the line from `a` to `b`, if it runs round a ring.
    fn radius(self, a: Point, b: Point) -> Option<f64> {
        (self == Self::Rings && (a.length() - b.length()).abs() < 0.01).then(|| a.length())
    }

    /// The point `share` of the way along the line from `a` to `b`, which curves if it runs round a ring.
    pub fn between(self, a: Point, b: Point, share: f64) -> Point {
        let straight = a + (b - a) * share;
        self.radius(a, b).map_or(straight, |radius| straight * (radius / straight.length().max(f64::EPSILON)))
    }

    /// Points along that line, ends included, so close that straight pieces stray by `tolerance` at most.
    pub fn line(self, a: Point, b: Point, tolerance: f64) -> impl Iterator<Item = Point> + Clone {
        let pieces = self
            .radius(a, b)
            .map_or(1.0, |radius| ((b - a).length() / (8.0 * radius * tolerance).sqrt()).ceil());
        let pieces = pieces.clamp(1.0, 16.0);
        (0..=pieces as u32).map(move |piece| self.between(a, b, f64::from(piece) / pieces))
    }

    /// The place whose centre is nearest to a point, whether or not the grid has it.
    pub fn nearest(self, point: Point) -> Pos {
        if self == Self::Rings {
            let ring = (point.length() / 2.0).round().min(1e6) as i32;
            return Pos::of_cell(
                ((point.turns() * f64::from(ring_cells(ring))) as i32).min(ring_cells(ring) - 1),
                ring,
            );
        }
        let around = Region::sized(self.column_and_row_near(point), 1, 1).grown(1).tiles();
        let distance = |place: &Pos| (self.centre(*place) - point).length();
        around
            .map(|Pos { x, y }| self.place(x, y))
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .unwrap_or_default()
    }

    fn column_and_row_near(self, point: Point) -> Pos {
        let [across, down] = match self {
            Self::Hex => [2.0, ROOT_3],
            Self::Triangle => [ROOT_3, 3.0],
            Self::Tiles => [1.0; 2],
            _ => [2.0; 2],
        };
        let [column, row] =
            [point.x / across, point.y / down].map(|place| place.clamp(-1e6, 1e6).floor() as i32);
        Pos::new(column, row)
    }

    /// How far a cell's walls reach from its centre, across and down.
    pub fn cell_reach(self) -> Point {
        match self {
            Self::Tiles => Point::default(),
            Self::Hex => Point::new(1.0, 2.0 / ROOT_3),
            Self::Triangle => Point::new(ROOT_3, 2.0),
            Self::Cells | Self::Rings => Point::new(1.0, 1.0),
        }
    }

    /// The grid's places that lie in or near a region of the plane, open or not.
    pub fn places_near(self, grid: &Grid, region: Region) -> Vec<Pos> {
        if region.area() == 0 {
            return Vec::new();
        }
        let (columns, rows) = self.span(grid);
        let (near, whole) = (region.grown(2), Region::sized(Pos::default(), columns as i32, rows as i32));
        if self == Self::Rings {
            return ring_cells_near(near, rows as i32);
        }
        let [start, last] = [near.start, near.end].map(|corner| self.column_and_row_near(corner.into()));
        let span = Region { start, end: last.offset(1, 1) };
        span.within(whole).tiles().map(|Pos { x, y }| self.place(x, y)).collect()
    }
}

fn ring_cells_near(region: Region, rings: i32) -> Vec<Pos> {
    let [start, end] = [region.start, region.end].map(Point::from);
    let (middle, reach) = ((start + end) * 0.5, (end - start).length() / 2.0);
    let distance = middle.length();
    // The region lies within a circle, which is this share of a turn to either side as seen from the centre.
    let spread = if reach < distance { libm::asin(reach / distance) / std::f64::consts::TAU } else { 0.5 };
    let rings = ((distance - reach) / 2.0).max(0.0) as i32..rings.min((distance + reach) as i32 / 2 + 1);
    let cells = rings.flat_map(|ring| {
        let count = ring_cells(ring);
        let first = ((middle.turns() - spread) * f64::from(count)).floor() as i32;
        let across = count.min((2.0 * spread * f64::from(count)) as i32 + 2);
        (first..first + across).map(move |column| Pos::of_cell(column.rem_euclid(count), ring))
    });
    cells.filter(|&cell| region.contains(Board::Rings.spot(cell))).collect()
}
