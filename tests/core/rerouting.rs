//! A hint that is mended with the compass, against a fresh search.

use clew::{
    attempt::{Act, Attempt, Change, HintRoute, Puzzle, Reach},
    formats::Input,
    levels::{Mechanics, Recipe, Source},
    maze::{Board, Direction, Grid, Pos, Random, Region, Task, Tile},
    rules::{Distances, Level, Marks, Move, Outcome, onward_moves, tiles_crossed, walk},
};

use crate::drawn::{best, best_from, built, recipe, shaped_recipe};

/// A run through the maze that turns back only where it must.
fn wander(attempt: &Attempt, moves: usize, random: &mut Random) -> Vec<Move> {
    let (level, mut state, mut back) = (attempt.level(), attempt.state(), None);
    let next = || {
        let (way, step) = (random.sample(onward_moves(level, state, back), 1).pop())
            .or_else(|| onward_moves(level, state, None).next())?;
        (back, state) = (level.way_back(state.at, way), step.state);
        (step.outcome == Outcome::Playing).then_some(Move::Go(way))
    };
    std::iter::from_fn(next).take(moves).collect()
}

/// Plays at random with the hint on, and counts the times that it was mended.
fn stray(level: Level, rounds: usize, longest_run: usize, random: &mut Random) -> usize {
    let task = Task::default();
    let Ok(puzzle) = Puzzle::prepare(Input::drawn(None, level), &task).map(std::sync::Arc::new) else {
        return 0;
    };
    let (level, compass) = (&puzzle.level, puzzle.compass.as_ref().unwrap());
    assert_eq!(Some(&puzzle.best), best(level).as_ref());
    let distances = Distances::of(level, &task).unwrap();
    let mut hint = HintRoute::search(level, level.start(), Reach::Hint, &task).unwrap().unwrap();
    let (mut attempt, mut mended) = (Attempt::new(puzzle.clone()), 0);
    for _ in 0..rounds {
        let length = 1 + random.below(longest_run);
        let acts: Vec<Act> = match random.below(12) {
            0 => vec![Act::Restart],
            1..4 => vec![Act::Undo],
            4..6 => Act::run(&hint.moves_left()[..length.min(hint.moves_left().len() - 1)]).collect(),
            6..9 => Act::run(&wander(&attempt, length, random)).collect(),
            _ => Act::run(&wander(&attempt, 1, random)).collect(),
        };
        let mut is_on_route = true;
        for change in acts.into_iter().filter_map(|act| attempt.act(act)) {
            is_on_route = is_on_route
                && matches!(change, Change::Moved { made, events, .. } if hint.follow(made, &events));
        }
        let state = attempt.state();
        if !is_on_route {
            hint = hint.rerouted(level, compass, state).unwrap();
            mended += 1;
        }

        let (moves, line) = (hint.moves_left(), hint.line());
        assert_eq!(moves.len(), best_from(level, state).unwrap().len());
        assert_eq!(Some(moves.len() as u32), distances.from(state));
        assert_eq!(Outcome::of(level, walk(level, state, moves).last().unwrap()), Outcome::Won);
        let tiles = tiles_crossed(level, state, moves);
        assert_eq!(hint.ahead().map(|index| line.tiles()[index]).collect::<Vec<_>>(), tiles);
        assert_eq!(hint.leg(), hint.ahead());
        let spot = |pos| level.board().spot(pos);
        let region = Region::sized(spot(random.pick(&tiles).unwrap()), 1, 1).grown(random.below(50) as i32);
        let mut found: Vec<usize> = line.within(region, hint.ahead()).collect();
        found.sort_unstable();
        assert!(
            found.into_iter().eq(hint.ahead().filter(|&index| region.contains(spot(line.tiles()[index]))))
        );
    }
    mended
}

fn loops(loops: u8) -> Mechanics {
    Mechanics { loops, ..Mechanics::NONE }
}

