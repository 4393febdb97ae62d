//! Reads a picture with dark walls and with light ones, and lets the outer wall tell which is the maze.

use super::{
    Shade, crop,
    fit::{self, Fit},
    marks::Marks,
    sample::Tiles,
    tone::Tone,
};
use crate::{
    formats::{Assumption, Inference, ReadError, Reading, Refusal, ends, rows::Unsettled},
    maze::{Grid, Pos, Tile},
};

/// The maze as it would be if one shade were wall.
pub struct Candidate {
    grid: Grid,
    wall: Shade,
    ends: [Option<Pos>; 2],
    has_colour: bool,
    is_cropped: bool,
    /// How much speaks against it. The passages of a maze can pass for walls, with the margin as outer wall.
    doubt: u32,
    /// Whether it is just what those passages would look like, had the real walls been missed.
    may_be_margin: bool,
}

/// The doubt that comes of being unusual: light walls, a frame, no ends to be seen.
const UNUSUAL: u32 = 2;
/// The doubt that comes of being unlike a maze.
const UNLIKELY: u32 = 4;
const TOO_MUCH_DOUBT: u32 = 6;

pub fn best(tone: &Tone, given: Option<Shade>, is_swapped: bool) -> Result<Candidate, Refusal> {
    let best = match given {
        Some(wall) => Candidate::fitted(tone, wall)?,
        None => likelier(tone)?,
    };
    Ok(if is_swapped {
        Candidate::fitted(tone, best.wall.other()).unwrap_or_else(|_| best.inverted())
    } else {
        best
    })
}

fn likelier(tone: &Tone) -> Result<Candidate, Refusal> {
    let dark = match Candidate::fitted(tone, Shade::Dark) {
        Ok(dark) if dark.doubt == 0 => return Ok(dark),
        Err(Refusal::SeveralMazes) => return Err(Refusal::SeveralMazes),
        dark => dark,
    };
    match (dark, Candidate::fitted(tone, Shade::Light)) {
        (Ok(dark), Ok(light)) if (dark.doubt..=dark.doubt + UNUSUAL).contains(&light.doubt) => {
            Err(Refusal::WhichShade)
        }
        (Ok(dark), Ok(light)) => Ok(if dark.doubt < light.doubt { dark } else { light }),
        (Ok(only), Err(refusal)) | (Err(refusal), Ok(only)) => {
            let is_doubtful = only.doubt >= TOO_MUCH_DOUBT
                || only.may_be_margin && (only.wall == Shade::Light || refusal == Refusal::NoGrid);
            if is_doubtful { Err(refusal) } else { Ok(only) }
        }
        (Err(Refusal::NoGrid), Err(refusal @ Refusal::UnclearMarks)) | (Err(refusal), Err(_)) => Err(refusal),
    }
}

impl Candidate {
    /// With tiles of a size that the user gave, and nothing checked.
    pub fn of_squares(tone: &Tone, side: usize, wall: Shade) -> Result<Self, ReadError> {
        let ink = tone.ink(wall);
        let tiles = Tiles::sample(&ink, &Fit::of_squares(&ink.whole(), side)).ok_or(ReadError::NoRoom)?;
        let marks = Marks::find(tone, &tiles);
        let ends = marks.ends(&tiles.grid).unwrap_or_default();
        Ok(Self {
            grid: tiles.grid,
            wall,
            ends,
            has_colour: !marks.is_empty(),
            is_cropped: false,
            doubt: 0,
            may_be_margin: false,
        })
    }

