//! Tiles, the player, the camera and the life of a level.

use std::{collections::HashSet, sync::Arc};

use bevy::{
    ecs::schedule::ScheduleLabel,
    input::ButtonState,
    prelude::{KeyCode::*, *},
};
use clew::{
    attempt::Medal,
    game::{
        art::pool::At,
        camera::view::View,
        level::tiles::TileEntity,
        menu::screen::Screen,
        phase::Phase,
        player::{
            Ball, Followed, Player, ghost::Ghost, motion::Motion, review::Review, session::Session,
            sight::Sight, thread::Thread,
        },
        saving::records::Records,
        window::{crash::CrashReport, redraw::Redraw},
    },
    maze::{Pos, Tile},
    profile::RealDisk,
    words::Said,
};

use strum::VariantArray;

use crate::headless::{Game, app, drawn, journey, square};

#[test]
fn a_tile_entity_stands_on_every_wall_and_feature() {
    let mut game = Game::playing(journey(15));
    let level = game.attempt().level().clone();
    let expected: HashSet<Pos> = level
        .grid()
        .region()
        .tiles()
        .filter(|&pos| level.tile(pos) != Tile::Floor)
        .chain([level.start().at])
        .collect();
    assert_eq!(game.shown::<TileEntity>(), expected);
    let mut tiles = game.app.world_mut().query::<(&At, &TileEntity, &Visibility)>();
    for (at, tile, _) in
        tiles.iter(game.app.world()).filter(|(.., visibility)| **visibility != Visibility::Hidden)
    {
        assert_eq!(tile.0, level.tile(at.0));
    }
}

#[test]
fn a_level_with_an_open_edge_is_drawn_with_a_wall_around_it() {
    let mut game = Game::playing(drawn("S../..E"));
    let around: HashSet<Pos> = game.attempt().level().grid().region().grown(1).rim().collect();
    assert!(game.shown::<TileEntity>().is_superset(&around));
}

#[test]
fn a_crash_names_the_level() {
    let game = Game::playing(journey(1));
    let stop = game.get::<CrashReport>().explain("a fault of ours", default());
    assert_eq!((stop.status, stop.details.as_deref()), (101, Some("a fault of ours")));
    assert!(stop.cause.contains("crashed in level 7W0N-A20."));
}

#[test]
fn every_tap_in_one_frame_is_a_move_in_order_and_the_ball_catches_up() {
    let mut game = Game::playing(drawn("S...../....../.....E"));
    game.go("RRDLDRRUUL");
    assert_eq!(game.moves(), "RRDLDRRUUL");
    assert_ne!(game.shown::<Player>(), HashSet::from([Pos::new(2, 0)]), "it glides");
    game.settle();
    assert_eq!(game.shown::<Player>(), HashSet::from([Pos::new(2, 0)]));
    game.tap([KeyU, Backspace, KeyZ]);
    game.settle();
    assert_eq!((game.moves().as_str(), game.one::<Thread>().laid.line.tiles().len()), ("RRDLDRR", 8));
}

#[test]
fn movement_goes_by_place_and_mnemonics_by_letter() {
    let mut game = Game::playing(drawn("..../S..E"));
    for (place, letter) in [(KeyW, "z"), (KeyD, "d"), (KeyF, "u")] {
        game.key_typing(place, Some(letter), ButtonState::Pressed);
        game.up(place);
    }
    game.frames(1);
    assert_eq!(game.moves(), "U");
}

#[test]
fn a_short_press_is_one_move_and_a_hold_rolls_round_bends() {
    let mut game = Game::playing(drawn("ES...#/####.#/#....#"));
    game.down(ArrowRight);
    game.frames(8);
    assert_eq!(game.moves(), "R");
    game.frames(60);
    assert_eq!(game.moves(), "RRRDDLLL");
}

#[test]
fn a_turn_pressed_a_tile_early_is_taken_while_rolling() {
    let mut game = Game::playing(drawn("S.......E/####.####"));
    game.down(ArrowRight);
    game.until(|game| game.moves() == "RRR");
    game.down(ArrowDown);
    game.frames(1);
    assert_eq!(game.moves(), "RRRRD");
}

#[test]
fn shift_runs_and_the_setting_swaps_it() {
    let mut game = Game::playing(drawn("S.......E/####.####"));
    game.down(ShiftLeft);
    game.tap([ArrowRight]);
    assert_eq!(game.moves(), "RRRR");
    game.set(|settings| settings.run_by_default = true);
    game.tap([KeyU, ArrowRight]);
    assert_eq!(game.moves(), "R");
}

