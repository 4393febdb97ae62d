//! Proposes where the lines between tiles run. `sample` decides whether a proposal is right.

use super::plane::{Axes, HALF, Plane, Rect, spread_over};

/// The widths of a wall and of a passage, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Widths {
    pub wall: f32,
    pub passage: f32,
}

impl Widths {
    fn period(self) -> f32 {
        self.wall + self.passage
    }

    fn narrower(self) -> f32 {
        self.wall.min(self.passage)
    }

    pub fn is_thin(self) -> bool {
        1.4 * self.wall < self.passage
    }

    pub fn is_thick(self) -> bool {
        self.wall > 1.4 * self.passage
    }

    /// Whether one maze can have these along one axis and those along the other. Oblong cells keep the
    /// width of their walls, and a stretched picture keeps its proportions.
    fn goes_with(self, other: Self) -> bool {
        let is_near = |a: f32, b: f32, slack: f32| a.max(b) <= 1.3 * a.min(b) + slack;
        is_near(self.wall, other.wall, 1.0)
            || is_near(self.wall / self.passage, other.wall / other.passage, 0.0)
    }

    /// The one width that both could be.
    fn evened(self) -> Option<Self> {
        let side = self.period() / 2.0;
        ((self.wall - self.passage).abs() <= (0.3 * side).max(1.1))
            .then_some(Self { wall: side, passage: side })
    }
}

pub struct Fit {
    /// Where each tile starts, and where the last one ends.
    pub cuts: Axes<Vec<usize>>,
    pub widths: Widths,
    pub is_pixel_for_pixel: bool,
}

impl Fit {
    /// Tiles of one size from the rectangle's corner on. The last counts if its middle is there.
    pub fn of_squares(rect: &Rect, side: usize) -> Self {
        let cuts = rect.clone().map(|range| {
            let count = (range.len() + (side - 1) / 2) / side;
            (0..=count).map(|tile| (range.start + tile * side).min(range.end)).collect()
        });
        Self {
            cuts,
            widths: Widths { wall: side as f32, passage: side as f32 },
            is_pixel_for_pixel: side == 1,
        }
    }
}

/// The grids that the maze in `rect` could be drawn on, likeliest first.
pub fn proposals(ink: &Plane, rect: &Rect) -> Vec<Fit> {
    let own = [0, 1].map(|axis| widths(ink, rect, axis));
    let [Some(across), Some(down)] = [own[0].or(own[1]), own[1].or(own[0])] else { return Vec::new() };
    let by_pixel = is_drawn_by_pixel(ink, rect, [across, down]).then(|| Fit::of_squares(rect, 1));
    if by_pixel.is_some() && across.period().max(down.period()) < 3.0 {
        return by_pixel.into_iter().collect();
    }
    // Along one axis, a small maze may happen to have no short run.
    let finer = Widths { wall: across.wall.min(down.wall), passage: across.passage.min(down.passage) };
    let is_square = across.period().max(down.period()) < 1.35 * finer.period();
    let guesses = if is_square { [[across, down], [finer; 2]] } else { [[finer; 2], [across, down]] };
    let edges = edges(ink, rect);
    let mut fits = Vec::new();
    // The fringe of a mark can pass for a thin wall along one axis, and would add rows that aren't there.
    for guess in guesses.into_iter().filter(|[across, down]| across.goes_with(*down)) {
        let evened = guess[0].evened().zip(guess[1].evened()).map(|(across, down)| [across, down]);
        for (guess, is_even) in [(Some(guess), false), (evened, true)] {
            let Some(guess) = guess else { continue };
            let cuts = [0, 1].map(|axis| edges[axis].cuts(guess[axis], guess[1 - axis], is_even));
            if let [Some(xs), Some(ys)] = cuts {
                let cuts = [(xs, &rect[0]), (ys, &rect[1])]
                    .map(|(cuts, range)| cuts.iter().map(|cut| cut + range.start).collect());
                if fits.iter().all(|fit: &Fit| fit.cuts != cuts) {
                    fits.push(Fit { cuts, widths: guess[0], is_pixel_for_pixel: false });
                }
            }
        }
    }
    fits.extend(by_pixel);
    fits
}

