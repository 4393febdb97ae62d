//! Generation and hints against the fastest crates, side by side in one run.
//!
//! Words on the command line pick the rows whose names hold any of them, such as `Ice` or `"cells 1000"`.

use std::{hint::black_box, time::Instant};

use amaze::generators::RecursiveBacktracker6;
use clew::{
    attempt::{HintRoute, Reach},
    levels::{Form, Knot, Mechanics, Recipe, Seed, Shape},
    maze::{Algorithm, Board, Grid, Plot, Pos, Random, Shutter, Side, Size, Task, Tile},
    rules::{Level, Move, Outcome, shortest_route, step},
};
use mazeir::{algorithm::DepthFirst, map::Orthogonal};
use petgraph::{
    graph::{NodeIndex, UnGraph},
    visit::{Bfs, Walker},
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

/// Times Clew and a peer turn and turn about, each over the same fresh mazes, and prints the medians.
/// Small mazes come by the dozen, so that the processor cannot learn one by heart.
fn race<C>(
    name: &str,
    shape: Shape,
    side: u32,
    case: impl Fn(Size, u32) -> C,
    works: impl Fn(&C) -> [Work; 2],
) {
    let (row, size) = (format!("{name} {side}"), Size::clamped(side, side));
    if !is_wanted(&row) {
        return;
    }
    let cells = shape.board().cell_count(size);
    let cases: Vec<C> = (0..(8_000_000 / cells).clamp(2, 48)).map(|_| case(size, rand::random())).collect();
    let mut works: Vec<_> = cases.iter().map(works).collect();
    let (started, mut laps) = (Instant::now(), [Vec::new(), Vec::new()]);
    while laps[0].len() < 5 || started.elapsed().as_secs() < 1 {
        for (runner, laps) in laps.iter_mut().enumerate() {
            let started = Instant::now();
            works.iter_mut().for_each(|pair| pair[runner]());
            laps.push(started.elapsed().as_secs_f64() * 1e9 / (cases.len() * cells) as f64);
        }
    }
    let [ours, theirs] = laps.map(|mut laps| {
        laps.sort_by(f64::total_cmp);
        laps[laps.len() / 2]
    });
    println!("{row:<44} {ours:>9.1} {theirs:>9.1} {:>7.2}", theirs / ours);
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

fn against_mazeir(&(size, seed): &(Size, u32)) -> [Work<'_>; 2] {
    let ours = move || Algorithm::Dfs.carve(size, &mut Random::new(seed.into()), &Task::default());
    let theirs = move || {
        let mut maze = Orthogonal::new(size.width() as usize, size.height() as usize);
        maze.depth_first_with_rng(&mut rand_xorshift::XorShiftRng::seed_from_u64(seed.into()));
        maze
    };
    [work(ours), work(theirs)]
}

fn against_amaze(&(size, seed): &(Size, u32)) -> [Work<'_>; 2] {
    let peer = RecursiveBacktracker6::new_from_seed(seed.into());
    let theirs = move || peer.generate(size.width() as usize, size.height() as usize);
    [work(move || carve_shape(Board::Hex, size, seed)), work(theirs)]
}

/// A graph of the open places of a board, with an edge for each side that `is_open`.
struct Graphed {
    graph: UnGraph<(), ()>,
    nodes: Vec<NodeIndex>,
}

impl Graphed {
    fn new(board: Board, grid: &Grid, is_open: impl Fn(Side) -> bool) -> Self {
        let (mut graph, mut nodes) = (UnGraph::default(), vec![NodeIndex::end(); grid.glyphs().len()]);
        let places = board.places(grid).filter(|&place| !grid.is_wall(place));
        places.clone().for_each(|place| nodes[grid.index(place)] = graph.add_node(()));
        for side in places.flat_map(|place| board.sides(place)) {
            if side.is_forward() && !grid.is_wall(side.beyond) && is_open(side) {
                graph.add_edge(nodes[grid.index(side.from)], nodes[grid.index(side.beyond)], ());
            }
        }
        Self { graph, nodes }
    }
}

/// `petgraph` carves no mazes, so the peer is the usual backtracker over its graph of all the cells.
fn carving_against_petgraph(
    (board, size, seed, graph): &(Board, Size, u32, UnGraph<(), ()>),
) -> [Work<'_>; 2] {
    let theirs = move || {
        let (mut random, mut trail) = (Random::new((*seed).into()), vec![NodeIndex::new(0)]);
        let (mut parents, mut fresh) = (vec![NodeIndex::end(); graph.node_count()], Vec::new());
        parents[0] = trail[0];
        while let Some(&cell) = trail.last() {
            fresh.clear();
            fresh.extend(graph.neighbors(cell).filter(|next| parents[next.index()] == NodeIndex::end()));
            if let Some(next) = random.pick(&fresh) {
                parents[next.index()] = cell;
                trail.push(next);
            } else {
                trail.pop();
            }
        }
        parents
    };
    [work(|| carve_shape(*board, *size, *seed)), work(theirs)]
}

struct Searched {
    level: Level,
    graph: UnGraph<(), ()>,
    ends: [NodeIndex; 2],
}

fn searched(level: Level, board: Board) -> Searched {
    let grid = level.grid();
    let Graphed { graph, nodes } = Graphed::new(board, grid, |side| !grid.is_wall(side.doorway));
    let ends = [level.start().at, level.first_exit()].map(|end: Pos| nodes[grid.index(end)]);
    Searched { level, graph, ends }
}

/// Clew makes the game's whole hint. The peer stops at the exit as Clew does, and traces no route.
fn against_petgraph(Searched { level, graph, ends: [start, exit] }: &Searched) -> [Work<'_>; 2] {
    let task = Task::default();
    let theirs = move || Bfs::new(graph, *start).iter(graph).position(|node| node == *exit);
    [work(move || HintRoute::search(level, level.start(), Reach::Hint, &task)), work(theirs)]
}

/// Both find a shortest route, over the same `step`.
fn against_pathfinding(level: &Level) -> [Work<'_>; 2] {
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
    [work(ours), work(theirs)]
}

fn squares() {
    for side in [100, 1000, 4000] {
        race("DFS, Mazeir", Shape::Square, side, |size, seed| (size, seed), against_mazeir);
    }
    for (name, loops) in [("Perfect", 0), ("Loops", 50)] {
        for (nodes, board) in [("cells", Board::Cells), ("tiles", Board::Tiles)] {
            let level = level(Shape::Square, Mechanics { loops, ..NONE });
            for side in [100, 1000, 4000] {
                let case = |size, seed| searched(level(size, seed), board);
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
        let uncarved = |size, seed| {
            (board, size, seed, Graphed::new(board, &carve_shape(board, size, seed), |_| true).graph)
        };
        for side in sides {
            if shape == Shape::Hex {
                race("Carving Hex, amaze", shape, side, |size, seed| (size, seed), against_amaze);
            }
            race(&format!("Carving {shape:?}, petgraph"), shape, side, uncarved, carving_against_petgraph);
            let case = |size, seed| searched(level(shape, NONE)(size, seed), board);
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
    println!("{:<44} {:>9} {:>9} {:>7}", "ns a cell, by cells a side", "Clew", "peer", "ratio");
    squares();
    shapes();
    mechanics();
}
