//! Generation and hints against the fastest crates, side by side in one run.
//!
//! Words on the command line pick the rows whose names hold any of them, such as `Ice` or `"cells 1000"`.

use std::{hint::black_box, time::Instant};

use amaze::generators::RecursiveBacktracker6;
use clew::{
    attempt::{HintRoute, Reach},
    levels::{Form, Knot, Mechanics, Recipe, Seed, Shape},
    maze::{Algorithm, Board, Grid, Plot, Random, Shutter, Side, Size, Task, Tile},
    rules::{Level, Move, Outcome, shortest_route, step},
};
use mazeir::{algorithm::DepthFirst, map::Orthogonal};
use petgraph::{
    csr::Csr,
    graph::UnGraph,
    visit::{Bfs, IntoNeighbors, NodeIndexable, Walker},
};
use rand_core::SeedableRng;

const NONE: Mechanics = Mechanics::NONE;

type Work<'a> = Box<dyn FnMut() + 'a>;

fn work<'a, T>(mut run: impl FnMut() -> T + 'a) -> Work<'a> {
    Box::new(move || drop(black_box(run())))
}

fn is_wanted(row: &str) -> bool {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    words.is_empty() || words.iter().any(|word| row.contains(word))
}

/// Times Clew and its peers turn and turn about, each over the same fresh mazes, and prints the medians.
/// Small mazes come by the dozen, so that the processor cannot learn one by heart.
fn race<C>(
    name: &str,
    shape: Shape,
    side: u32,
    case: impl Fn(Size, u32) -> C,
    works: impl Fn(&C) -> Vec<Work>,
) {
    let (row, size) = (format!("{name} {side}"), Size::clamped(side, side));
    if !is_wanted(&row) {
        return;
    }
    let cells = shape.board().cell_count(size);
    let cases: Vec<C> = (0..(8_000_000 / cells).clamp(2, 48)).map(|_| case(size, rand::random())).collect();
    let mut works: Vec<_> = cases.iter().map(works).collect();
    let (started, mut laps) = (Instant::now(), vec![Vec::new(); works[0].len()]);
    while laps[0].len() < 5 || started.elapsed().as_secs() < 1 {
        for (runner, laps) in laps.iter_mut().enumerate() {
            let started = Instant::now();
            works.iter_mut().for_each(|works| works[runner]());
            laps.push(started.elapsed().as_secs_f64() * 1e9 / (cases.len() * cells) as f64);
        }
    }
    let median = |laps: &mut Vec<f64>| {
        laps.sort_by(f64::total_cmp);
        laps[laps.len() / 2]
    };
    let ours = median(&mut laps[0]);
    let peers =
        laps[1..].iter_mut().map(median).map(|theirs| format!(" {theirs:>9.1} {:>7.2}", theirs / ours));
    println!("{row:<44} {ours:>9.1}{}", peers.collect::<String>());
}

fn level(shape: Shape, mechanics: Mechanics) -> impl Fn(Size, u32) -> Level {
    move |size, seed| {
        let form = Form { shape, ..Form::default() };
        let recipe = Recipe { size, seed: Seed(seed), mechanics, form, ..Recipe::default() };
        recipe.build(&Task::default()).expect("the benchmark's recipes can be met").level
    }
}

fn knot(mechanics: Mechanics, switches: u8) -> impl Fn(Size, u32) -> Level {
    move |size, seed| {
        let knot = Knot { size, seed: Seed(seed), mechanics, switches, twists: None };
        knot.build(&Task::default()).expect("the benchmark's knots can be tied")
    }
}

/// No recipe has switches, so this is a maze as one might draw it: a shutter to twenty cells, and a switch to fifty.
fn with_switches(size: Size, seed: u32) -> Level {
    let (maze, mut random) =
        (level(Shape::Square, Mechanics { loops: 100, ..NONE })(size, seed), Random::new(seed.into()));
    let (marks, mut grid) = (maze.marks(), maze.into_grid());
    for pos in grid.region().tiles().filter(|&pos| pos != marks.start) {
        match (grid.tile(pos), Board::Cells.is_place(pos)) {
            (Tile::Floor, true) if random.chance(2) => grid.set(pos, Tile::Switch),
            (Tile::Floor, false) if random.chance(5) => {
                grid.set(pos, Tile::Shutter(if random.chance(50) { Shutter::Shut } else { Shutter::Open }))
            }
            _ => {}
        }
    }
    let level = Level::new(grid, marks).expect("the level has an exit");
    let has_route = Task::unwatched(|task| shortest_route(&level, level.start(), task)).is_some();
    if has_route { level } else { with_switches(size, rand::random()) }
}