#[test]
fn a_click_goes_there_and_a_drag_pans() {
    let mut game = Game::playing(drawn("S...#/###.#/E...#"));
    game.click(game.get::<View>().pixel_of(Vec2::new(2.0, 2.0)));
    assert_eq!(game.moves(), "RRRDDL");

    let mut game = Game::playing(square(100));
    let before = game.get::<View>().region;
    game.point_at(Vec2::new(900.0, 500.0));
    game.mouse(ButtonState::Pressed);
    game.point_at(Vec2::new(300.0, 200.0));
    game.mouse(ButtonState::Released);
    assert!(game.get::<View>().region.start.x > before.start.x + 15 && game.moves().is_empty());
}

#[test]
fn presses_and_holds_never_carry_into_the_next_level() {
    let mut game = Game::playing(journey(1));
    let best = game.attempt().puzzle().best.to_string();
    game.down(KeyD);
    game.frames(1);
    game.tap([KeyR]);
    game.go(&format!("{best}RRDDRRDD"));
    assert_eq!(game.one::<Session>().finish.as_ref().unwrap().score.medal, Medal::Gold);
    game.tap([Enter, ArrowRight, ArrowDown]);
    game.loaded();
    game.frames(40);
    assert_eq!((game.attempt().puzzle().title.said().as_str(), game.moves().as_str()), ("Long maze 2", ""));
}

#[test]
fn restart_and_the_next_level_leave_no_entity_behind() {
    let mut fresh = Game::playing(journey(3));
    let mut game = Game::playing(journey(2));
    let calm = |game: &mut Game| {
        game.settle();
        game.frames(150);
        game.entities()
    };
    let before = calm(&mut game);
    game.tap([KeyH]);
    game.follow_best(30);
    game.tap([KeyR]);
    assert_eq!(calm(&mut game), before);
    game.finish();
    game.tap([Enter]);
    game.loaded();
    assert_eq!(calm(&mut game), calm(&mut fresh));
    assert_eq!(game.shown::<TileEntity>(), fresh.shown::<TileEntity>());
}

#[test]
fn the_entity_count_does_not_depend_on_the_maze() {
    let counts = [100, 1000].map(|side| {
        let mut game = Game::playing(square(side));
        game.tap([KeyH]);
        game.follow_best(200);
        game.settle();
        game.frames(150);
        let count = game.entities();
        game.tap([KeyM]);
        game.settle();
        assert!(
            !game.get::<View>().is_detailed && game.shown::<TileEntity>().is_empty(),
            "the overview takes over"
        );
        count
    });
    assert_eq!(counts[0], counts[1]);
}

#[test]
fn the_player_stays_in_the_play_area_through_any_resize_and_zoom() {
    let mut game = Game::playing(square(60));
    let best = game.attempt().puzzle().best.clone();
    let sizes = [(640.0, 480.0), (3840.0, 2160.0), (500.0, 1200.0), (1.0, 1.0), (1280.0, 720.0)];
    for (stretch, (width, height)) in best.chunks(90).zip(sizes) {
        game.resize(width, height);
        game.key_typing(Equal, Some("+"), ButtonState::Pressed);
        game.walk(stretch);
        game.settle();
        let view = game.get::<View>();
        assert!(
            width == 1.0 || view.area.rect.contains(view.pixel_of(View::point_of(game.attempt().state().at))),
            "{width}x{height}"
        );
    }
}

#[test]
fn losing_focus_lets_go_of_the_keys_and_pauses_a_running_clock() {
    let mut game = Game::playing(drawn("S..................E"));
    game.focus(false);
    assert_eq!(game.screen(), Screen::Playing);
    game.down(ArrowRight);
    game.frames(2);
    game.focus(false);
    let clock = game.attempt().clock();
    game.frames(50);
    assert_eq!((game.screen(), game.attempt().clock()), (Screen::Paused, clock));
    game.taps([Escape, ArrowRight]);
    game.frames(50);
    assert_eq!(game.moves(), "RR");
}

#[test]
fn fog_hides_tiles_until_they_are_seen_and_lifts_at_the_finish() {
    let mut game = Game::playing(drawn("fog: 2/#########/#S.....E#/#########"));
    assert!(game.shown::<TileEntity>().iter().all(|pos| pos.x <= 3));
    game.go("RRRR");
    game.settle();
    let shown = game.shown::<TileEntity>();
    assert!(
        shown.contains(&Pos::new(0, 0))
            && shown.contains(&Pos::new(7, 1))
            && !shown.contains(&Pos::new(8, 1))
    );
    game.go("RR");
    assert!(game.one::<Sight>().has_seen(Pos::new(8, 1)));
}

