//! What is drawn on a maze in colour: its ends, or a route.

use std::collections::BTreeMap;

use super::{
    plane::spread_over,
    sample::Tiles,
    tone::{Colour, Tone, has_hue, luma},
};
use crate::{
    formats::ends::gaps,
    maze::{Direction, Grid, Pos},
};

#[derive(Clone, Copy)]
struct Patch {
    colour: Colour,
    /// How much of the tile it covers.
    percent: usize,
}

/// The floor tiles that have colour on them.
#[derive(Default)]
pub struct Marks(BTreeMap<Pos, Patch>);

/// In degrees.
fn hue(colour: Colour) -> f32 {
    let [red, green, blue] = colour.map(f32::from);
    (3f32.sqrt() * (green - blue)).atan2(2.0 * red - green - blue).to_degrees()
}

fn hue_distance(a: Colour, b: Colour) -> f32 {
    let distance = (hue(a) - hue(b)).abs();
    distance.min(360.0 - distance)
}

fn is_cell(pos: Pos) -> bool {
    pos.x & pos.y & 1 == 1
}

fn is_alike(a: Colour, b: Colour) -> bool {
    has_hue(a) == has_hue(b) && (!has_hue(a) || hue_distance(a, b) < 22.0)
}

/// Puts the greener of two marks first, or else the earlier in reading order.
fn start_first(pos: Pos, colour: Colour) -> impl Ord {
    (hue_distance(colour, [0, 255, 0]) as u32 / 50, pos.y, pos.x)
}

