//! Twists, against a count made straight from their definition.

use std::collections::HashMap;

use clew::{
    maze::{Pos, Random, Side, Task, Tile},
    rules::{Gauge, Level, Move, Outcome, State, step},
};

use crate::drawn::{cell_jumble, cells, jumble, level, shaped_levels, text, twists_of};

fn nearness(level: &Level) -> HashMap<Pos, usize> {
    let grid = level.grid();
    let onward = |&from: &Option<Pos>| -> Vec<(Option<Pos>, usize)> {
        let Some(from) = from else {
            return grid
                .features()
                .filter(|&(_, tile)| tile == Tile::Exit)
                .map(|(exit, _)| (Some(exit), 0))
                .collect();
        };
        let across = |side: Side| {
            let mut line = std::iter::successors(Some(side), |last| {
                Some(level.board().side(last.beyond, last.heading as u8))
            });
            line.find(|side| grid.is_wall(side.doorway) || grid.tile(side.beyond) != Tile::Bridge)
        };
        let open = level
            .board()
            .sides(from)
            .filter_map(across)
            .filter(|side| !grid.is_wall(side.doorway) && !grid.is_wall(side.beyond));
        open.map(|side| (Some(side.beyond), 1)).collect()
    };
    let distances = pathfinding::prelude::dijkstra_all(&None, onward);
    distances.into_iter().filter_map(|(pos, (_, distance))| Some((pos?, distance))).collect()
}

/// The least of (moves, twists) over every route, where a state also knows whether it is within a twist.
fn by_definition(level: &Level) -> Option<u32> {
    const MOVE: u64 = 1 << 32;
    let distances = nearness(level);
    let near = |state: State| distances.get(&state.at).copied().unwrap_or(usize::MAX);
    let onward = |&(from, was_twisting): &(State, bool)| {
        let steps = Move::ALL.into_iter().filter_map(move |made| step(level, from, made));
        steps.filter(|step| step.outcome != Outcome::Caught).map(move |step| {
            let is_twisting = near(step.state) >= near(from);
            ((step.state, is_twisting), MOVE + u64::from(is_twisting && !was_twisting))
        })
    };
    let is_won = |&(state, _): &(State, bool)| Outcome::of(level, state) == Outcome::Won;
    pathfinding::prelude::dijkstra(&(level.start(), false), onward, is_won)
        .map(|(_, cost)| (cost % MOVE) as u32)
}

#[test]
fn a_twist_is_a_stretch_that_gets_no_nearer() {
    for (rows, twists) in [
        ("S.E", Some(0)),
        ("a..S.A.E", Some(1)),
        ("b..a.S.A.B.E", Some(1)),
        ("bA.S.aB.E", Some(1)),
        ("S#E", None),
    ] {
        assert_eq!(twists_of(&level(rows)), twists, "{rows}");
    }
    assert_eq!(twists_of(&level(&cells("!.S=E"))), Some(1));
    assert_eq!(twists_of(&level("S1#1.E")), Some(0), "a portal out of a sealed room gets nearer");
}

#[test]
fn twists_are_the_fewest_over_all_shortest_routes_even_in_reused_memory() {
    let (mut random, mut gauge, task, mut deep) = (Random::new(1), Gauge::default(), Task::default(), 0);
    let jumbles =
        (0..5000).map(|turn| if turn % 3 == 0 { jumble(&mut random) } else { cell_jumble(&mut random, 7) });
    for level in jumbles.chain(shaped_levels(1).take(300).map(|(_, level)| level)) {
        let expected = by_definition(&level);
        assert_eq!(twists_of(&level), expected, "{}", text(&level));
        let par = gauge.par(&level, level.start(), &task).unwrap();
        assert_eq!(par.map(|_| gauge.twists(&level, &task).unwrap().count), expected, "{}", text(&level));
        deep += usize::from(expected > Some(1));
    }
    assert!(deep > 100, "{deep}");
}