/// Whether passages really are one pixel wide, in a picture that was never resized.
fn is_drawn_by_pixel(ink: &Plane, rect: &Rect, widths: Axes<Widths>) -> bool {
    const TINY: usize = 16;
    let inner = rect.clone().map(|range| range.start..range.end - 1);
    let (mut pixels, mut floors, mut wide, mut blurred) = (0, 0, 0, 0);
    for (x, y) in spread_over(&inner[1], 201).flat_map(|y| inner[0].clone().map(move |x| (x, y))) {
        let is_floor = |(dx, dy)| ink.at(x + dx, y + dy) < HALF;
        pixels += 1;
        floors += usize::from(is_floor((0, 0)));
        wide += usize::from([(0, 0), (1, 0), (0, 1), (1, 1)].into_iter().all(is_floor));
        blurred += usize::from((48..208).contains(&ink.at(x, y)));
    }
    let has_rooms = 8 * wide >= floors;
    let is_narrow = widths.iter().all(|widths| widths.passage < 1.3 && widths.wall < 1.5) && !has_rooms;
    // Any scrap of a larger picture would pass for a tiny maze with rooms.
    let is_tiny = if has_rooms { ink.whole() } else { rect.clone() }.iter().all(|range| range.len() <= TINY);
    // A margin of the walls' shade is no outer wall of one pixel.
    let is_solid = |row: &[u8]| row.iter().all(|&ink| ink >= HALF);
    let has_margin =
        ink.rows(rect).take(2).all(is_solid) && ink.rows(rect).all(|row| is_solid(&row[..row.len().min(2)]));
    20 * blurred < pixels && (is_narrow && !has_margin || is_tiny)
}

/// The shortest runs of wall and of floor that are common along an axis.
fn widths(ink: &Plane, rect: &Rect, axis: usize) -> Option<Widths> {
    let length = rect[axis].len();
    let [mut floors, mut walls, mut outer_walls] = [(); 3].map(|()| vec![0; length + 1]);
    for across in spread_over(&rect[1 - axis], 331) {
        let line: Vec<u8> = rect[axis].clone().map(|along| ink.on_axis(axis, along, across)).collect();
        let mut start = 0;
        for run in line.chunk_by(|&a, &b| (a >= HALF) == (b >= HALF)) {
            match (run[0] >= HALF, start == 0 || start + run.len() == length) {
                // Along the blurred side of a wall, runs have any length.
                _ if run.iter().all(|ink| (80..170).contains(ink)) => {}
                (true, false) => walls[run.len()] += 1,
                (true, true) => outer_walls[run.len()] += 1,
                (false, false) => floors[run.len()] += 1,
                (false, true) => {}
            }
            start += run.len();
        }
    }
    let (passage, outer) = (shortest_common(&floors)?, shortest_common(&outer_walls));
    // A wall that is longer than the outer wall and a passage together runs along the axis.
    let wall = shortest_common(&walls).filter(|&wall| outer.is_none_or(|outer| wall < 1.5 * outer + passage));
    Some(Widths { wall: wall.or(outer)?, passage })
}

fn shortest_common(runs: &[usize]) -> Option<f32> {
    let total: usize = runs.iter().sum();
    let near = |length: usize| length..(length + (length / 5).max(1) + 1).min(runs.len());
    let count = |length: usize| runs[near(length)].iter().sum::<usize>();
    let is_common =
        |&length: &usize| runs[length] > 0 && 12 * count(length) > total && 20 * runs[length] > count(length);
    let shortest = (1..runs.len()).find(is_common)?;
    // Along a blurred edge, runs come out a little short.
    let shortest =
        (shortest..=(shortest * 4 / 3).min(runs.len() - 1)).rev().max_by_key(|&length| count(length))?;
    Some(near(shortest).map(|length| length * runs[length]).sum::<usize>() as f32 / count(shortest) as f32)
}