#[test]
fn a_mended_hint_is_shortest_on_every_shape_with_and_without_loops() {
    let (mut random, mut mended) = (Random::new(1), 0);
    for _ in 0..300 {
        let (mut shaped, mechanics) = (shaped_recipe(&mut random), loops(random.below(3) as u8 * 50));
        shaped.form.bridges = 0;
        if let Ok(built) = (Recipe { mechanics, ..shaped }).build(&Task::default()) {
            mended += stray(built.level, 30, 20, &mut random);
        }
    }
    assert!(mended > 3000, "{mended}");
}

#[test]
fn a_mended_hint_is_shortest_among_strewn_walls_and_several_exits() {
    let (mut random, mut mended) = (Random::new(2), 0);
    for round in 0..600 {
        // Every other board has all its posts, and so is searched by cells, whether or not it has a rim.
        let mut grid = Grid::filled(4 + random.below(14), 4 + random.below(14), Tile::Floor);
        for pos in grid.region().tiles() {
            if round % 2 == 0 && (pos.x | pos.y) & 1 == 0 || random.chance(18) {
                grid.set(pos, Tile::Wall);
            }
        }
        let cells: Vec<Pos> = random.sample(Board::Cells.places(&grid), 2 + round % 3);
        cells.iter().for_each(|&cell| grid.set(cell, Tile::Exit));
        grid.set(cells[0], Tile::Floor);
        grid.set(cells[0].toward(Direction::Up), Tile::Floor);
        let level = Level::new(grid, Marks { start: cells[0], ..Marks::default() }).unwrap();
        assert!(level.is_drawn_as_cells() || round % 2 == 1);
        mended += stray(level, 30, 12, &mut random);
    }
    assert!(mended > 6000, "{mended}");
}

#[test]
fn a_mended_hint_is_shortest_after_runs_of_thousands_of_moves() {
    let mut random = Random::new(3);
    for (seed, percent) in [(1, 0), (2, 0), (3, 1)] {
        let level = built(Source::Custom(recipe(200, 200, seed, loops(percent))));
        assert!(stray(level, 50, 12_000, &mut random) > 20);
    }
}

#[test]
fn a_hint_grows_however_far_back_the_player_goes() {
    let (level, task) = (built(Source::Custom(recipe(400, 400, 1, loops(0)))), Task::default());
    let puzzle = Puzzle::prepare(Input::drawn(None, level), &task).unwrap();
    let (level, compass) = (&puzzle.level, puzzle.compass.as_ref().unwrap());
    let states: Vec<_> = walk(level, level.start(), &puzzle.best).collect();
    assert!(states.len() > 20_000);
    let mut hint = HintRoute::search(level, states[states.len() - 2], Reach::Hint, &task).unwrap().unwrap();
    // The way back is long enough to share several pieces of line, and the way on cuts into each.
    let places = (0..states.len() - 1).step_by(1500);
    for place in places.clone().rev().chain(places) {
        hint = hint.rerouted(level, compass, states[place]).unwrap();
        assert_eq!(hint.moves_left(), &puzzle.best[place + 1..]);
        assert!(hint.line().tiles().iter().eq(states[place..].iter().map(|state| &state.at)));
        assert_eq!(hint.line().within(level.grid().region(), hint.ahead()).count(), states.len() - place);
    }
}

#[test]
fn a_hint_that_is_too_far_to_mend_is_left_to_a_search() {
    let (level, task) = (built(Source::Custom(recipe(900, 900, 1, loops(0)))), Task::default());
    let puzzle = Puzzle::prepare(Input::drawn(None, level), &task).unwrap();
    let (level, compass) = (&puzzle.level, puzzle.compass.as_ref().unwrap());
    let near_exit = walk(level, level.start(), &puzzle.best).nth(puzzle.par() - 5).unwrap();
    let hint = HintRoute::search(level, near_exit, Reach::Hint, &task).unwrap().unwrap();
    assert!(hint.rerouted(level, compass, level.start()).is_none());
}
