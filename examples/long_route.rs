//! Prints what a player waits for in a maze of walls and floor, for `docs/performance.md`.
//!
//! The arguments are the cells a side and the share of loops.

use std::{sync::Arc, time::Instant};

use clew::{
    attempt::{Act, Attempt, HintRoute, History, Puzzle, Reach, wrong_turns},
    formats::Input,
    levels::{Mechanics, Recipe, Seed, Source},
    maze::{Random, Size, Task},
    rules::{onward_moves, walk},
};

const STRAYS: usize = 500;

fn timed<T>(name: &str, work: impl FnOnce() -> T) -> T {
    let started = Instant::now();
    let result = work();
    println!("{name:20} {:9.1} ms", started.elapsed().as_secs_f64() * 1e3);
    result
}

/// Leaves the route at places all along it, by up to twenty moves each time.
fn stray(puzzle: &Puzzle, mut hint: HintRoute) {
    let (level, compass) = (&puzzle.level, puzzle.compass.as_ref().expect("the maze is walls and floor"));
    let (mut random, mut millis) = (Random::new(rand::random()), Vec::new());
    for mut state in walk(level, level.start(), &puzzle.best).step_by(puzzle.par() / STRAYS + 1) {
        for _ in 0..=random.below(20) {
            state = random.sample(onward_moves(level, state, None), 1)[0].1.state;
        }
        let started = Instant::now();
        hint = hint.rerouted(level, compass, state).expect("the route is near");
        millis.push(started.elapsed().as_secs_f64() * 1e3);
    }
    millis.sort_by(f64::total_cmp);
    println!(
        "{:20} {:9.3} ms, and {:.3} at worst",
        "Straying",
        millis[millis.len() / 2],
        millis[millis.len() - 1]
    );
}

fn main() {
    let number = |place| std::env::args().nth(place).and_then(|number| number.parse::<u32>().ok());
    let (side, loops, task) =
        (number(1).unwrap_or(Size::MAX_SIDE), number(2).unwrap_or(0) as u8, &Task::default());
    let mechanics = Mechanics { loops, ..Mechanics::NONE };
    let recipe =
        Recipe { size: Size::clamped(side, side), seed: Seed::random(), mechanics, ..Recipe::default() };
    let puzzle =
        timed("Making and solving", || Puzzle::prepare(Input::Generated(Source::Custom(recipe)), task));
    let puzzle = Arc::new(puzzle.expect("the recipe can be met"));
    let level = &puzzle.level;
    println!("{:20} {:9} moves", "Par", puzzle.par());

    let hint =
        timed("Hint", || Task::unwatched(|task| HintRoute::search(level, level.start(), Reach::Hint, task)));
    stray(&puzzle, hint.expect("the maze has a way out"));

    let mut history = History::default();
    puzzle.best.iter().for_each(|&made| history.push(Act::Move(made)));
    let attempt = timed("Playing it again", || Attempt::resume(puzzle.clone(), &history));
    timed("Review", || Task::unwatched(|task| wrong_turns(&puzzle, attempt.moves(), task)));
}
