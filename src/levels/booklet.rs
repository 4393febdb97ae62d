//! A run of levels of one kind that climbs in difficulty, for printing.

use super::{BuildError, Built, Knot, Mechanics, Recipe, Seed, Silhouette, Source, purpose::best_route};
use crate::{
    maze::{Random, Size, Task, Tile},
    rules::{Level, twists},
};

pub const MAX_PAGES: u32 = 200;
/// A page is chosen from among mazes of about this many cells in all.
const CELLS_TO_TRY: usize = 5000;

/// The kind of level that a booklet ends on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Maze(Recipe),
    Knot(Knot),
}

impl Kind {
    /// The kind that `level` is of, with a fresh seed, if it was generated or is a board that could have been.
    pub fn like(level: &Level, source: Option<&Source>) -> Option<Self> {
        let (seed, grid) = (Seed::random(), level.grid());
        let count = |test: fn(Tile) -> bool| grid.features().filter(|&(_, tile)| test(tile)).count();
        let size = Size::clamped(grid.width() as u32 / 2, grid.height() as u32 / 2);
        let mechanics = || Mechanics {
            minotaur: level.marks().minotaur.is_some(),
            gems: level.gems().len() as u8,
            keys: level.keys().len() as u8,
            portals: (count(|tile| matches!(tile, Tile::Portal(_))) / 2) as u8,
            gates: count(|tile| matches!(tile, Tile::Gate(_))) as u32,
            ice: if count(|tile| tile == Tile::Ice) > 0 { 100 } else { 0 },
            ..Mechanics::NONE
        };
        Some(match *source? {
            Source::Custom(recipe) => Self::Maze(Recipe { seed, ..recipe }),
            Source::Board(_) => {
                let switches = count(|tile| tile == Tile::Switch).min(Knot::MAX_SWITCHES) as u8;
                Self::Knot(Knot { size, seed, mechanics: mechanics(), switches, twists: None })
            }
            _ => Self::Maze(Recipe { size, seed, ..Recipe::default() }),
        })
    }
}

/// `count` levels, easiest first, each with its recipe if it is a maze. Mazes grow from about half their
/// size, and knots from two twists.
pub fn booklet(
    kind: Kind,
    count: u32,
    stencil: Option<&dyn Silhouette>,
    task: &Task,
) -> Result<Vec<(Built, Option<Recipe>)>, BuildError> {
    let (Kind::Maze(Recipe { seed, .. }) | Kind::Knot(Knot { seed, .. })) = kind;
    let (mut random, mut pages) = (Random::new(seed.0.into()), Vec::new());
    let mut deepest = None;
    // The last page comes first, so that what cannot be met is refused at once.
    for page in (0..count).rev() {
        let seed = if page + 1 == count { seed } else { Seed(random.below(u32::MAX as usize) as u32) };
        let grown = |least: u32, most: u32| {
            most - most.saturating_sub(least) * (count - 1 - page) / (count - 1).max(1)
        };
        let (built, recipe) = match kind {
            Kind::Maze(whole) => {
                let [width, height] =
                    [whole.size.width(), whole.size.height()].map(|side| grown(side.div_ceil(2), side));
                let tries = if count == 1 { 1 } else { (CELLS_TO_TRY / whole.size.cells()).clamp(1, 6) };
                let build = |size| longest(Recipe { size, seed, ..whole }, tries, stencil, task);
                // A smaller maze may have no room for what the whole one has.
                build(Size::clamped(width, height))
                    .or_else(|error| if page + 1 == count { Err(error) } else { build(whole.size) })?
            }
            Kind::Knot(knot) => (
                Knot { seed, twists: deepest.map(|most| grown(2, most)).or(knot.twists), ..knot }
                    .build(task)?
                    .into(),
                None,
            ),
        };
        if count == 1 {
            return Ok(vec![(built, recipe)]);
        }
        let level = &built.level;
        let twists = if recipe.is_none() { twists(level, level.start(), task)? } else { None };
        deepest = deepest.or(twists);
        pages.push(((twists, best_route(level).map(|route| route.len())), built, recipe));
    }
    pages.sort_by_key(|&(difficulty, ..)| difficulty);
    Ok(pages.into_iter().map(|(_, built, recipe)| (built, recipe)).collect())
}

/// The maze with the longest way out among a few seeds, as a large maze with a short one spoils the climb.
fn longest(
    recipe: Recipe,
    tries: usize,
    stencil: Option<&dyn Silhouette>,
    task: &Task,
) -> Result<(Built, Option<Recipe>), BuildError> {
    let par = |built: &Built| best_route(&built.level).map(|route| route.len());
    let mut best = (recipe.build_within(stencil, task)?, Some(recipe));
    for turn in 1..tries as u32 {
        let other = Recipe { seed: Seed(recipe.seed.0.wrapping_add(turn)), ..recipe };
        match other.build_within(stencil, task) {
            Ok(built) if par(&built) > par(&best.0) => best = (built, Some(other)),
            _ => {}
        }
    }
    Ok(best)
}
