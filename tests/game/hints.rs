//! The hint's overlay sprites.

use std::{
    collections::HashSet,
    sync::{
        Arc, Mutex,
        atomic::{AtomicUsize, Ordering::SeqCst},
        mpsc,
    },
};

use bevy::prelude::KeyCode::*;
use clew::{
    game::{
        hint::{Hint, overlay::HintSprite},
        worker::Worker,
    },
    maze::Pos,
    rules::{shortest_route, tiles_crossed},
};

use crate::headless::{Game, drawn, journey, square};

fn route_tiles(game: &Game) -> HashSet<Pos> {
    let (level, state) = (game.attempt().level(), game.attempt().state());
    let shown = game.one::<Hint>().route().unwrap().moves_left();
    assert_eq!(shown.len(), shortest_route(level, state, &Default::default()).unwrap().unwrap().len());
    tiles_crossed(level, state, shown).into_iter().collect()
}

#[test]
fn overlay_sprites_sit_exactly_on_the_route_in_every_chapter() {
    for number in [3, 8, 17, 24, 31, 40, 47] {
        let mut game = Game::playing(journey(number));
        let best = game.attempt().puzzle().best.clone();
        game.down(KeyH);
        game.frames(1);
        assert!(game.shown::<HintSprite>().len() >= 4, "the first tiles show in the next frame");
        game.up(KeyH);
        for stretch in best.chunks(best.len() / 6 * 2).take(2) {
            game.settle();
            assert_eq!(game.shown::<HintSprite>(), route_tiles(&game), "level {number}");
            game.walk(stretch);
        }
        game.tap([KeyH]);
        assert_eq!(game.shown::<HintSprite>(), HashSet::new());
    }
}

#[test]
fn the_hint_reroutes_when_you_stray_and_a_restart_turns_it_off() {
    let mut game = Game::playing(drawn("..S..E"));
    game.tap([KeyH]);
    game.settle();
    game.go("LL");
    assert_eq!(game.shown::<HintSprite>(), (0..6).map(|x| Pos::new(x, 0)).collect());
    game.tap([KeyR]);
    assert_eq!(game.shown::<HintSprite>(), HashSet::new());
}

#[test]
fn a_nudge_ends_when_it_has_been_followed() {
    let mut game = Game::playing(drawn("S..........E/##.#########"));
    game.tap([KeyN]);
    game.settle();
    assert_eq!(game.shown::<HintSprite>().len(), 6);
    game.go("RRRRR");
    assert_eq!((game.one::<Hint>().reach(), game.shown::<HintSprite>().len()), (None, 0));
}

#[test]
fn with_no_route_left_one_free_press_goes_back() {
    for key in [KeyH, Enter] {
        let mut game = Game::playing(drawn("E.S.>..."));
        game.go("RRRR");
        assert!(game.attempt().is_lost());
        game.tap([key]);
        assert_eq!((game.moves().as_str(), game.attempt().cap()), ("R", clew::attempt::Medal::Gold));
    }
}

#[test]
fn a_slow_search_never_shows_a_route_for_an_old_position() {
    let mut game = Game::playing(square(900));
    let best = game.attempt().puzzle().best.clone();
    game.tap([KeyH]);
    for round in (0..30).step_by(2) {
        game.walk(&best[round..round + 2]);
        game.tap([KeyU]);
        game.walk(&best[round..round + 2]);
        if let Some(guide) = game.one::<Hint>().route() {
            assert_eq!(guide.moves_left(), &best[round + 2..]);
        }
    }
    game.settle();
    assert_eq!(game.one::<Hint>().route().unwrap().moves_left(), &best[30..]);
}

#[test]
fn straying_in_a_large_maze_gets_a_new_route_in_the_same_frame() {
    let mut game = Game::playing(square(900));
    let best = game.attempt().puzzle().best.clone();
    game.tap([KeyH]);
    game.walk(&best[..10]);
    game.settle();
    game.down(KeyU);
    game.frames(1);
    let made = game.attempt().moves().len();
    assert!(made < 10);
    assert_eq!(game.one::<Hint>().route().unwrap().moves_left(), &best[made..]);
}

#[test]
fn a_worker_runs_one_job_at_a_time_and_skips_those_replaced_while_they_waited() {
    let (running, begun) = (Arc::new(AtomicUsize::new(0)), Arc::new(AtomicUsize::new(0)));
    let (mut worker, (release, held)) = (Worker::default(), mpsc::channel::<()>());
    let held = Arc::new(Mutex::new(held));
    for number in 0..20 {
        let (running, counted, held) = (running.clone(), begun.clone(), held.clone());
        worker.start(move |_| {
            let others = running.fetch_add(1, SeqCst);
            counted.fetch_add(1, SeqCst);
            let _ = held.lock().unwrap().recv();
            running.fetch_sub(1, SeqCst);
            (number, others)
        });
        while begun.load(SeqCst) == 0 {
            std::thread::yield_now();
        }
    }
    drop(release);
    let result = std::iter::repeat_with(|| worker.poll(&mut Default::default())).flatten().next();
    assert_eq!((result, begun.load(SeqCst)), (Some((19, 0)), 2));
}
