//! A tap is a cell, and four arrows steer on any shape.

use clew::{
    attempt::steer::{self, Heading},
    maze::{Direction, Direction::*, Point, Pos, Random},
    rules::{Level, Move, Outcome, Route, State, onward_moves, step, tiles_crossed, walk},
};
use serde_json::json;

use crate::drawn::{attempt, built, cells, journey, level, read, shaped_levels};

const MAZE: &str = "#######/#S....#/###.#.#/#E..#.#/#######";

fn tapped(rows: &str, acts: &str, way: Direction) -> String {
    let attempt = attempt(rows, acts);
    Route(steer::tap(attempt.level(), attempt.state(), way)).to_string()
}

#[test]
fn a_tap_is_a_cell_where_tiles_are_drawn_as_cells() {
    assert_eq!([tapped(MAZE, "", Right), tapped(MAZE, "Rr", Down)], ["RR", "DD"]);
    assert_eq!(
        [tapped(MAZE, "R", Right), tapped(MAZE, "R", Left)],
        ["R", "L"],
        "from a doorway it is a tile"
    );
    assert_eq!(tapped("#######/#E.S.##/#######", "", Right), "R", "there is no going on");
    assert_eq!(tapped(&cells("S...E"), "", Right), "R");
    for rows in [
        "S...E",
        "#######/#S..E.#/#######",
        "#######/#S.~.E#/#######",
        "#########/#S...E#M#/#########",
        "#######/#S*..E#/#######",
    ] {
        assert_eq!(tapped(rows, "", Right), "R", "{rows}");
    }
}

#[test]
fn a_tap_undoes_as_one_and_is_counted_as_one() {
    assert_eq!(attempt(MAZE, "RrDdz").moves().len(), 2);
    let score = attempt(MAZE, "RrRrLlDdLl").score().unwrap();
    assert_eq!(([score.moves, score.par], score.counted()), ([10, 6], [5, 3]));
}

#[test]
fn no_tap_run_or_click_leaves_the_ball_in_a_doorway() {
    let mut random = Random::new(1);
    for number in [2, 7, 15, 39] {
        let level = built(journey(number));
        let mut state = level.start();
        assert!(level.is_drawn_as_cells());
        for _ in 0..600 {
            let way = Direction::nth(random.below(4) as u8);
            let target = state.at.offset(random.below(7) as i32 - 3, random.below(7) as i32 - 3);
            let moves = match random.below(3) {
                0 => steer::tap(&level, state, way),
                1 => steer::run(&level, state, way),
                _ => steer::go_to(&level, state, target).unwrap_or_default(),
            };
            let end = walk(&level, state, &moves).last().unwrap_or(state);
            assert!(!steer::is_in_doorway(&level, end), "level {number}: {moves:?} from {}", state.at);
            state = if Outcome::of(&level, end) == Outcome::Won { level.start() } else { end };
        }
    }
}

#[test]
fn a_run_on_a_cell_board_crosses_bridges_and_stops_at_a_switch() {
    let ran = |inside| {
        let level = level(&cells(inside));
        Route(steer::run(&level, level.start(), Right)).to_string()
    };
    assert_eq!([ran("S.+...!...E"), ran("S.~.....E")], ["RR", "R"]);
}

/// A hexagon whose only passage runs down and to the right.
fn slope() -> Level {
    let cells = [[0.5, 0.5], [1.0, 1.366]];
    read(
        json!({"shape": "hex", "cells": cells, "ways": [{"D": 1}, {"U": 0}], "start": 0, "exits": [1]})
            .to_string(),
    )
    .unwrap()
}

#[test]
fn an_arrow_with_no_passage_takes_the_nearest_within_sixty_degrees() {
    let level = slope();
    assert_eq!(
        Direction::ALL.map(|way| steer::aim(&level, level.start().at, way, None)),
        [Up, Down, Left, Down]
    );
    assert_eq!(step(&level, level.start(), Move::Go(Right)), None, "the rules know only its own arrow");
}

#[test]
fn a_stick_goes_by_its_true_angle() {
    let level = slope();
    let aimed = |pressed, x, y| steer::aim(&level, level.start().at, pressed, Some(Point::new(x, y)));
    assert_eq!([aimed(Right, 1.0, 0.3), aimed(Right, 1.0, -0.3)], [Down, Right]);
}

#[test]
fn on_every_shape_holding_running_and_clicking_follow_the_corridor() {
    let mut bends = 0;
    let mazes = shaped_levels(6).filter(|(_, level)| !level.board().is_square() && !level.has_mechanics());
    for (recipe, level) in mazes.take(40) {
        let (board, start) = (level.board(), level.start());
        for from in
            board.places(level.grid()).filter(|&at| !level.grid().is_wall(at)).map(|at| State { at, ..start })
        {
            for (way, step) in onward_moves(&level, from, None) {
                let (next, heading) = (step.state, Heading::of(&level, from.at, way));
                let end_of = |way| walk(&level, next, &[Move::Go(way)]).last().map(|state| state.at);
                assert_eq!(heading.back.and_then(end_of), Some(from.at), "{recipe:?}");
                let lean = board.centre(next.at) - board.centre(from.at);
                assert_eq!(steer::aim(&level, from.at, Up, Some(lean)), way);
                assert_eq!(steer::go_to(&level, from, next.at), Some(vec![Move::Go(way)]));
                let onward: Vec<Pos> =
                    Direction::ALL.into_iter().filter_map(end_of).filter(|&at| at != from.at).collect();
                let run = tiles_crossed(&level, from, &steer::run(&level, from, way));
                if let ([only], Outcome::Playing) = (&onward[..], step.outcome) {
                    for held in Direction::ALL {
                        assert_eq!(steer::roll(&level, next, heading, held).and_then(end_of), Some(*only));
                    }
                    assert_eq!(run[4], *only);
                    bends += usize::from(heading.back != Some(way.opposite()));
                } else {
                    assert_eq!(run.last(), Some(&next.at));
                }
            }
        }
    }
    assert!(bends > 20, "the way back is not always the opposite arrow: {bends}");
}