    fn fitted(tone: &Tone, wall: Shade) -> Result<Self, Refusal> {
        let ink = tone.ink(wall);
        let crop = crop::find(&ink)?;
        let is_cropped = crop.rect != ink.whole();
        if is_cropped && tone.has_colour() && crop.is_scrap(&ink, |x, y| tone.strong_colour(x, y).is_some()) {
            return Err(Refusal::NoGrid);
        }
        let try_fit = |fit: Fit| {
            // A scrap of a larger drawing, or an empty room, can pass for a very small maze.
            let least_side = match is_cropped {
                false if fit.is_pixel_for_pixel => 1,
                true if tone.has_colour() => 7,
                _ => 5,
            };
            let is_maze_sized = |tiles: &Tiles| tiles.grid.width().min(tiles.grid.height()) >= least_side;
            Some((Tiles::sample(&ink, &fit).filter(is_maze_sized)?.checked(&ink, &fit)?, fit))
        };
        let (mut tiles, fit) =
            fit::proposals(&ink, &crop.rect).into_iter().find_map(try_fit).ok_or(Refusal::NoGrid)?;
        let is_ruled = tiles.drop_grid_lines(&fit);
        let (mut marks, is_thin) = (Marks::find(tone, &tiles), fit.widths.is_thin() && !is_ruled);
        let region = tiles.grid.region();
        let posts = || region.tiles().filter(|pos| (pos.x | pos.y) & 1 == 0);
        if is_thin {
            // In a small picture, blur passes for thin walls. The outer wall shows how thick they really are.
            if fit.widths.passage < 6.0 && !has_even_outer_wall(&fit) {
                return Err(Refusal::NoGrid);
            }
            // Colour can bleed over a post of a pixel or two, but covers a larger one only by hiding walls.
            let coloured = marks.clear_posts();
            if coloured > if fit.widths.wall < 3.5 { posts().count() / 8 } else { 0 } {
                return Err(Refusal::UnclearMarks);
            }
            posts().for_each(|pos| tiles.grid.set(pos, Tile::Wall));
        }
        let (grid, gaps) = (&tiles.grid, ends::gaps(&tiles.grid).len());
        let ends = marks.ends(grid);
        let has_both_ends = matches!(ends, Some([Some(_), Some(_)]));
        if !(has_outer_wall(grid) || is_ruled && has_both_ends && wall == Shade::Dark)
            || is_ruled && grid.open_tiles() == grid.glyphs().len()
        {
            return Err(Refusal::NoOuterWall);
        } else if gaps == 0 && is_in_a_frame(grid) {
            return Err(Refusal::NoGrid);
        } else if gaps > 2 && has_corridor_right_across(grid) {
            return Err(Refusal::SeveralMazes);
        }
        let has_coloured_post = !marks.is_empty()
            && posts().all(|pos| grid.is_wall(pos) || marks.covers(pos))
            && posts().any(|pos| marks.covers(pos));
        let has_unread_marks = tiles.blemishes > 0 && gaps != 2 || has_blocked_cells(grid, is_thin);
        // Colour on all the floor is no mark, but one of the two shades.
        let is_flooded = 10 * marks.filled_tiles() > 9 * grid.open_tiles();
        if has_unread_marks || is_flooded || is_thin && marks.may_hide_a_wall() {
            return Err(Refusal::UnclearMarks);
        }
        let ends = ends.ok_or(Refusal::UnclearMarks)?;
        let doubts = [
            (wall == Shade::Light, UNUSUAL),
            (crop.leaks, UNLIKELY),
            (crop.is_framed, UNUSUAL),
            (gaps < 2 && marks.is_empty(), UNUSUAL),
            (fit.widths.is_thick() && !is_ruled, 1),
            (gaps > 2 || !has_outer_wall(grid), UNLIKELY),
            (gaps == 0 && !is_ruled && !has_even_outer_wall(&fit), UNLIKELY),
            (has_coloured_post, TOO_MUCH_DOUBT),
        ];
        let may_be_margin = gaps == 0 && marks.is_empty() && (wall == Shade::Light || fit.widths.is_thick());
        let doubt = doubts.into_iter().filter(|&(holds, _)| holds).map(|(_, doubt)| doubt).sum();
        Ok(Self {
            grid: tiles.grid,
            wall,
            ends,
            has_colour: !marks.is_empty(),
            is_cropped,
            doubt,
            may_be_margin,
        })
    }

