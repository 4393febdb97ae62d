//! The rules of cell boards, switches and bridges, and each pair that meet, on levels drawn in ASCII.

use clew::{
    maze::Pos,
    rules::{Outcome::*, visible_from},
};

use crate::{
    drawn::{best, cells, level, route},
    rules::{after, ends, minotaur_ends, refused},
};

fn is_flipped(rows: &str, moves: &str) -> bool {
    after(rows, moves).unwrap().0.is_flipped
}

#[test]
fn a_move_is_a_cell_and_either_the_doorway_or_the_cell_may_block() {
    ends(&cells("S...E"), "R", (3, 1), Playing);
    ends(&cells("S...E"), "RR", (5, 1), Won);
    refused(&cells("S#..E"), "R");
    refused(&cells("S.#.E"), "R");
    for way in ["U", "D", "L", "W"] {
        refused(&cells("S.E"), way);
    }
}

#[test]
fn doors_and_gates_are_crossed_in_one_move() {
    refused(&cells("a.SAE"), "R");
    ends(&cells("a.SAE"), "LRR", (5, 1), Won);
    ends(&cells("S>..E"), "R", (3, 1), Playing);
    refused(&cells("S>..E"), "RL");
    ends(&cells("S#E/v#^/..."), "DRU", (3, 1), Won);
    refused(&cells("S/^/E"), "D");
}

#[test]
fn gems_and_portals_work_on_cells() {
    ends(&cells("S.E.*"), "R", (3, 1), Playing);
    ends(&cells("S.E.*"), "RRL", (3, 1), Won);
    ends(&cells("S.1#1.E"), "R", (5, 1), Playing);
}

#[test]
fn a_slide_goes_cell_by_cell_to_other_ground_or_a_block() {
    ends(&cells("S.~.~...E"), "R", (7, 1), Playing);
    for block in ["#", "A", "<", "="] {
        ends(&cells(&format!("S.~.~{block}E")), "R", (5, 1), Playing);
    }
    ends(&cells("S.~.#.E"), "R", (3, 1), Playing);
    ends(&cells("S.a.~A~>~:E"), "RR", (11, 1), Won);
    ends(&cells("S.~.1#1.~.E"), "R", (7, 1), Playing);
    ends(&cells("~.S.~#E"), "RL", (3, 1), Playing);
}

#[test]
fn each_of_the_minotaurs_steps_is_a_cell() {
    minotaur_ends(&cells("E.S.......M"), "W", (7, 1));
    minotaur_ends(&cells("S..../.#.#./E...M"), "W", (1, 3));
    minotaur_ends(&cells("S..../.#.#./E..#M"), "W", (3, 1));
    minotaur_ends(&cells("S.#.M/.####/E...."), "W", (5, 1));
    ends(&cells("E.S...M"), "W", (3, 1), Caught);
    ends(&cells("E.S.~.M"), "R", (7, 1), Caught);
    ends(&cells("S.E.M"), "R", (3, 1), Won);
}

#[test]
fn he_ignores_gates_ice_and_portals_but_no_door() {
    minotaur_ends(&cells("E.S.~.~.~>M"), "W", (7, 1));
    minotaur_ends(&cells("E.S.1...1.M"), "W", (7, 1));
    minotaur_ends(&cells("E.S.aAM"), "R", (7, 1));
}

#[test]
fn a_switch_flips_every_shutter_each_time_it_is_arrived_on() {
    refused(&cells("!.S=E"), "R");
    ends(&cells("!.S=E"), "LRR", (5, 1), Won);
    refused(&cells("!.S=E"), "LRLRR");
    ends(&cells("!.S:E"), "R", (5, 1), Won);
    refused(&cells("!.S:E"), "LRR");
    refused(&cells("S:!.E"), "RL");
    ends(&cells("S.!.!:E"), "RRR", (7, 1), Won);
    assert_eq!(
        best(&level("board: cells/#########/#S  =  E#/# #######/#!      #/#########")),
        Some(route("DURRR"))
    );
}

#[test]
fn waiting_on_a_switch_flips_nothing_whoever_waits() {
    assert!(is_flipped(&cells("E.S.!#M"), "RW"));
    assert!(is_flipped(&cells("E.S#!.M"), "WW"));
}

#[test]
fn a_slide_ends_on_a_switch_and_flips_it() {
    ends(&cells("S.~.!=~.E"), "R", (5, 1), Playing);
    ends(&cells("S.~.!=~.E"), "RR", (9, 1), Won);
}

#[test]
fn shut_shutters_block_him_and_a_flip_counts_for_his_next_step() {
    minotaur_ends(&cells("E.S......=M"), "W", (11, 1));
    minotaur_ends(&cells("E.S......:M"), "W", (7, 1));
    minotaur_ends(&cells("E.S....=!.M"), "W", (7, 1));
    minotaur_ends(&cells("E.S....:!.M"), "W", (9, 1));
    minotaur_ends(&cells("E.S.!:M"), "R", (7, 1));
    ends(&cells("E.S.!=M"), "R", (5, 1), Caught);
    assert!(!is_flipped(&cells("E.S...!.!.M"), "W"), "two flips undo each other");
}

#[test]
fn being_caught_comes_before_the_flip() {
    assert!(is_flipped(&cells("E.S.!.M"), "R"), "his catching step flips nothing back");
    let rows = cells("E.S.~.!...M");
    ends(&rows, "WR", (7, 1), Caught);
    assert!(is_flipped(&rows, "WR"), "only his own arrival flipped it");
}

#[test]
fn switches_work_on_tiles_where_a_shutter_can_be_walked_off() {
    refused("!S=E", "R");
    ends("!S=E", "LRRR", (3, 0), Won);
    ends("S~~!=E", "RRR", (5, 0), Won);
    let rows = "S:.E#!M";
    refused(rows, "WR");
    ends(rows, "RR", (2, 0), Playing);
    refused(rows, "RRL");
}

#[test]
fn a_move_goes_straight_over_every_bridge_in_a_row() {
    ends(&cells("S.+.+...E"), "R", (7, 1), Playing);
    let crossing = cells("##.../##.#./S.+../##.##/##E##");
    assert_eq!(best(&level(&crossing)), Some(route("RULD")));
    ends(&cells("S.+.1#1.E"), "R", (7, 1), Playing);
    ends(&cells("S.+.!=E"), "RR", (7, 1), Won);
}

#[test]
fn a_bridge_is_refused_if_anything_on_the_way_blocks() {
    for block in ["#", "A", "<", "="] {
        refused(&cells(&format!("S.+.+{block}E")), "R");
        ends(&cells(&format!("S.~.+{block}E")), "R", (3, 1), Playing);
    }
    refused(&cells("S.+.#.E"), "R");
    refused(&cells("E.S.+"), "R");
    ends(&cells("S.~.+>~.+:E"), "R", (11, 1), Won);
}

#[test]
fn sight_on_a_cell_board_follows_passages_within_the_radius() {
    let maze = level(&cells("S......../####.####/E........"));
    let visible = visible_from(&maze, Pos::new(1, 1), 4);
    assert_eq!(
        [(5, 1), (0, 0), (7, 1), (1, 3)].map(|(x, y)| visible.contains(&Pos::new(x, y))),
        [true, true, false, false]
    );
}
