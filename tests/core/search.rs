//! The search against the `pathfinding` crate's, over the same moves.

use clew::{
    attempt::{HintRoute, Reach},
    levels::{Mechanics, Source},
    maze::{Cancelled, Grid, Pos, Random, Task, Tile},
    rules::{
        Distances, Level, LevelError, Marks, Move, Outcome, State, Winnable, shortest_route, step,
        step_watched, walk,
    },
};

use crate::drawn::{
    best, best_from, built, cell_jumble, journey, jumble, level, recipe, route, shaped_levels, text,
};

fn peer_length(level: &Level, from: State) -> Option<usize> {
    let onward = |&state: &State| {
        let steps = Move::ALL.into_iter().filter_map(move |made| step(level, state, made));
        steps.filter(|step| step.outcome != Outcome::Caught).map(|step| step.state)
    };
    pathfinding::prelude::bfs(&from, onward, |&state| Outcome::of(level, state) == Outcome::Won)
        .map(|path| path.len() - 1)
}

/// Checks the start and some mid-game states, and counts those that had a route.
fn check(level: &Level, random: &mut Random) -> usize {
    let task = Task::default();
    let (distances, winnable) = (Distances::of(level, &task).unwrap(), Winnable::of(level, &task).unwrap());
    let (mut state, mut routes) = (level.start(), 0);
    for _ in 0..4 {
        let (hint, expected) = (best_from(level, state), peer_length(level, state));
        assert_eq!(hint.as_ref().map(|route| route.len()), expected, "{state:?} in\n{}", text(level));
        assert_eq!(distances.from(state).map(|moves| moves as usize), expected);
        assert_eq!(winnable.contains(state), expected.is_some());
        if let Some(hint) = hint {
            let outcomes: Vec<_> = walk(level, state, &hint).map(|state| Outcome::of(level, state)).collect();
            assert_eq!(outcomes, [vec![Outcome::Playing; hint.len() - 1], vec![Outcome::Won]].concat());
            routes += 1;
        }
        for _ in 0..random.below(30) {
            let next = step(level, state, Move::ALL[random.below(5)])
                .filter(|step| step.outcome == Outcome::Playing);
            state = next.map_or(state, |step| step.state);
        }
    }
    routes
}

#[test]
fn hints_win_and_are_shortest_in_jumbles_of_every_tile() {
    let mut random = Random::new(1);
    let routes: usize = (0..4000).map(|_| check(&jumble(&mut random), &mut random)).sum();
    assert!((4000..15_000).contains(&routes), "both kinds of state are tried: {routes}");
}

#[test]
fn hints_win_and_are_shortest_in_generated_levels() {
    let mut random = Random::new(2);
    for seed in 0..300 {
        let mechanics = Mechanics { loops: random.below(3) as u8 * 50, ..Mechanics::NONE };
        let recipe = recipe(2 + random.below(30) as u32, 1 + random.below(30) as u32, seed, mechanics);
        assert_eq!(check(&built(Source::Custom(recipe)), &mut random), 4);
    }
    for number in 1..=72 {
        assert!(check(&built(journey(number)), &mut random) > 0);
    }
}

#[test]
fn hints_win_and_are_shortest_on_cell_boards_of_every_piece() {
    let mut random = Random::new(3);
    let routes: usize = (0..4000).map(|_| check(&cell_jumble(&mut random, 7), &mut random)).sum();
    assert!((4000..15_000).contains(&routes), "both kinds of state are tried: {routes}");
}

#[test]
fn hints_win_and_are_shortest_on_every_shape() {
    let mut random = Random::new(4);
    for (recipe, level) in shaped_levels(4).take(1200) {
        assert!(check(&level, &mut random) > 0, "{recipe:?}");
    }
}

#[test]
fn a_route_may_double_back_and_wait() {
    assert_eq!(best(&level("a.S.A.E")), Some(route("LLRRRRRR")));
    assert_eq!(best(&level("S#E")), None);
    assert_eq!(best(&level("SA.a.E")), None, "a key behind its own door");
}

#[test]
fn a_few_open_tiles_in_a_vast_wall_need_little_memory() {
    let mut grid = Grid::filled(3000, 3000, Tile::Wall);
    for (x, glyph) in (0..).zip(" ********abcABCE".bytes()) {
        grid.set(Pos::new(x, 2999), Tile::from_glyph(glyph).unwrap());
    }
    let level = Level::new(grid, Marks { start: Pos::new(0, 2999), ..Marks::default() }).unwrap();
    assert_eq!(best(&level).unwrap().len(), 15);
}

#[test]
fn the_limit_on_states_is_exact() {
    assert_eq!(Level::check_states(1 << 23, 3, false), Ok(()));
    assert_eq!(Level::check_states(8192, 0, true), Ok(()));
    assert_eq!(Level::check_states(1 << 28, 0, false), Ok(()));
    assert_eq!(Level::check_states(8193, 0, true), Err(LevelError::TooManyStates(8193 * 8193)));
    assert!(Level::check_states((1 << 23) + 1, 3, false).is_err());
}

#[test]
fn a_search_can_be_cancelled() {
    let (level, task) = (level("S...E"), Task::default());
    task.cancel();
    assert_eq!(shortest_route(&level, level.start(), &task), Err(Cancelled));
}

fn hint(level: &Level, reach: Reach) -> HintRoute {
    HintRoute::search(level, level.start(), reach, &Task::default()).unwrap().unwrap()
}

#[test]
fn the_bright_leg_ends_at_a_pickup_and_the_hint_shrinks_as_it_is_followed() {
    let level = level("a.S.A.E");
    let (mut hint, mut state) = (hint(&level, Reach::Hint), level.start());
    assert_eq!((hint.leg(), hint.ahead()), (0..3, 0..9));
    assert!(!hint.follow(route("R")[0], &[]));
    for &made in route("LL").iter() {
        let mut events = Vec::new();
        state = step_watched(&level, state, made, |event| events.push(event)).unwrap().state;
        assert!(hint.follow(made, &events));
    }
    assert_eq!((hint.leg(), hint.moves_left().len()), (2..9, 6));
}

#[test]
fn a_leg_ends_beyond_a_portal() {
    let hint = hint(&level("S.1#1..E"), Reach::Hint);
    assert_eq!(hint.leg().map(|index| hint.line().tiles()[index].x).collect::<Vec<_>>(), [0, 1, 2, 4]);
}

#[test]
fn a_nudge_ends_just_past_the_next_choice() {
    let level = level("S............E/####.####.####");
    assert_eq!(hint(&level, Reach::Nudge).moves_left(), &*route("RRRRRRR"));
}
