//! Reads the tiles of a proposed grid, and checks that drawing them back would give the picture.

use std::ops::Range;

use super::{
    fit::Fit,
    plane::{Axes, HALF, Plane, spread_over},
};
use crate::maze::{Grid, Pos, Tile};

/// Floor with more ink than this may be a faint wall.
const FAINT: usize = 84;
const MOST_SAMPLES: usize = 7;

pub struct Tiles {
    pub grid: Grid,
    /// The pixels of each column and row of tiles that lie clear of its blurred edges.
    pub cores: Axes<Vec<Range<usize>>>,
    /// Cells and gaps between thin walls that have something drawn in them, such as a letter or an arrow.
    pub blemishes: usize,
}

impl Tiles {
    /// Takes each tile to be what most of it is.
    pub fn sample(ink: &Plane, fit: &Fit) -> Option<Self> {
        let core = |cut: &[usize]| {
            let edge = match cut[1] - cut[0] {
                ..3 => 0,
                width => (width / 5).max(1),
            };
            cut[0] + edge..cut[1] - edge
        };
        let cores: Axes<Vec<Range<usize>>> =
            fit.cuts.each_ref().map(|cuts| cuts.windows(2).map(core).collect());
        if cores.iter().any(Vec::is_empty) {
            return None;
        }
        let mut glyphs = Vec::with_capacity(cores[0].len() * cores[1].len());
        if fit.is_pixel_for_pixel {
            let rect = fit.cuts.each_ref().map(|cuts| cuts[0]..cuts[cuts.len() - 1]);
            ink.rows(&rect)
                .for_each(|row| glyphs.extend(row.iter().map(|&ink| Tile::wall_or_floor(ink >= HALF))));
        } else {
            for ys in &cores[1] {
                glyphs
                    .extend(cores[0].iter().map(|xs| Tile::wall_or_floor(mean(ink, xs, ys) >= HALF.into())));
            }
        }
        Some(Self { grid: Grid::from_glyphs(cores[0].len(), glyphs), cores, blemishes: 0 })
    }

    pub fn core(&self, pos: Pos) -> Axes<&Range<usize>> {
        [&self.cores[0][pos.x as usize], &self.cores[1][pos.y as usize]]
    }

    /// The tiles, if each is plainly wall or plainly floor, and nothing parts two that are alike.
    pub fn checked(mut self, ink: &Plane, fit: &Fit) -> Option<Self> {
        const MOST_BLEMISHES: usize = 6;
        if fit.is_pixel_for_pixel {
            return Some(self);
        }
        let is_thin = fit.widths.is_thin();
        // Where thin walls meet or end, programs differ in how they draw the corner.
        let is_loose = |pos: Pos| is_thin && (pos.x | pos.y) & 1 == 0;
        let mut blemished = Vec::new();
        for pos in self.grid.region().tiles().filter(|&pos| !is_loose(pos)) {
            let is_cell = is_thin && pos.x & pos.y & 1 == 1 && !self.grid.is_wall(pos);
            let is_gap = is_thin && self.is_open_beside_posts(ink, fit, pos);
            match self.is_plain(ink, pos) && !(is_gap && self.grid.is_wall(pos)) {
                true => {}
                false
                    if is_gap
                        && !self.grid.region().grown(-1).contains(pos)
                        && blemished.len() < MOST_BLEMISHES =>
                {
                    self.grid.set(pos, Tile::Floor);
                    blemished.push(pos);
                }
                false if is_cell && blemished.len() < MOST_BLEMISHES => blemished.push(pos),
                false => return None,
            }
        }
        let is_judged =
            |pos: Pos| self.grid.region().contains(pos) && !is_loose(pos) && !blemished.contains(&pos);
        for pos in self.grid.region().tiles().filter(|&pos| is_judged(pos)) {
            for (axis, next) in [pos.offset(1, 0), pos.offset(0, 1)].into_iter().enumerate() {
                let is_wall = self.grid.is_wall(pos);
                if is_judged(next) && self.grid.is_wall(next) == is_wall {
                    let (own, other) = (self.core(pos), self.core(next));
                    let mut between = own[axis].end..other[axis].start;
                    if !between.all(|along| line_agrees(ink, axis, along, own[1 - axis], is_wall)) {
                        return None;
                    }
                }
            }
        }
        self.blemishes = blemished.len();
        (!self.may_be_miscounted(fit)).then_some(self)
    }

    /// Whether this is a doorway that no wall spans, whatever stands in its middle.
    fn is_open_beside_posts(&self, ink: &Plane, fit: &Fit, pos: Pos) -> bool {
        let (axis, index) = if pos.x & 1 == 1 { (0, pos.x as usize) } else { (1, pos.y as usize) };
        let (start, end) = (fit.cuts[axis][index], fit.cuts[axis][index + 1]);
        let is_floor = |along| line_agrees(ink, axis, along, self.core(pos)[1 - axis], false);
        (pos.x ^ pos.y) & 1 == 1
            && end - start >= 7
            && (start..start + 3).any(is_floor)
            && (end - 3..end).any(is_floor)
    }

