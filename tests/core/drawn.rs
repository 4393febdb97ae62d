//! Levels and attempts for tests.

use std::sync::Arc;

use clew::{
    attempt::{Act, Attempt, History, Puzzle},
    formats::{self, Input, ReadError, ReadOptions},
    levels::{JourneyLevel, Mechanics, Recipe, Seed, Source},
    maze::{Algorithm, Grid, Random, Size, Task, Tile},
    rules::{Level, Marks, Route, State, shortest_route},
};

pub fn read(bytes: impl AsRef<[u8]>) -> Result<Level, ReadError> {
    formats::read(bytes.as_ref(), ReadOptions::default(), &Task::default())
}

/// A level from its rows, parted by `/`.
pub fn level(rows: &str) -> Level {
    formats::text::read(&rows.replace('/', "\n"), &Task::default()).unwrap()
}

pub fn text(level: &Level) -> String {
    formats::text::to_string(level, &[])
}

pub fn route(letters: &str) -> Route {
    letters.parse().unwrap()
}

pub fn best_from(level: &Level, from: State) -> Option<Route> {
    shortest_route(level, from, &Task::default()).unwrap()
}

pub fn best(level: &Level) -> Option<Route> {
    best_from(level, level.start())
}

pub fn puzzle(input: Input) -> Arc<Puzzle> {
    Arc::new(Puzzle::prepare(input, &Task::default()).unwrap())
}

/// An attempt at a drawn level, after acts written as they are stored.
pub fn attempt(rows: &str, acts: &str) -> Attempt {
    Attempt::resume(puzzle(Input::Drawn { name: None, level: Box::new(level(rows)) }), &History(acts.into()))
}

pub fn recipe(width: u32, height: u32, seed: u32, mechanics: Mechanics) -> Recipe {
    Recipe { size: Size::new(width, height).unwrap(), algorithm: Algorithm::Dfs, seed: Seed(seed), mechanics }
}

pub fn journey(number: u32) -> Source {
    Source::Journey(JourneyLevel::new(number).unwrap())
}

pub fn built(source: Source) -> Level {
    source.build(&Task::default()).unwrap().level
}

/// Every kind of tile strewn at random, with no care for fairness.
pub fn jumble(random: &mut Random) -> Level {
    let (width, height) = (4 + random.below(7), 4 + random.below(5));
    let common = b"       ##~~^v<>AB";
    let kinds = 9 + random.below(common.len() - 8);
    let mut grid =
        Grid::from_glyphs(width, (0..width * height).map(|_| common[random.below(kinds)]).collect());
    let mut places = random.sample(grid.region().tiles(), 12).into_iter();
    let rare = ["E", "E", "*", "*", "a", "b", "11", "22"]
        .into_iter()
        .enumerate()
        .filter(|&(index, _)| index == 0 || random.chance(35));
    for glyph in rare.flat_map(|(_, glyphs)| glyphs.bytes()).collect::<Vec<_>>() {
        grid.set(places.next().unwrap(), Tile::from_glyph(glyph).unwrap());
    }
    let [start, minotaur] = [(); 2].map(|()| places.next().unwrap());
    grid.set(start, Tile::Floor);
    grid.set(minotaur, Tile::Floor);
    let marks =
        Marks { start, minotaur: random.chance(30).then_some(minotaur), fog: random.chance(20).then_some(3) };
    Level::new(grid, marks).unwrap()
}

/// All that can be seen of an attempt, now and after each undo that it allows.
pub fn all_about(attempt: &Attempt) -> Vec<String> {
    let undone = std::iter::successors(Some(attempt.clone()), |before| {
        let mut after = before.clone();
        after.act(Act::Undo).map(|_| after)
    });
    let seen =
        |a: Attempt| format!("{:?}", (a.placement(), a.moves(), a.clock(), a.cap(), a.score(), a.history()));
    undone.take(4).map(seen).collect()
}
