//! Every algorithm makes a perfect maze with a closed wall, and has its own character.

use std::collections::HashSet;

use clew::maze::{Algorithm, Cancelled, Grid, Pos, Random, Size, SizeError, Task, Tile};
use proptest::prelude::*;
use strum::VariantArray;

use crate::drawn::cell_tiles;

fn carve(algorithm: Algorithm, size: Size, seed: u64) -> Grid {
    algorithm.carve(size, &mut Random::new(seed), &Task::default()).unwrap().0
}

fn assert_perfect(grid: &Grid, size: Size) {
    assert_eq!((grid.width() as u32, grid.height() as u32), (2 * size.width() + 1, 2 * size.height() + 1));
    assert!(grid.region().rim().all(|pos| grid.is_wall(pos)), "the outer wall is closed");
    assert!(cell_tiles(size).all(|cell| grid.tile(cell) == Tile::Floor && grid.is_wall(cell.offset(1, 1))));
    // Connected, with one passage fewer than cells, is a tree.
    assert_eq!(grid.open_tiles(), 2 * size.cells() - 1);
    let reached = pathfinding::prelude::bfs_reach(Pos::new(1, 1), |&pos| {
        grid.openings(pos).map(move |way| pos.toward(way))
    });
    assert_eq!(reached.count(), grid.open_tiles());
}

proptest! {
    #![proptest_config(crate::parsers::seeded(100))]
    #[test]
    fn every_algorithm_makes_a_spanning_tree(width in 1..24u32, height in 1..24u32, seed: u64) {
        let size = Size::clamped(width, height);
        for &algorithm in Algorithm::VARIANTS {
            assert_perfect(&carve(algorithm, size, seed), size);
        }
    }
}

#[test]
fn the_smallest_and_thinnest_mazes_are_perfect() {
    for &algorithm in Algorithm::VARIANTS {
        let long = if matches!(algorithm, Algorithm::AldousBroder | Algorithm::Wilson) { 600 } else { 8192 };
        for (width, height) in [(1, 2), (2, 1), (2, 2), (1, long), (long, 1), (long, 2)] {
            let size = Size::new(width, height).unwrap();
            assert_perfect(&carve(algorithm, size, 5), size);
        }
    }
}

#[test]
fn a_large_maze_needs_no_deep_stack() {
    let size = Size::new(700, 700).unwrap();
    let small_stack = std::thread::Builder::new().stack_size(64 << 10);
    assert_perfect(&small_stack.spawn(move || carve(Algorithm::Dfs, size, 1)).unwrap().join().unwrap(), size);
}

#[test]
fn each_algorithm_leaves_its_share_of_dead_ends() {
    let size = Size::new(200, 200).unwrap();
    for (algorithm, expected) in [
        (Algorithm::Dfs, 9.5..10.5),
        (Algorithm::Wilson, 28.5..30.0),
        (Algorithm::AldousBroder, 28.5..30.0),
        (Algorithm::Kruskal, 29.5..31.5),
        (Algorithm::Prim, 32.0..35.5),
        (Algorithm::BinaryTree, 24.0..26.0),
        (Algorithm::Sidewinder, 26.5..28.5),
    ] {
        let grid = carve(algorithm, size, 3);
        let dead_ends = cell_tiles(size).filter(|&cell| grid.openings(cell).count() == 1).count();
        let percent = 100.0 * dead_ends as f64 / size.cells() as f64;
        assert!(expected.contains(&percent), "{algorithm}: {percent}");
    }
}

#[test]
fn the_recorded_carving_is_the_maze_and_differs_by_algorithm() {
    let size = Size::new(9, 7).unwrap();
    let mut orders = HashSet::new();
    for &algorithm in Algorithm::VARIANTS {
        let (grid, carving) = algorithm.carve(size, &mut Random::new(2), &Task::default()).unwrap();
        let sides = grid.region().grown(-1).tiles().filter(|pos| (pos.x + pos.y) % 2 == 1);
        let changed: HashSet<Pos> = sides.filter(|&pos| grid.is_wall(pos) == carving.builds_walls).collect();
        assert_eq!(carving.changes().collect::<HashSet<_>>(), changed, "{algorithm}");
        assert!(orders.insert(carving.changes().collect::<Vec<_>>()));
    }
}

#[test]
fn every_algorithm_can_be_cancelled() {
    let task = Task::default();
    task.cancel();
    for algorithm in Algorithm::VARIANTS {
        assert_eq!(
            algorithm.carve(Size::new(200, 200).unwrap(), &mut Random::new(1), &task).err(),
            Some(Cancelled)
        );
    }
}

#[test]
fn a_size_is_width_then_height() {
    assert_eq!("10x5".parse::<Size>().map(|size| (size.width(), size.height())), Ok((10, 5)));
    assert_eq!(" 7 X 3".parse(), Size::new(7, 3));
    assert_eq!("8192".parse(), Size::new(8192, 8192));
    assert_eq!("1".parse::<Size>(), Err(SizeError::OneCell));
    for text in ["0x5", "8193x1", "99999999999"] {
        assert_eq!(text.parse::<Size>(), Err(SizeError::SideOutOfRange));
    }
    for text in ["", "x", "3x", "-3", "2x2x2", "2.5"] {
        assert_eq!(text.parse::<Size>(), Err(SizeError::Unreadable));
    }
}