/// For each line between two pixels along an axis, how often a wall starts there and how often one ends.
struct Edges {
    starts: Vec<u32>,
    ends: Vec<u32>,
}

fn edges(ink: &Plane, rect: &Rect) -> Axes<Edges> {
    let [mut across, mut down] =
        rect.clone().map(|range| Edges { starts: vec![0; range.len()], ends: vec![0; range.len()] });
    let rises = |(&before, &after): (&u8, &u8)| u32::from((before < HALF) & (after >= HALF));
    for row in ink.rows(rect) {
        across.starts[1..]
            .iter_mut()
            .zip(row.iter().zip(&row[1..]))
            .for_each(|(count, pair)| *count += rises(pair));
        across.ends[1..]
            .iter_mut()
            .zip(row[1..].iter().zip(row))
            .for_each(|(count, pair)| *count += rises(pair));
    }
    for (y, (above, row)) in (1..).zip(ink.rows(rect).zip(ink.rows(rect).skip(1))) {
        down.starts[y] = above.iter().zip(row).map(rises).sum();
        down.ends[y] = row.iter().zip(above).map(rises).sum();
    }
    [across, down]
}

impl Edges {
    /// Steps from the first outer wall to the last, a passage and a wall in turn. Each step ends at the
    /// edge nearby if there is one, so that resizing adds up to no error. On an even grid, a wall may
    /// start or end at any step.
    fn cuts(&self, widths: Widths, crosswise: Widths, is_even: bool) -> Option<Vec<usize>> {
        let length = self.starts.len();
        let reach = (0.3 * widths.narrower()).max(0.06 * widths.period()).max(1.0);
        let side = (0.6 * crosswise.passage).ceil() as u32;
        // The end of a thin wall may stop short, so only its side is trusted.
        let least = if widths.is_thin() { side } else { (0.5 * crosswise.passage).ceil() as u32 };
        let strongest =
            |places: std::ops::Range<usize>, count: &dyn Fn(usize) -> u32| places.max_by_key(|&at| count(at));
        let blur = usize::from(widths.narrower() >= 3.0 || widths.is_thin() && widths.passage >= 4.0);
        let first = self.ends.iter().position(|&count| count >= side)?;
        let first = strongest(first..(first + blur + 1).min(length), &|at| self.ends[at])?;
        let last = self.starts.iter().rposition(|&count| count >= side)?;
        let last = strongest(last.saturating_sub(blur)..last + 1, &|at| self.starts[at])?;
        let span = last.checked_sub(first)? as f32 + widths.wall;
        let period = span / (span / widths.period()).round().max(1.0);
        let widths =
            if is_even { widths } else { Widths { passage: (period - widths.wall).max(1.0), ..widths } };
        let (mut cuts, mut place, mut doubt) = (vec![0, first], first as f32, 0.0);
        loop {
            let (is_passage, previous) = (cuts.len() % 2 == 0, cuts[cuts.len() - 1]);
            place += if is_passage { widths.passage } else { widths.wall };
            let slack = (reach + doubt).min((0.45 * widths.period()).max(1.0));
            if (is_passage || is_even)
                && (place - last as f32).abs() <= slack.min(if is_even { 0.5 * widths.wall } else { slack })
            {
                return (last > previous).then(|| [cuts, vec![last, length]].concat());
            } else if place >= last as f32 || previous + 1 >= last {
                return None;
            }
            let count = |at: usize| match (is_even, is_passage) {
                (true, _) => self.starts[at] + self.ends[at],
                (false, true) => self.starts[at],
                (false, false) => self.ends[at],
            };
            let slack = if is_even { slack.min(0.5 * widths.wall) } else { slack };
            let nearby =
                ((place - slack).ceil() as usize).max(previous + 1)..((place + slack) as usize + 1).min(last);
            match strongest(nearby, &count).filter(|&at| count(at) >= least) {
                Some(edge) => (place, doubt) = (edge as f32, 0.0),
                None => doubt += 0.4,
            }
            cuts.push((place.round() as usize).max(previous + 1));
        }
    }
}