impl Marks {
    pub fn find(tone: &Tone, tiles: &Tiles) -> Self {
        let patch = |pos: Pos| {
            let [xs, ys] = tiles.core(pos).map(|core| spread_over(core, 9));
            let pixels = ys.flat_map(|y| xs.clone().map(move |x| tone.strong_colour(x, y)));
            let count = pixels.clone().count();
            let colours: Vec<Colour> = pixels.flatten().collect();
            // The colour in the middle comes first, as a mark lies on top of a route.
            let [x, y] = tiles.core(pos).map(|core| core.start.midpoint(core.end));
            let colour = tone.strong_colour(x, y).or(colours.get(colours.len() / 2).copied())?;
            let percent = 100 * colours.len() / count;
            (percent >= 8).then_some((pos, Patch { colour, percent }))
        };
        let floors = tiles.grid.region().tiles().filter(|&pos| !tiles.grid.is_wall(pos));
        if tone.has_colour() { Self(floors.filter_map(patch).collect()) } else { Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Forgets the colour on posts, and returns how many it covered wholly.
    pub fn clear_posts(&mut self) -> usize {
        let cleared = self.0.extract_if(.., |pos, _| (pos.x | pos.y) & 1 == 0);
        cleared.filter(|(_, patch)| patch.percent == 100).count()
    }

    pub fn filled_tiles(&self) -> usize {
        self.0.values().filter(|patch| patch.percent > 80).count()
    }

    pub fn covers(&self, pos: Pos) -> bool {
        self.0.contains_key(&pos)
    }

    /// Whether a doorway is darker or lighter than the same colour on both sides of it. Lossy
    /// compression smears colour over a thin wall, and leaves only that trace of it.
    pub fn may_hide_a_wall(&self) -> bool {
        self.0.iter().filter(|(pos, patch)| (pos.x ^ pos.y) & 1 == 1 && patch.percent > 60).any(
            |(pos, patch)| {
                let sides = [-1, 1].map(|by| {
                    self.0.get(&if pos.x & 1 == 0 { pos.offset(by, 0) } else { pos.offset(0, by) })
                });
                let differs = |side: &Patch| {
                    is_alike(side.colour, patch.colour) && luma(side.colour).abs_diff(luma(patch.colour)) > 18
                };
                sides.into_iter().all(|side| side.is_some_and(differs))
            },
        )
    }

    fn neighbours(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        Direction::ALL.map(|way| pos.toward(way)).into_iter().filter(|&next| self.covers(next))
    }

    /// The groups of touching tiles of one colour.
    fn blobs(&self) -> Vec<Vec<(Pos, Patch)>> {
        let (mut left, mut blobs) = (self.0.clone(), Vec::new());
        while let Some(first) = left.pop_first() {
            let (mut blob, mut done) = (vec![first], 0);
            while let Some(&(pos, patch)) = blob.get(done) {
                let alike = self.neighbours(pos).filter(|next| is_alike(self.0[next].colour, patch.colour));
                blob.extend(alike.filter_map(|next| left.remove_entry(&next)));
                done += 1;
            }
            blobs.push(blob);
        }
        blobs
    }

    /// The middle of each small blob, the greenest first, and whether anything larger is drawn too.
    fn spots(&self, grid: &Grid) -> (Vec<(Pos, Colour)>, bool) {
        let is_small = |blob: &Vec<(Pos, Patch)>| {
            blob.iter().all(|(pos, _)| {
                blob.iter()
                    .take(10)
                    .all(|(other, _)| pos.x.abs_diff(other.x).max(pos.y.abs_diff(other.y)) < 3)
            })
        };
        let (small, large): (Vec<_>, Vec<_>) = self.blobs().into_iter().partition(is_small);
        let middle = |blob: &Vec<(Pos, Patch)>| {
            blob.iter()
                .max_by_key(|(pos, patch)| (is_cell(*pos), patch.percent))
                .map(|&(pos, patch)| (pos, patch.colour))
        };
        // What has colour on both sides is a tinted piece of a route.
        let is_at_an_end = |blob: &&Vec<(Pos, Patch)>| {
            let around = blob.iter().flat_map(|&(pos, _)| self.neighbours(pos));
            large.is_empty() || around.filter(|next| blob.iter().all(|(pos, _)| pos != next)).count() < 2
        };
        let mut spots: Vec<(Pos, Colour)> = small.iter().filter(is_at_an_end).filter_map(middle).collect();
        // Where loss has broken up a route, its pieces lie mostly in doorways.
        if self.0.len() > 6 && grid.has_every_post() {
            spots.retain(|&(pos, _)| is_cell(pos) || !grid.region().grown(-1).contains(pos));
        }
        // A mark can cut a short piece off a route.
        spots.retain(|&(_, colour)| {
            large.iter().take(16).all(|route| !is_alike(route[route.len() / 2].1.colour, colour))
        });
        spots.sort_by_key(|&(pos, colour)| start_first(pos, colour));
        (spots, !large.is_empty())
    }

    /// The two ends of what is drawn, if it is one line.
    fn ends_of_line(&self, grid: &Grid) -> Option<[Pos; 2]> {
        let loose = self.0.keys().copied().filter(|&pos| self.neighbours(pos).count() != 2);
        let tidied = |end: Pos| match self.neighbours(end).collect::<Vec<_>>()[..] {
            // The fringe of a mark reaches into the next doorway.
            [cell] if is_cell(cell) && grid.has_every_post() => Some(cell),
            [_] => Some(end),
            _ => None,
        };
        let mut ends: [Pos; 2] = loose.take(3).map(tidied).collect::<Option<Vec<_>>>()?.try_into().ok()?;
        ends.sort_by_key(|&pos| start_first(pos, self.0[&pos].colour));
        (ends[0] != ends[1]).then_some(ends)
    }

    /// The start and the exit that the colour shows.
    pub fn ends(&self, grid: &Grid) -> Option<[Option<Pos>; 2]> {
        let gaps = gaps(grid).len();
        let line = self.ends_of_line(grid).filter(|_| gaps == 0).map(|ends| ends.map(Some));
        let ends = match (self.spots(grid), gaps) {
            _ if self.is_empty() => Some([None, None]),
            // Blur can tint a piece of a route, or merge a mark with it, so the route's own ends come first.
            _ if line.is_some() => line,
            ((spots, _), _) if spots.len() == 2 && (gaps != 2 || !is_alike(spots[0].1, spots[1].1)) => {
                Some([Some(spots[0].0), Some(spots[1].0)])
            }
            ((spots, has_route), 2)
                if spots.len() < 3 || has_route || spots.iter().all(|spot| is_alike(spot.1, spots[0].1)) =>
            {
                Some([None, None])
            }
            ((spots, false), 1..) if spots.len() == 1 => Some([Some(spots[0].0), None]),
            _ => None,
        };
        // Where a broad route was taken for the floor's shade, bare paper is what stands out.
        ends.filter(|ends| ends.iter().flatten().all(|end| has_hue(self.0[end].colour)))
    }
}
