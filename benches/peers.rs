//! Generation and hints against the fastest crates, side by side in one run.

use std::{hint::black_box, time::Instant};

use clew::{
    levels::{Mechanics, Recipe, Seed},
    maze::{Algorithm, Direction, Random, Size, Task},
    rules::{Level, Move, Outcome, shortest_route, step},
};
use mazeir::{algorithm::DepthFirst, map::Orthogonal};
use petgraph::{
    graph::{NodeIndex, UnGraph},
    visit::{Bfs, Walker},
};
use rand_core::SeedableRng;

type Work<'a> = Box<dyn FnMut() + 'a>;

fn work<'a, T>(mut run: impl FnMut() -> T + 'a) -> Work<'a> {
    Box::new(move || drop(black_box(run())))
}

/// Times Clew and a peer turn and turn about, each over the same fresh mazes, and prints the medians.
/// Small mazes come by the dozen, so that the processor cannot learn one by heart.
fn race<C>(
    name: &str,
    side: u32,
    target: Option<f64>,
    case: impl Fn(Size, u32) -> C,
    works: impl Fn(&C) -> [Work; 2],
) {
    let size = Size::clamped(side, side);
    let cases: Vec<C> =
        (0..(8_000_000 / size.cells()).clamp(2, 48)).map(|_| case(size, rand::random())).collect();
    let mut works: Vec<_> = cases.iter().map(works).collect();
    let (started, mut laps) = (Instant::now(), [Vec::new(), Vec::new()]);
    while laps[0].len() < 3 || started.elapsed().as_secs() < 1 {
        for (runner, laps) in laps.iter_mut().enumerate() {
            let started = Instant::now();
            works.iter_mut().for_each(|pair| pair[runner]());
            laps.push(started.elapsed().as_secs_f64() * 1e9 / (cases.len() * size.cells()) as f64);
        }
    }
    let [ours, theirs] = laps.map(|mut laps| {
        laps.sort_by(f64::total_cmp);
        laps[laps.len() / 2]
    });
    let verdict =
        target.map(|target| format!("{target}x {}", if theirs / ours >= target { "met" } else { "MISSED" }));
    println!(
        "{name:<28} {side:>5}² {ours:>9.1} {theirs:>9.1} {:>7.2}x  {}",
        theirs / ours,
        verdict.unwrap_or_default()
    );
}

fn level(size: Size, seed: u32, mechanics: Mechanics) -> Level {
    let recipe = Recipe { size, seed: Seed(seed), mechanics, ..Recipe::default() };
    recipe.build(&Task::default()).expect("the benchmark's recipes can be met").level
}

fn hint(level: &Level) -> Option<usize> {
    Task::unwatched(|task| shortest_route(level, level.start(), task)).map(|route| route.len())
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

struct Graphed {
    level: Level,
    graph: UnGraph<(), ()>,
    exit: NodeIndex,
}

/// A graph whose nodes lie `spacing` tiles apart: 1 for every floor tile, 2 for cells alone.
fn graphed(level: Level, spacing: usize) -> Graphed {
    let grid = level.grid();
    let (mut graph, mut nodes) = (UnGraph::default(), vec![NodeIndex::end(); grid.glyphs().len()]);
    for pos in
        grid.region().tiles().filter(|&pos| !grid.is_wall(pos) && (spacing == 1 || pos.x & pos.y & 1 == 1))
    {
        nodes[grid.index(pos)] = graph.add_node(());
        for way in grid.openings(pos).filter(|way| matches!(way, Direction::Up | Direction::Left)) {
            let before = (0..spacing).fold(pos, |pos, _| pos.toward(way));
            graph.add_edge(nodes[grid.index(before)], nodes[grid.index(pos)], ());
        }
    }
    Graphed { exit: nodes[grid.index(level.first_exit())], graph, level }
}

/// The peer stops at the exit as Clew does, and traces no route.
fn against_petgraph(Graphed { level, graph, exit }: &Graphed) -> [Work<'_>; 2] {
    let theirs = move || Bfs::new(graph, NodeIndex::new(0)).iter(graph).position(|node| node == *exit);
    [work(|| hint(level)), work(theirs)]
}

fn against_pathfinding(level: &Level) -> [Work<'_>; 2] {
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
    assert_eq!(hint(level), theirs());
    [work(|| hint(level)), work(theirs)]
}

fn main() {
    const NONE: Mechanics = Mechanics::NONE;
    let only = std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    let is_wanted = |name: &str| name.contains(&only);
    println!("{:<28} {:>6} {:>9} {:>9} {:>8}  target", "ns a cell", "cells", "Clew", "peer", "ratio");
    for side in [100, 1000, 4000].into_iter().filter(|_| is_wanted("DFS")) {
        race("DFS, Mazeir", side, Some(3.0), |size, seed| (size, seed), against_mazeir);
    }
    for (name, loops) in [("Perfect", 0), ("Loops", 50)].into_iter().filter(|(name, _)| is_wanted(name)) {
        let case =
            |spacing| move |size, seed| graphed(level(size, seed, Mechanics { loops, ..NONE }), spacing);
        for (side, target) in [(100, 2.0), (1000, 4.0), (4000, 2.0)] {
            race(&format!("{name}, petgraph"), side, Some(target), case(1), against_petgraph);
        }
        race(&format!("{name}, petgraph on cells"), 1000, None, case(2), against_petgraph);
    }
    for (name, sides, mechanics) in [
        ("Keys", [20, 200], Mechanics { keys: 3, loops: 30, ..NONE }),
        ("Gems", [20, 60], Mechanics { gems: 5, loops: 50, ..NONE }),
        ("Ice", [20, 100], Mechanics { ice: 25, ..NONE }),
        ("Minotaur", [12, 40], Mechanics { minotaur: true, loops: 100, ..NONE }),
    ] {
        for side in sides.into_iter().filter(|_| is_wanted(name)) {
            let case = |size, seed| level(size, seed, mechanics);
            race(&format!("{name}, pathfinding"), side, Some(4.0), case, against_pathfinding);
        }
    }
}
