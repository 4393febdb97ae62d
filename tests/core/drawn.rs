//! Levels and attempts for tests.

use std::sync::Arc;

use clew::{
    attempt::{Act, Attempt, History, Puzzle},
    formats::{self, Input, ReadError, ReadOptions},
    levels::{BuildError, Form, JourneyLevel, Mechanics, Outline, Recipe, Seed, Shape, Source},
    maze::{Algorithm, Board, Direction, Grid, Pos, Random, Size, Task, Tile},
    rules::{Level, Marks, Route, State, shortest_route, twists},
};
use strum::VariantArray;

pub fn read(bytes: impl AsRef<[u8]>) -> Result<Level, ReadError> {
    formats::read(bytes.as_ref(), &ReadOptions::default(), &Task::default()).map(|reading| reading.level)
}

/// A level from its rows, parted by `/`.
pub fn level(rows: &str) -> Level {
    formats::text::read(&rows.replace('/', "\n"), &Task::default()).unwrap()
}

/// The rows of a cell board, from those inside its outer wall.
pub fn cells(inside: &str) -> String {
    let wall = "#".repeat(inside.split('/').next().unwrap().len() + 2);
    format!("board: cells/{wall}/#{}#/{wall}", inside.replace('/', "#/#"))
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
    Attempt::resume(puzzle(Input::drawn(None, level(rows))), &History(acts.into()))
}

pub fn recipe(width: u32, height: u32, seed: u32, mechanics: Mechanics) -> Recipe {
    Recipe {
        size: Size::new(width, height).unwrap(),
        algorithm: Algorithm::Dfs,
        seed: Seed(seed),
        mechanics,
        form: Form::default(),
    }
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
    let marks = Marks {
        board: Board::Tiles,
        start,
        minotaur: random.chance(30).then_some(minotaur),
        fog: random.chance(20).then_some(3),
    };
    Level::new(grid, marks).unwrap()
}

/// A cell board with every kind of piece strewn at random, of at most `side` cells a side.
pub fn cell_jumble(random: &mut Random, side: usize) -> Level {
    let size = Size::clamped(2 + random.below(side - 1) as u32, 1 + random.below(side) as u32);
    let (mut grid, has_minotaur) = (Board::Cells.walls(size), size.cells() > 2 && random.chance(40));
    let mut strew = |places: Vec<Pos>, glyphs: &[u8]| {
        let kinds = 8 + random.below(glyphs.len() - 7);
        for pos in places {
            let tile = match Tile::from_glyph(glyphs[random.below(kinds)]).unwrap() {
                Tile::Gate(arrow) if pos.y % 2 == 0 => Tile::Gate(Direction::nth(arrow as u8 & 1)),
                Tile::Bridge if has_minotaur => Tile::Floor,
                tile => tile,
            };
            grid.set(pos, tile);
        }
    };
    let inner = Board::Cells.walls(size).region().grown(-1).tiles();
    let cells: Vec<Pos> = inner.clone().filter(|&pos| Board::Cells.is_place(pos)).collect();
    strew(inner.filter(|pos| (pos.x + pos.y) % 2 == 1).collect(), b"      ##=:<>ABC");
    strew(cells.clone(), b"        !~~+#");
    let mut free = random.sample(cells.into_iter(), 16);
    let mut put = |glyph| {
        let cell = free.pop().unwrap();
        grid.set(cell, Tile::from_glyph(glyph).unwrap());
        cell
    };
    let (start, minotaur, _) = (put(b' '), has_minotaur.then(|| put(b' ')), put(b'E'));
    for glyphs in ["E", "*", "*", "a", "c", "11", "99"] {
        if size.cells() >= 12 && random.chance(25) {
            glyphs.bytes().for_each(|glyph| _ = put(glyph));
        }
    }
    let fog = random.chance(20).then(|| 1 + random.below(99) as u8);
    Level::new(grid, Marks { board: Board::Cells, start, minotaur, fog }).unwrap()
}

/// A small recipe of any shape, outline and mechanics that go together. It may have no room for them.
pub fn shaped_recipe(random: &mut Random) -> Recipe {
    let shape = random.pick(Shape::VARIANTS).unwrap();
    let (is_square, is_rings) = (shape == Shape::Square, shape == Shape::Rings);
    let outline =
        random.pick(Outline::VARIANTS).filter(|_| !is_rings && random.chance(50)).unwrap_or_default();
    let [width, height] =
        [(); 2].map(|()| if outline == Outline::None { 2 } else { 7 } + random.below(8) as u32);
    let (algorithm, seed) = (random.pick(&Algorithm::VARIANTS[..7]).unwrap(), random.below(1 << 30) as u32);
    let mut some = |most: usize| if random.chance(35) { 1 + random.below(most) as u8 } else { 0 };
    let (loops, gems, keys, portals, gates, fog) =
        (some(100), some(2), some(2), some(2), some(6).into(), some(9));
    let [bridges, ice] = [some(100).max(u8::from(outline == Outline::None)), some(100)]
        .map(|share| share * u8::from(is_square));
    let minotaur = is_square && bridges == 0 && some(2) == 1;
    let mechanics = Mechanics { loops, gems, keys, portals, gates, ice, fog, minotaur };
    let plain = recipe(if is_rings { height } else { width }, height, seed, mechanics);
    Recipe { algorithm, form: Form { shape, outline, bridges }, ..plain }
}

/// Levels from [`shaped_recipe`], without end.
pub fn shaped_levels(seed: u64) -> impl Iterator<Item = (Recipe, Level)> {
    let mut random = Random::new(seed);
    std::iter::repeat_with(move || shaped_recipe(&mut random)).filter_map(|recipe| {
        match recipe.build(&Task::default()) {
            Ok(built) => Some((recipe, built.level)),
            Err(BuildError::NoRoom { .. } | BuildError::ThinOutline { .. }) => None,
            Err(error) => panic!("{recipe:?}: {error}"),
        }
    })
}

pub fn twists_of(level: &Level) -> Option<u32> {
    twists(level, level.start(), &Task::default()).unwrap()
}

/// The cells of a rectangle of squares.
pub fn cell_tiles(size: Size) -> impl Iterator<Item = Pos> {
    Board::Cells.places(&Board::Cells.walls(size))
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