fn carve_shape(board: Board, size: Size, seed: u32) -> Grid {
    let plot = Plot::whole(board, size).expect("the plot has cells");
    Task::unwatched(|task| Algorithm::Dfs.carve_plot(plot, &mut Random::new(seed.into()), task)).0
}

fn against_mazeir(&(size, seed): &(Size, u32)) -> Vec<Work<'_>> {
    let ours = move || Algorithm::Dfs.carve(size, &mut Random::new(seed.into()), &Task::default());
    let theirs = move || {
        let mut maze = Orthogonal::new(size.width() as usize, size.height() as usize);
        maze.depth_first_with_rng(&mut rand_xorshift::XorShiftRng::seed_from_u64(seed.into()));
        maze
    };
    vec![work(ours), work(theirs)]
}

fn against_amaze(&(size, seed): &(Size, u32)) -> Vec<Work<'_>> {
    let peer = RecursiveBacktracker6::new_from_seed(seed.into());
    let theirs = move || peer.generate(size.width() as usize, size.height() as usize);
    vec![work(move || carve_shape(Board::Hex, size, seed)), work(theirs)]
}

/// The open places of a board, with an edge for each side that is open, in both of `petgraph`'s fast forms.
struct Graphs {
    linked: UnGraph<(), ()>,
    packed: Csr,
    /// For each tile.
    nodes: Vec<u32>,
}

impl Graphs {
    fn new(board: Board, grid: &Grid, is_open: impl Fn(Side) -> bool) -> Self {
        let places = board.places(grid).filter(|&place| !grid.is_wall(place));
        let mut nodes = vec![0; grid.glyphs().len()];
        (0..).zip(places.clone()).for_each(|(node, place)| nodes[grid.index(place)] = node);
        let sides = places.flat_map(|place| board.sides(place));
        let open = sides.filter(|&side| !grid.is_wall(side.beyond) && is_open(side));
        let mut edges: Vec<_> =
            open.map(|side| (nodes[grid.index(side.from)], nodes[grid.index(side.beyond)])).collect();
        edges.sort_unstable();
        let linked = UnGraph::from_edges(edges.iter().filter(|(from, to)| from < to));
        Self { linked, packed: Csr::from_sorted_edges(&edges).expect("the edges are sorted"), nodes }
    }
}

/// `petgraph` carves no mazes, so the peer is the usual backtracker over its graph of all the cells.
fn backtrack(graph: impl IntoNeighbors + NodeIndexable, seed: u32) -> Vec<u32> {
    const FRESH: u32 = u32::MAX;
    let (mut random, mut trail) = (Random::new(seed.into()), vec![0]);
    let (mut parents, mut fresh) = (vec![FRESH; graph.node_bound()], Vec::new());
    parents[0] = 0;
    while let Some(&cell) = trail.last() {
        let neighbours = graph.neighbors(graph.from_index(cell as usize)).map(|next| graph.to_index(next));
        fresh.clear();
        fresh.extend(neighbours.filter(|&next| parents[next] == FRESH));
        if let Some(next) = random.pick(&fresh) {
            parents[next] = cell;
            trail.push(next as u32);
        } else {
            trail.pop();
        }
    }
    parents
}

fn carving_against_petgraph(&(board, size, seed, ref graphs): &(Board, Size, u32, Graphs)) -> Vec<Work<'_>> {
    vec![
        work(move || carve_shape(board, size, seed)),
        work(move || backtrack(&graphs.linked, seed)),
        work(move || backtrack(&graphs.packed, seed)),
    ]
}

fn graphed(level: Level, board: Board) -> (Level, Graphs) {
    let graphs = Graphs::new(board, level.grid(), |side| !level.grid().is_wall(side.doorway));
    (level, graphs)
}

