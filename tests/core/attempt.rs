//! Undo, restart, medals and the review. Acts are written as stored: `z` undo, `x` restart, `h` hint,
//! `n` nudge, and small letters for the rest of a run.

use std::time::Duration;

use clew::{
    attempt::{Act, Attempt, Help, Medal, Medal::*, TileLine, WrongTurn, wrong_turns},
    formats::Input,
    maze::{Direction, Pos, Random, Region, Task},
    rules::{Move, Outcome},
};

use crate::drawn::{attempt, best_from, journey, level, puzzle, route};

const CORRIDOR: &str = ".S.......E";

fn score(rows: &str, acts: &str) -> (Medal, bool) {
    attempt(rows, acts).score().map(|score| (score.medal, score.flawless)).unwrap()
}

#[test]
fn undo_takes_back_the_count_and_a_run_undoes_as_one() {
    let moves = |acts| attempt(CORRIDOR, acts).moves().len();
    assert_eq!([moves("RRz"), moves("RRrrz"), moves("Rzzz"), moves("UUR")], [1, 1, 0, 1]);
    assert_eq!(attempt("S*.E", "Rz").state(), level("S*.E").start());
}

#[test]
fn undo_straight_after_a_restart_brings_the_old_attempt_back() {
    let back = attempt(CORRIDOR, "RRR5000txz");
    assert_eq!((back.moves().len(), back.clock()), (3, Duration::from_secs(5)));
    assert_eq!(attempt(CORRIDOR, "RRRxxz").moves().len(), 3);
    assert_eq!(attempt(CORRIDOR, "RRRxRzz").moves().len(), 0);
    assert_eq!(attempt(CORRIDOR, "RRR5000tx").clock(), Duration::ZERO);
}

#[test]
fn medals_go_by_moves_against_par() {
    assert_eq!(score(CORRIDOR, "RRRRRRRR"), (Gold, true));
    assert_eq!(score(CORRIDOR, "LzRRRRRRRR"), (Gold, false));
    assert_eq!(score(CORRIDOR, "LxRRRRRRRR"), (Gold, false));
    assert_eq!(score(CORRIDOR, "LRRRRRRRRR"), (Silver, false));
    assert_eq!(score(CORRIDOR, "LRLRRRRRRRRR"), (Bronze, false));
    assert_eq!(attempt(CORRIDOR, "RR").score(), None);
}

#[test]
fn help_caps_the_medal_until_a_restart() {
    assert_eq!(score(CORRIDOR, "nRRRRRRRR").0, Silver);
    assert_eq!(score(CORRIDOR, "RhzRRRRRRRR").0, Bronze);
    assert_eq!(score(CORRIDOR, "RxhzRRRRRRR").0, Bronze, "a hint is not hidden behind a restart");
    let fresh = attempt(CORRIDOR, "hxRRRRRRRR").score().unwrap();
    assert_eq!(
        (fresh.medal, fresh.flawless, fresh.earlier_help),
        (Gold, false, Help { hints: 1, nudges: 0 })
    );
}

#[test]
fn help_is_free_only_in_a_teaching_level() {
    for (number, medal) in [(5, Gold), (6, Bronze)] {
        let puzzle = puzzle(Input::Generated(journey(number)));
        let mut attempt = Attempt::new(puzzle.clone());
        for act in std::iter::once(Act::Hint).chain(Act::run(&puzzle.best)) {
            attempt.act(act);
        }
        assert_eq!(attempt.score().unwrap().medal, medal);
    }
}

#[test]
fn in_fog_the_medal_is_for_method_and_undo_is_as_free_as_anywhere() {
    let foggy = "fog: 2/...S.E";
    assert_eq!(score(foggy, "LLLRRRRR").0, Gold);
    assert_eq!(score(foggy, "LRLRRR").0, Silver);
    assert_eq!(score(foggy, "RzRR"), (Gold, false));
    assert_eq!(score(foggy, "LzLzLRRR").0, Gold);
    assert_eq!(score(foggy, "LRLRLRRR").0, Bronze);
    assert_eq!(score("fog: 2/*.S..E", "RLLLRRRRR").0, Gold, "a pickup starts the count afresh");
}

#[test]
fn the_clock_runs_from_the_first_move_to_the_finish() {
    let mut attempt = attempt("S.E", "");
    for acts in ["", "R", "R"] {
        attempt.tick(Duration::from_secs(1));
        route(acts).iter().for_each(|&made| drop(attempt.act(Act::Move(made))));
    }
    attempt.tick(Duration::from_secs(1));
    assert_eq!(attempt.score().unwrap().millis, 1000);
}

#[test]
fn the_way_back_leads_to_the_last_position_with_a_route() {
    for (rows, acts, kept) in [("E.S.>...", "RRRR", 1), ("E.S.>...", "Rrrr", 1), ("ES...M", "RR", 0)] {
        let mut attempt = attempt(rows, acts);
        assert!(attempt.is_lost());
        for act in attempt.way_back() {
            attempt.act(act);
        }
        assert_eq!((attempt.is_lost(), attempt.moves().len()), (false, kept), "{rows} {acts}");
    }
    let caught = attempt("ES...M", "RRR");
    assert_eq!((caught.outcome(), caught.moves().len()), (Outcome::Caught, 2));
}

#[test]
fn the_review_prices_each_wrong_turn() {
    let puzzle = puzzle(Input::drawn(None, level("S.....E/#.#.###/###.###")));
    let turns = wrong_turns(&puzzle, &route("RDURRDDUURRR"), &Task::default()).unwrap();
    let turn = |x, move_number, cost| WrongTurn { at: Pos::new(x, 0), move_number, cost };
    assert_eq!(turns, [turn(3, 6, 4), turn(1, 2, 2)]);
}

#[test]
fn wrong_turns_add_up_to_the_moves_over_par() {
    let mut random = Random::new(4);
    for number in (1..70).step_by(3) {
        let puzzle = puzzle(Input::Generated(journey(number)));
        let mut attempt = Attempt::new(puzzle.clone());
        for _ in 0..60 {
            attempt.act(Act::Move(Move::ALL[random.below(5)]));
            if attempt.is_lost() {
                attempt.act(Act::Undo);
            }
        }
        let whole = [attempt.moves(), &best_from(&puzzle.level, attempt.state()).unwrap()].concat();
        let turns = wrong_turns(&puzzle, &whole, &Task::default()).unwrap();
        assert_eq!(turns.iter().map(|turn| turn.cost).sum::<usize>(), whole.len() - puzzle.par());
    }
}

#[test]
fn a_thread_winds_back_up_and_knows_its_tiles_in_any_region() {
    let (mut random, mut thread, mut at) = (Random::new(5), TileLine::default(), Pos::new(31, 31));
    let mut expected: Vec<Pos> = Vec::new();
    for _ in 0..3000 {
        at = at.toward(Direction::ALL[random.below(4)]);
        thread.unwind_to(at);
        if expected.len() >= 2 && expected[expected.len() - 2] == at {
            expected.pop();
        } else {
            expected.push(at);
        }
        let region = Region::sized(at, 1, 1).grown(random.below(40) as i32);
        let mut found: Vec<usize> = thread.within(region, 0..expected.len()).collect();
        found.sort_unstable();
        assert_eq!(
            found,
            (0..expected.len()).filter(|&index| region.contains(expected[index])).collect::<Vec<_>>()
        );
    }
    assert!(thread.tiles().iter().eq(&expected));
}
