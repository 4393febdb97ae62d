//! Each rule, and each pair of rules that meet, on levels drawn in ASCII.

use clew::{
    maze::Pos,
    rules::{Outcome, Outcome::*, State, step, visible_from},
};

use crate::drawn::{level, route};

/// The state after `moves`, or `None` if the last one is refused.
#[track_caller]
pub fn after(rows: &str, moves: &str) -> Option<(State, Outcome)> {
    let (level, moves) = (level(rows), route(moves));
    let (&last, earlier) = moves.split_last().unwrap();
    let before = earlier.iter().fold(level.start(), |state, &made| {
        step(&level, state, made).expect("an earlier move is refused").state
    });
    step(&level, before, last).map(|step| (step.state, step.outcome))
}

#[track_caller]
pub fn ends(rows: &str, moves: &str, (x, y): (i32, i32), outcome: Outcome) {
    assert_eq!(
        after(rows, moves).map(|(state, outcome)| (state.at, outcome)),
        Some((Pos::new(x, y), outcome))
    );
}

#[track_caller]
pub fn refused(rows: &str, moves: &str) {
    assert_eq!(after(rows, moves), None);
}

#[track_caller]
pub fn minotaur_ends(rows: &str, moves: &str, (x, y): (i32, i32)) {
    assert_eq!(after(rows, moves).unwrap().0.minotaur, Some(Pos::new(x, y)));
}

#[test]
fn walls_and_the_edge_block() {
    ends("S.E", "R", (1, 0), Playing);
    ends("S.E", "RR", (2, 0), Won);
    ends("ES.E", "L", (0, 0), Won);
    refused("S#E", "R");
    for way in ["U", "D", "L", "W"] {
        refused("S.E", way);
    }
}

#[test]
fn the_exit_is_floor_until_every_gem_is_held() {
    ends("S*E*", "RR", (2, 0), Playing);
    ends("S*E*", "RRRL", (2, 0), Won);
    ends("S*.E*", "RRLRR", (3, 0), Playing);
}

#[test]
fn a_door_opens_only_for_its_own_key_which_is_kept() {
    refused("SA.a.E", "R");
    refused("S.b.A.E.a", "RRRR");
    refused("SC.E", "R");
    ends("S.a.A.A.E", "RRRRRRRR", (8, 0), Won);
}

#[test]
fn a_portal_puts_you_on_its_twin_and_the_move_ends() {
    ends("S1#1E", "R", (3, 0), Playing);
    ends("S1#1.E", "RRL", (1, 0), Playing);
    ends("S1#12#2E", "RR", (6, 0), Playing);
}

#[test]
fn a_gate_is_entered_and_left_only_along_its_arrow() {
    ends("S>E", "RR", (2, 0), Won);
    refused("S<E", "R");
    refused("S^E", "R");
    refused("S>E", "RL");
    refused("S>E/...", "RD");
    refused("S>.E", "RRL");
    ends("S>>E", "RRR", (3, 0), Won);
    refused("S>vE/....", "RR");
    refused("S>A.E", "RR");
    ends("S>1#1E", "RR", (4, 0), Playing);
}

#[test]
fn ice_carries_you_to_other_ground_or_to_a_block() {
    ends("S~~..E", "R", (3, 0), Playing);
    ends("S~~#E", "R", (2, 0), Playing);
    ends("ES~~", "R", (3, 0), Playing);
    ends("S~~#/..~./..E.", "RD", (2, 2), Won);
}

#[test]
fn a_slide_ends_with_whatever_it_arrives_on() {
    ends("S~~E", "R", (3, 0), Won);
    ends("S~E~*", "R", (2, 0), Playing);
    ends("S~*~E", "RR", (4, 0), Won);
    ends("S~A.E", "R", (1, 0), Playing);
    ends("S~a~A~E", "RR", (4, 0), Playing);
    ends("S~1#1~E", "R", (4, 0), Playing);
    ends("S~>~E", "R", (2, 0), Playing);
    ends("S~>~E", "RR", (4, 0), Won);
    ends("S~<E", "R", (1, 0), Playing);
}

#[test]
fn the_minotaur_takes_two_steps_sideways_first() {
    minotaur_ends("S..../...../E...M", "W", (2, 2));
    minotaur_ends("S..../...../E..#M", "W", (3, 1));
    minotaur_ends("S.E/.../.../.M.", "W", (0, 2));
    minotaur_ends("S.#M/E...", "W", (3, 0));
}

#[test]
fn doors_block_him_even_when_open_and_all_else_is_floor() {
    minotaur_ends("E.S.a.AM", "RR", (7, 0));
    minotaur_ends("E.S...>~M", "W", (6, 0));
    minotaur_ends("1E.S...1*M", "W", (7, 0));
    minotaur_ends("S....EM", "W", (4, 0));
}

#[test]
fn you_are_caught_by_his_step_or_by_yours() {
    ends("ES.M", "W", (1, 0), Caught);
    ends("S.ME", "R", (1, 0), Caught);
    ends("S#./M.E", "D", (0, 1), Caught);
    ends("S~~M.E", "R", (3, 0), Caught);
}

#[test]
fn a_winning_move_is_not_answered() {
    ends("S.../EM..", "D", (0, 1), Won);
    minotaur_ends("S.../EM..", "D", (1, 1));
}

#[test]
fn being_caught_comes_before_the_pickup_the_jump_and_the_win() {
    // He waits on the tile that the player is about to enter.
    ends("S~~E.M", "WR", (3, 0), Caught);
    ends("S~~~~~.M/E#######", "WR", (5, 0), Caught);
    ends("S~~1.M/E####1", "WR", (3, 0), Caught);
    ends("S1#1.M/E#####", "WR", (3, 0), Caught);
    let rows = "S~~*.M/E#####";
    assert_eq!(level(rows).gems_left(after(rows, "WR").unwrap().0.held), 1);
}

#[test]
fn waiting_on_a_portal_or_on_ice_goes_nowhere() {
    ends("S1#1#M/E#####", "RW", (3, 0), Playing);
    ends("S~~#M/E####", "RW", (2, 0), Playing);
}

#[test]
fn sight_follows_lines_within_the_radius() {
    let maze = level("#########/#S......#/###.#####/#.....E.#/#########");
    let visible = visible_from(&maze, Pos::new(1, 1), 4);
    let sees = |x, y| visible.contains(&Pos::new(x, y));
    assert!(sees(5, 1) && sees(0, 0) && sees(4, 2));
    assert!(!sees(6, 1), "past the radius");
    assert!(!sees(1, 3) && !sees(3, 3), "behind a wall");
    let crack = level("S#./#../..E");
    assert!(!visible_from(&crack, Pos::new(0, 0), 4).contains(&Pos::new(1, 1)));
}