#[test]
fn the_review_marks_wrong_turns_and_replays_return_to_it() {
    let mut game = Game::playing(drawn("S...E/#.###"));
    game.go("RDURRR");
    game.settle();
    assert_eq!(
        game.one::<Review>().wrong_turns().iter().map(|turn| (turn.at, turn.cost)).collect::<Vec<_>>(),
        [(Pos::new(1, 0), 2)]
    );
    game.frames(30);
    game.taps([ArrowDown, ArrowDown, Enter, ArrowDown, ArrowDown, Enter]);
    assert_eq!(game.screen(), Screen::Replay);
    game.taps([ArrowRight, ArrowRight, ArrowRight, ArrowLeft]);
    game.frames(50);
    assert_eq!(game.of::<Followed, Ball>().moves().len(), 2, "a step pauses it");
    game.taps([ArrowUp, Enter]);
    game.until(|game| game.of::<Followed, Motion>().shown.at == Pos::new(1, 1));
    game.until(|game| game.screen() == Screen::Results);
    assert_eq!(game.get::<Records>().progress.finishes().len(), 1);
}

#[test]
fn the_ghost_keeps_the_timing_of_the_best_attempt_but_not_through_fog_or_when_off() {
    for (rows, is_on, is_seen) in
        [("S.........E", true, true), ("S.........E", false, false), ("fog: 1/S.........E", true, false)]
    {
        let mut game = Game::playing(drawn(rows));
        game.set(|settings| settings.show_ghost = is_on);
        game.go("RRR");
        game.frames(100);
        game.go("RRRRRRR");
        game.frames(40);
        game.tap([ArrowDown, Enter]);
        game.loaded();
        game.go("R");
        game.frames(50);
        assert_eq!(
            (game.one::<Ghost>().opacity > 0.0).then(|| game.of::<Ghost, Motion>().point.x.round()),
            is_seen.then_some(3.0),
            "{rows}"
        );
    }
}

#[test]
fn continue_puts_you_exactly_where_you_were() {
    let mut game = Game::playing(drawn("S.*....E"));
    game.tap([KeyN]);
    game.go("RRR");
    game.frames(60);
    game.tap([Escape]);
    let (before, clock) = (game.attempt().clone(), game.attempt().clock());
    let mut game = game.reopen();
    game.tap([Enter]);
    game.loaded();
    assert!(
        (game.attempt().placement(), game.attempt().history()) == (before.placement(), before.history())
            && clock.as_secs() == 1
            && game.attempt().cap() == Medal::Silver
    );
    game.tap([KeyU]);
    assert_eq!(game.moves(), "RR");
}

#[test]
fn a_long_thread_is_laid_again_whole_with_the_moves_made_meanwhile() {
    let mut game = Game::playing(square(800));
    let best = game.attempt().puzzle().best.clone();
    game.walk(&best[..21_000]);
    game.tap([KeyR, KeyU]);
    game.walk(&best[21_000..21_010]);
    game.settle();
    let level = game.attempt().level();
    assert!(game.one::<Thread>().laid.line.tiles().iter().eq(&clew::rules::tiles_crossed(
        level,
        level.start(),
        &best[..21_010]
    )));
}

#[test]
fn left_alone_every_screen_goes_to_sleep() {
    let mut game = Game::playing(journey(2));
    game.tap([KeyH]);
    game.follow_best(3);
    for keys in [&[][..], &[Escape], &[ArrowUp, ArrowRight, Enter]] {
        game.tap(keys.iter().copied());
        game.frames(520);
        game.settle();
        game.until(|game| game.get::<Redraw>().next_frame().is_none());
        game.frames(5);
        assert!(
            game.get::<Redraw>().next_frame().is_none()
                && game.get::<Messages<bevy::window::RequestRedraw>>().is_empty()
        );
    }
    assert_eq!(game.screen(), Screen::Title);
}

/// In `PreUpdate` the engine's own systems are ambiguous among themselves, so ours are picked out.
#[test]
fn the_order_of_the_games_systems_is_never_left_to_chance() {
    let data = tempfile::tempdir().unwrap();
    let mut app = app(data.path(), Arc::new(RealDisk), None);
    app.finish();
    for (label, fewest) in [(PreUpdate.intern(), 10), (Update.intern(), 30)] {
        app.world_mut().schedule_scope(label, |world, schedule| {
            schedule.initialize(world).unwrap();
            let graph = schedule.graph();
            let in_phase = |phase: &Phase| graph.systems_in_set(phase.intern()).ok();
            let ours: HashSet<_> = Phase::VARIANTS.iter().filter_map(in_phase).flatten().copied().collect();
            assert!(ours.len() >= fewest, "{label:?} has {}", ours.len());
            let is_ours =
                |(a, b, _): &&(_, _, _)| label == Update.intern() || ours.contains(a) && ours.contains(b);
            assert_eq!(graph.conflicting_systems().iter().filter(is_ours).count(), 0, "{label:?}");
        });
    }
}
