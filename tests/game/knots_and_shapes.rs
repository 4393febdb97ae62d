//! Knots, shapes and the road, played through the real plugins.

use std::collections::HashSet;

use bevy::prelude::{KeyCode::*, *};
use clew::{
    attempt::{Lesson, Medal},
    formats::Input,
    formats::{Format, pdf::Paper},
    game::{
        camera::view::View,
        hint::{Hint, overlay::HintSprite},
        level::tiles::TileEntity,
        menu::{command::MenuCommand, screen::Screen},
        player::{Player, motion::Motion, session::Session},
        saving::{preferences::Preferences, records::Records},
    },
    levels::{Form, Occasion, Recipe, RoadLevel, Shape, Source, Title, today},
    maze::Size,
};

use crate::headless::{Game, drawn, journey, road};

fn shape(shape: Shape, side: u32) -> Input {
    Input::Generated(Source::Custom(Recipe {
        size: Size::clamped(side, side),
        form: Form { shape, ..default() },
        ..default()
    }))
}

#[test]
fn enter_leads_along_the_whole_road_and_on_to_the_knots_without_end() {
    let mut game = Game::title();
    game.set(|settings| settings.reduced_motion = true);
    for level in RoadLevel::all() {
        game.tap([Enter]);
        game.loaded();
        assert_eq!(game.attempt().puzzle().title, Title::Road(level));
        game.finish();
        assert_eq!(game.one::<Session>().finish.as_ref().unwrap().score.medal, Medal::Gold);
    }
    for number in [1, 2] {
        game.tap([Enter]);
        game.loaded();
        assert_eq!(game.attempt().puzzle().title, Title::Knot(Occasion::Endless(number)));
        game.finish();
    }
    assert_eq!(game.get::<Preferences>().met.len(), <Lesson as strum::VariantArray>::VARIANTS.len());
}

#[test]
fn a_tap_is_a_cell_and_undoes_as_one() {
    let mut game = Game::playing(drawn("#######/#S   E#/#######"));
    game.tap([ArrowRight]);
    assert_eq!(game.moves(), "RR");
    game.tap([KeyU]);
    assert_eq!(game.moves(), "");
}

#[test]
fn a_shape_has_an_entity_on_every_wall_and_its_hint_and_ball_keep_to_the_route() {
    for kind in [Shape::Hex, Shape::Triangle, Shape::Rings] {
        let mut game = Game::playing(shape(kind, 6));
        let puzzle = game.attempt().puzzle().clone();
        let (level, board) = (&puzzle.level, puzzle.level.board());
        let walls = board.places(level.grid()).flat_map(|cell| level.walls_of(cell)).map(|side| side.doorway);
        let expected: HashSet<_> = walls.chain([level.start().at, level.first_exit()]).collect();
        assert_eq!(game.shown::<TileEntity>(), expected, "{kind:?}");

        game.tap([KeyH]);
        game.follow_best(3);
        game.settle();
        let (at, ahead) = (
            game.attempt().state().at,
            clew::rules::tiles_crossed(level, game.attempt().state(), &puzzle.best[3..]),
        );
        assert!(game.of::<Player, Motion>().point.distance(View::centre_of(board, at)) < 1e-3);
        let lit = game.shown::<HintSprite>();
        assert!(
            ahead.iter().step_by(2).all(|cell| lit.contains(cell))
                && lit.iter().all(|pos| ahead.contains(pos)),
            "{kind:?}"
        );

        let mut game = game.reopen();
        game.tap([Enter]);
        game.loaded();
        assert_eq!(game.attempt().state().at, at);
    }
}

#[test]
fn a_shape_has_about_as_many_entities_at_any_size() {
    for (kind, sides) in [(Shape::Hex, [100, 700]), (Shape::Rings, [60, 400])] {
        let [small, large] = sides.map(|side| Game::playing(shape(kind, side)).entities() as f32);
        assert!((large / small - 1.0).abs() < 0.25, "{kind:?}: {small} and {large}");
    }
}

#[test]
fn a_knot_keeps_its_trap_a_secret_until_help_is_asked_for() {
    let mut game = Game::playing(drawn("board: cells/#########/#E S>   #/#########"));
    game.go("R");
    assert!(game.attempt().is_lost() && !game.attempt().is_seen_lost());
    game.tap([Enter]);
    assert_eq!(game.moves(), "R");
    game.tap([KeyH]);
    assert!(game.attempt().is_seen_lost() && game.one::<Hint>().reach().is_none());
    game.tap([Enter]);
    assert_eq!(game.moves(), "");
}

#[test]
fn the_daily_knot_is_resumed_by_its_name_and_keeps_the_streak() {
    let (mut game, occasion) = (Game::title(), Occasion::Daily(today()));
    game.taps([ArrowDown, Enter, Enter]);
    game.loaded();
    game.follow_best(1);
    let mut game = game.reopen();
    game.tap([Enter]);
    game.loaded();
    let puzzle = game.attempt().puzzle().clone();
    assert_eq!((&puzzle.title, game.moves().len()), (&Title::Knot(occasion), 1));
    game.walk(&puzzle.best[1..]);
    assert_eq!(game.screen(), Screen::Results);
    let game = game.reopen();
    let progress = &game.get::<Records>().progress;
    assert_eq!(
        (progress.streak(today()), &progress.of_occasion(occasion).next().unwrap().level),
        (1, &puzzle.id)
    );
}

#[test]
fn a_booklet_is_exported_for_a_maze_and_for_a_knot() {
    for level in [journey(2), road("two-stalls")] {
        let mut game = Game::playing(level);
        game.send(MenuCommand::Export {
            format: Format::Pdf,
            with_route: true,
            pages: 3,
            paper: Paper::default(),
        });
        game.settle();
        let pdf = std::fs::read(game.data.path().join("exports/clew-booklet-route.pdf")).unwrap();
        assert!(String::from_utf8_lossy(&pdf).contains("/Count 4"), "three levels and their answers");
        assert_eq!(game.attempt().cap(), Medal::Gold, "the answers to other levels are no hint");
    }
}
