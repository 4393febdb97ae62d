//! Dragging the ball by its thread.

use bevy::{input::ButtonState, prelude::*};
use clew::{
    game::{camera::view::View, menu::screen::Screen},
    rules::tiles_crossed,
};

use crate::headless::{Game, drawn, road};

/// Presses on the first point, and draws through the rest.
fn drag(game: &mut Game, points: impl IntoIterator<Item = Vec2>) {
    for (index, point) in points.into_iter().enumerate() {
        game.point_at(game.get::<View>().pixel_of(point));
        if index == 0 {
            game.mouse(ButtonState::Pressed);
        }
    }
    game.mouse(ButtonState::Released);
    game.settle();
}

#[test]
fn the_ball_follows_a_drag_and_drawing_back_winds_it_in() {
    let mut game = Game::playing(drawn("S...#/###.#/E...#"));
    drag(&mut game, [(0.0, 0.0), (3.0, 0.0), (3.0, 2.0), (3.0, 1.0)].map(Vec2::from));
    assert_eq!(game.moves(), "RRRD");
    game.tap([KeyCode::KeyU]);
    assert_eq!(game.moves(), "RRR", "a drag undoes move by move");
}

#[test]
fn a_drag_does_not_find_the_way() {
    let mut game = Game::playing(drawn("S...#/###.#/E...#"));
    drag(&mut game, [(0.0, 0.0), (0.0, 1.0), (0.0, 2.0)].map(Vec2::from));
    assert_eq!(game.moves(), "");
}

#[test]
fn a_slide_slips_out_of_the_hand_and_a_click_on_the_ball_waits() {
    let mut game = Game::playing(drawn("ES~~~~./#######/M######"));
    drag(&mut game, [(1.0, 0.0), (2.0, 0.0), (2.1, 0.0)].map(Vec2::from));
    game.click(game.get::<View>().pixel_of(Vec2::new(6.0, 0.0)));
    assert_eq!(game.moves(), "RW");
}

#[test]
fn every_shape_can_be_finished_by_the_mouse_alone() {
    for key in ["the-threshing-floor", "honeycomb", "cypresses", "over-and-under", "first-steps"] {
        let mut game = Game::playing(road(key));
        let puzzle = game.attempt().puzzle().clone();
        let route = tiles_crossed(&puzzle.level, puzzle.level.start(), &puzzle.best);
        drag(&mut game, route.into_iter().map(|pos| View::centre_of(puzzle.level.board(), pos)));
        assert_eq!((game.screen(), game.moves().len()), (Screen::Results, puzzle.par()), "{key}");
    }
}
