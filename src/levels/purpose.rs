//! What each mechanic must do to a level to be worth having there.

use crate::{
    maze::{Task, Tile},
    rules::{Event, Level, Marks, Move, Route, Search, shortest_route, step_watched, tiles_crossed, walk},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Gems lengthen the route and, from three up, taking the nearest each time costs 1.15 times par.
    Gems,
    /// Each key costs a detour of at least eight moves.
    Keys,
    /// The best route waits or turns about, and is 1.5 times the route without him.
    Minotaur,
    /// The best route crosses ice, and every room on it takes at least six slides.
    Ice,
    /// Portals shorten the route.
    Portals,
    /// A gate bars the way that would be best without it.
    Gates,
}

impl Purpose {
    /// Those of the mechanics that the level has.
    pub fn all_in(level: &Level) -> impl Iterator<Item = Self> {
        let has = |test: fn(Tile) -> bool| level.grid().features().any(|(_, tile)| test(tile));
        [
            (Self::Keys, !level.keys().is_empty()),
            (Self::Minotaur, level.marks().minotaur.is_some()),
            (Self::Ice, has(|tile| tile == Tile::Ice)),
            (Self::Portals, has(|tile| matches!(tile, Tile::Portal(_)))),
            (Self::Gates, has(|tile| matches!(tile, Tile::Gate(_)))),
            (Self::Gems, !level.gems().is_empty()),
        ]
        .into_iter()
        .filter_map(|(purpose, is_present)| is_present.then_some(purpose))
    }

    pub fn is_served(self, level: &Level) -> bool {
        best_route(level).is_some_and(|best| self.is_served_by(level, &best))
    }

    /// [`Self::is_served`], given the level's best route.
    pub fn is_served_by(self, level: &Level, best: &[Move]) -> bool {
        let par = best.len();
        let par_without =
            |is_removed: &dyn Fn(Tile) -> bool| par_of_variant(level, level.marks(), is_removed);
        match self {
            Self::Gems => {
                (level.gems().len() < 3 || nearest_first(level).is_some_and(|moves| 100 * moves >= 115 * par))
                    && par_without(&|tile| tile == Tile::Gem) < par
            }
            Self::Keys => {
                level.keys().iter().all(|&lock| par_without(&|tile| tile == Tile::Door(lock)) + 8 <= par)
            }
            Self::Minotaur => {
                let has_trick =
                    best.contains(&Move::Wait) || best.windows(2).any(|pair| pair[1].reverses(pair[0]));
                let alone = Marks { minotaur: None, ..level.marks() };
                has_trick && 2 * par >= 3 * par_of_variant(level, alone, &|_| false)
            }
            Self::Ice => {
                let tiles = tiles_crossed(level, level.start(), best).len() - 1;
                fewest_slides(level, best) >= 6 && par_without(&|tile| tile == Tile::Ice) < tiles
            }
            Self::Portals => par_without(&|tile| matches!(tile, Tile::Portal(_))) > par,
            Self::Gates => par_without(&|tile| matches!(tile, Tile::Gate(_))) < par,
        }
    }
}

pub(super) fn best_route(level: &Level) -> Option<Route> {
    Task::unwatched(|task| shortest_route(level, level.start(), task))
}

/// Par with other marks and with some tiles turned to floor; very large if there is no route.
fn par_of_variant(level: &Level, marks: Marks, is_removed: &dyn Fn(Tile) -> bool) -> usize {
    let mut grid = level.grid().clone();
    grid.clear(is_removed);
    Level::new(grid, marks).ok().and_then(|variant| best_route(&variant)).map_or(1 << 28, |route| route.len())
}

/// The moves it takes to fetch the nearest gem each time, and then leave.
fn nearest_first(level: &Level) -> Option<usize> {
    let (mut from, mut moves) = (level.start(), 0);
    while level.gems_left(from.held) > 0 {
        let leg = Task::unwatched(|task| Search { level, from, task }.route_to_gem())?;
        moves += leg.len();
        from = walk(level, from, &leg).last()?;
    }
    Some(moves + Task::unwatched(|task| shortest_route(level, from, task))?.len())
}

/// The fewest slides in any crossing of a room, or zero if the route crosses none.
fn fewest_slides(level: &Level, route: &[Move]) -> usize {
    let befores = std::iter::once(level.start()).chain(walk(level, level.start(), route));
    let is_slide = befores.zip(route).map(|(before, &made)| {
        let mut touches_ice = level.tile(before.at) == Tile::Ice;
        step_watched(level, before, made, |event| {
            touches_ice |= matches!(event, Event::Entered(pos) if level.tile(pos) == Tile::Ice);
        });
        touches_ice
    });
    let is_slide: Vec<bool> = is_slide.collect();
    is_slide.split(|slides| !slides).map(<[bool]>::len).filter(|&slides| slides > 0).min().unwrap_or(0)
}