/// Clew makes the game's whole hint. The peer stops at the exit as Clew does, and traces no route.
fn against_petgraph((level, Graphs { linked, packed, nodes }): &(Level, Graphs)) -> Vec<Work<'_>> {
    let task = Task::default();
    let [start, exit] = [level.start().at, level.first_exit()].map(|end| nodes[level.grid().index(end)]);
    vec![
        work(move || HintRoute::search(level, level.start(), Reach::Hint, &task)),
        work(move || Bfs::new(linked, start.into()).iter(linked).position(|node| node == exit.into())),
        work(move || Bfs::new(packed, start).iter(packed).position(|node| node == exit)),
    ]
}

/// Both find a shortest route, over the same `step`.
fn against_pathfinding(level: &Level) -> Vec<Work<'_>> {
    let task = Task::default();
    let ours = move || shortest_route(level, level.start(), &task).ok().flatten().map(|route| route.len());
    let theirs = move || {
        let onward = |&(state, _): &_| {
            let steps = Move::ALL.into_iter().filter_map(move |made| step(level, state, made));
            steps
                .filter(|step| step.outcome != Outcome::Caught)
                .map(|step| (step.state, step.outcome == Outcome::Won))
        };
        pathfinding::prelude::bfs(&(level.start(), false), onward, |&(_, is_won)| is_won)
            .map(|path| path.len() - 1)
    };
    assert_eq!(ours(), theirs());
    vec![work(ours), work(theirs)]
}

fn squares() {
    for side in [100, 1000, 4000] {
        race("DFS, Mazeir", Shape::Square, side, |size, seed| (size, seed), against_mazeir);
    }
    for (name, loops) in [("Perfect", 0), ("Loops", 50)] {
        for (nodes, board, sides) in
            [("cells", Board::Cells, &[100, 1000, 4000][..]), ("tiles", Board::Tiles, &[1000])]
        {
            let level = level(Shape::Square, Mechanics { loops, ..NONE });
            for &side in sides {
                let case = |size, seed| graphed(level(size, seed), board);
                race(&format!("{name}, petgraph on {nodes}"), Shape::Square, side, case, against_petgraph);
            }
        }
    }
}

fn shapes() {
    for (shape, sides) in
        [(Shape::Hex, [100, 1000]), (Shape::Triangle, [100, 1000]), (Shape::Rings, [58, 583])]
    {
        let board = shape.board();
        let uncarved =
            |size, seed| (board, size, seed, Graphs::new(board, &carve_shape(board, size, seed), |_| true));
        for side in sides {
            if shape == Shape::Hex {
                race("Carving Hex, amaze", shape, side, |size, seed| (size, seed), against_amaze);
            }
            race(&format!("Carving {shape:?}, petgraph"), shape, side, uncarved, carving_against_petgraph);
            let case = |size, seed| graphed(level(shape, NONE)(size, seed), board);
            race(&format!("Hint on {shape:?}, petgraph"), shape, side, case, against_petgraph);
        }
    }
}

fn mechanics() {
    for (name, sides, mechanics) in [
        ("Keys", [20, 200], Mechanics { keys: 3, loops: 30, ..NONE }),
        ("Gems", [20, 60], Mechanics { gems: 5, loops: 50, ..NONE }),
        ("Ice", [20, 100], Mechanics { ice: 25, ..NONE }),
        ("Minotaur", [12, 40], Mechanics { minotaur: true, loops: 100, ..NONE }),
    ] {
        for side in sides {
            let case = level(Shape::Square, mechanics);
            race(&format!("{name}, pathfinding"), Shape::Square, side, case, against_pathfinding);
        }
    }
    for side in [20, 100] {
        race("Switches, pathfinding", Shape::Square, side, with_switches, against_pathfinding);
    }
    for (name, mechanics, switches) in [
        ("Minotaur", Mechanics { minotaur: true, ..NONE }, 0),
        ("Ice", Mechanics { ice: 100, ..NONE }, 0),
        ("Switches", NONE, 3),
    ] {
        let row = format!("{name} in a knot, pathfinding");
        race(&row, Shape::Square, 6, knot(mechanics, switches), against_pathfinding);
    }
}

fn main() {
    println!(
        "{:<44} {:>9} {:>9} {:>7} {:>9} {:>7}",
        "ns a cell, by cells a side", "Clew", "peer", "ratio", "as Csr", "ratio"
    );
    squares();
    shapes();
    mechanics();
}