    fn inverted(self) -> Self {
        let glyphs = self.grid.glyphs().iter().map(|&glyph| Tile::wall_or_floor(glyph != Tile::Wall.glyph()));
        let mut grid = Grid::from_glyphs(self.grid.width(), glyphs.collect());
        self.ends.into_iter().flatten().for_each(|end| grid.set(end, Tile::Floor));
        Self { grid, wall: self.wall.other(), ..self }
    }

    pub fn into_reading(mut self) -> Result<Reading, ReadError> {
        let [start, exit] = self.ends;
        let colour = match self.ends {
            [Some(_), Some(_)] => Some(Inference::ColouredEnds),
            [Some(_), None] => Some(Inference::ColouredStart),
            _ => self.has_colour.then_some(Inference::ColourIsFloor),
        };
        let mut assumed = vec![Assumption::tiles(&self.grid, self.wall.into())];
        assumed.extend(
            self.is_cropped.then_some(Inference::Cropped).into_iter().chain(colour).map(Assumption::from),
        );
        exit.into_iter().for_each(|exit| self.grid.set(exit, Tile::Exit));
        let reading = Unsettled { grid: self.grid, start, marks: Default::default() }.settle()?;
        Ok(Reading { assumed: [assumed, reading.assumed].concat(), ..reading })
    }
}

fn has_outer_wall(grid: &Grid) -> bool {
    let open = grid.region().rim().filter(|&pos| !grid.is_wall(pos)).count();
    open <= (grid.region().rim().count() / 8).max(2)
}

/// A margin that is taken for the outer wall is seldom as thick as the other walls on all four sides.
fn has_even_outer_wall(fit: &Fit) -> bool {
    let mut sides =
        fit.cuts.iter().flat_map(|cuts| [cuts[1] - cuts[0], cuts[cuts.len() - 1] - cuts[cuts.len() - 2]]);
    let wall = fit.widths.wall;
    sides.all(|side| (0.4 * wall - 1.0..=1.3 * wall + 1.0).contains(&(side as f32)))
}

/// Whether a corridor runs right round a second outer wall. The first is then a frame that `crop` missed.
fn is_in_a_frame(grid: &Grid) -> bool {
    let rings = (0..grid.width().min(grid.height()) as i32 / 2 - 1).map(|depth| grid.region().grown(-depth));
    let mut rings =
        rings.map(|ring| (ring.rim().filter(|&pos| grid.is_wall(pos)).count(), ring.rim().count()));
    rings.find(|&(walls, tiles)| walls < tiles).is_some_and(|(walls, _)| walls == 0)
        && rings.find(|&(walls, _)| walls > 0).is_some_and(|(walls, tiles)| 4 * walls > 3 * tiles)
}

/// As runs between two mazes that stand side by side.
fn has_corridor_right_across(grid: &Grid) -> bool {
    grid.rows().any(|row| !row.contains(&Tile::Wall.glyph()))
        || (0..grid.width()).any(|x| grid.rows().all(|row| row[x] != Tile::Wall.glyph()))
}

/// Whether a cell or two of an otherwise regular maze are filled, though a doorway leads there. They
/// are marks without colour.
fn has_blocked_cells(grid: &Grid, is_thin: bool) -> bool {
    let rows = (1..).step_by(2).zip(grid.rows().skip(1).step_by(2));
    let cells = rows.flat_map(|(y, row)| {
        (1..).step_by(2).zip(row.iter().skip(1).step_by(2)).map(move |(x, &glyph)| (Pos::new(x, y), glyph))
    });
    let blocked = cells.filter(|&(pos, glyph)| {
        glyph == Tile::Wall.glyph() && grid.openings(pos).into_iter().next().is_some()
    });
    let is_odd = grid.width() % 2 == 1 && grid.height() % 2 == 1;
    is_odd
        && (is_thin || grid.has_every_post())
        && matches!((blocked.take(3).count(), is_thin), (1.., true) | (1 | 2, _))
}
