//! Rolling, running and clicking.

use clew::{
    attempt::steer,
    maze::{Direction, Direction::*, Pos},
    rules::{Move, Route},
};

use crate::drawn::{attempt, level};

fn heading(way: Direction) -> steer::Heading {
    steer::Heading { way, back: Some(way.opposite()) }
}

/// Where holding `held` leads after the first move.
fn rolled(rows: &str, first: &str, held: Direction) -> String {
    let mut attempt = attempt(rows, first);
    let mut way = attempt.moves().last().unwrap().direction().unwrap();
    while let Some(next) = steer::roll(attempt.level(), attempt.state(), heading(way), held) {
        attempt.act(clew::attempt::Act::Move(Move::Go(next)));
        way = next;
    }
    Route(attempt.moves().to_vec()).to_string()
}

fn ran(rows: &str, way: Direction) -> String {
    let level = level(rows);
    Route(steer::run(&level, level.start(), way)).to_string()
}

#[test]
fn holding_rolls_round_bends_to_a_dead_end() {
    assert_eq!(rolled("ES..#/###.#/#...#", "R", Right), "RRDDLL");
}

#[test]
fn holding_takes_the_held_way_at_a_junction_and_stops_where_it_settles_nothing() {
    assert_eq!(rolled("ES.../##.##", "R", Right), "RRR");
    assert_eq!(rolled("###./ES../###.", "R", Right), "RR");
}

#[test]
fn neither_holding_nor_running_gets_you_caught() {
    assert_eq!(rolled("ES.......M", "R", Right), "RR");
    assert_eq!(ran("ES.......M", Right), "RR");
    assert_eq!(ran("ES.M", Right), "");
}

#[test]
fn a_turn_pressed_a_tile_early_is_led_into() {
    let attempt = attempt("S...E/##.##", "R");
    let lead_in = |turn| steer::lead_in(attempt.level(), attempt.state(), heading(Right), turn);
    assert_eq!([lead_in(Down), lead_in(Up), lead_in(Left)], [Some(Right), None, None]);
}

#[test]
fn a_run_ends_at_a_junction_a_dead_end_or_anything_but_floor() {
    assert_eq!(ran("S....E/###.##", Right), "RRR");
    assert_eq!(ran("ES../###.", Right), "RRD");
    assert_eq!(ran("S.*..E", Right), "RR");
    assert_eq!(ran("S.~~...E", Right), "RR");
    assert_eq!(ran("S..#E/.#.##/...##", Right), "RRDDLLUU", "once round a ring");
}

#[test]
fn a_click_goes_along_a_line_or_the_corridor_but_solves_nothing() {
    let level = level("S....#E/##.#.#./##.#...");
    let go = |x, y| steer::go_to(&level, level.start(), Pos::new(x, y)).map(|moves| Route(moves).to_string());
    assert_eq!([go(4, 0), go(2, 2), go(4, 1), go(0, 0)], [Some("RRRR".into()), None, None, None]);
    let bends = crate::drawn::level("S.#E/#.#./#...");
    assert_eq!(steer::go_to(&bends, bends.start(), Pos::new(3, 1)).map(|moves| moves.len()), Some(6));
}