    /// Blur can lose a tiny tile, or make a small one as wide as two. The maze is then irregular.
    fn may_be_miscounted(&self, fit: &Fit) -> bool {
        let is_exact = |cuts: &Vec<usize>| cuts.windows(2).all(|cut| cut[1] - cut[0] == cuts[1] - cuts[0]);
        let rows = || self.grid.rows();
        !fit.widths.is_thin()
            && fit.widths.passage < 6.0
            && !fit.cuts.iter().all(is_exact)
            && !self.grid.has_every_post()
            && (fit.widths.passage.max(fit.widths.wall) < 3.0
                || rows().zip(rows().skip(1)).any(|(above, row)| above == row)
                || (1..self.grid.width()).any(|x| rows().all(|row| row[x - 1] == row[x])))
    }

    /// Whether no line across the tile, either way, is unlike the tile as a whole.
    fn is_plain(&self, ink: &Plane, pos: Pos) -> bool {
        let (core, is_wall) = (self.core(pos), self.grid.is_wall(pos));
        if core.iter().all(|core| core.len() <= 2) {
            return mean(ink, core[0], core[1]).abs_diff(HALF.into()) > 16;
        }
        // A broad wall is as solid as floor is blank, so that a picture fits with both shades or with neither.
        let is_faint = |axis: usize| {
            core[axis].clone().any(|along| line_mean(ink, axis, along, core[1 - axis]) <= 255 - FAINT)
        };
        if is_wall && core.iter().all(|core| core.len() > 4) {
            return !is_faint(0) && !is_faint(1);
        }
        (0..2).all(|axis| {
            // The two pixels of a wall so thin may share its ink unevenly.
            is_wall && core[axis].len() == 2
                || core[axis].clone().all(|along| line_agrees(ink, axis, along, core[1 - axis], is_wall))
        })
    }

    /// Where lines are drawn between all the tiles, leaves only the tiles. Returns whether there were any.
    pub fn drop_grid_lines(&mut self, fit: &Fit) -> bool {
        let (grid, inside) = (&self.grid, self.grid.region().grown(-1));
        let is_every_doorway = |is_wall: bool| {
            inside.tiles().filter(|pos| (pos.x ^ pos.y) & 1 == 1).all(|pos| grid.is_wall(pos) == is_wall)
        };
        let keeps = |axis: usize, index: usize| {
            let is_outer = index == 0 || index + 1 == self.cores[axis].len();
            let width = (fit.cuts[axis][index + 1] - fit.cuts[axis][index]) as f32;
            match fit.widths.is_thin() {
                // An outer line of the wall's shade merges with the wall tiles that it runs along.
                true => index % 2 == 1 || is_outer && 2.0 * width > fit.widths.passage,
                false => index.is_multiple_of(2),
            }
        };
        if !(fit.widths.is_thin() && is_every_doorway(true)
            || fit.widths.is_thick() && is_every_doorway(false))
        {
            return false;
        }
        let [xs, ys]: Axes<Vec<usize>> =
            [0, 1].map(|axis| (0..self.cores[axis].len()).filter(|&index| keeps(axis, index)).collect());
        let glyphs =
            ys.iter().flat_map(|y| xs.iter().map(move |x| grid.glyphs()[y * grid.width() + x])).collect();
        self.grid = Grid::from_glyphs(xs.len(), glyphs);
        self.cores = [(xs, &self.cores[0]), (ys, &self.cores[1])]
            .map(|(kept, cores)| kept.iter().map(|&index| cores[index].clone()).collect());
        true
    }
}

fn mean(ink: &Plane, xs: &Range<usize>, ys: &Range<usize>) -> usize {
    let (xs, ys) = (spread_over(xs, MOST_SAMPLES), spread_over(ys, MOST_SAMPLES));
    let inks = ys.flat_map(|y| xs.clone().map(move |x| usize::from(ink.at(x, y))));
    let (count, sum) = inks.fold((0, 0), |(count, sum), ink| (count + 1, sum + ink));
    sum / count
}

#[inline]
fn line_agrees(ink: &Plane, axis: usize, along: usize, across: &Range<usize>, is_wall: bool) -> bool {
    let mean = line_mean(ink, axis, along, across);
    if is_wall { mean >= HALF.into() } else { mean < FAINT }
}

#[inline]
fn line_mean(ink: &Plane, axis: usize, along: usize, across: &Range<usize>) -> usize {
    let inks = across
        .clone()
        .step_by(across.len() / MOST_SAMPLES + 1)
        .map(|across| ink.on_axis(axis, along, across));
    let (count, sum) = inks.fold((0, 0), |(count, sum), ink| (count + 1, sum + usize::from(ink)));
    sum / count
}
