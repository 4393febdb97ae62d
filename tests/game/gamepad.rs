//! The whole game by gamepad, with synthetic events.

use bevy::{
    input::gamepad::{
        GamepadButton::*, GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
        RawGamepadButtonChangedEvent, RawGamepadEvent,
    },
    prelude::*,
};
use clew::{
    game::{hint::Hint, input::PlayerInput, menu::screen::Screen},
    profile::Device,
    words::Said,
};

use crate::headless::{Game, drawn};

struct Pad(Entity);

impl Pad {
    fn plug_in(game: &mut Game) -> Self {
        let pad = Self(game.app.world_mut().spawn_empty().id());
        pad.connect(
            game,
            GamepadConnection::Connected { name: "Test pad".into(), vendor_id: None, product_id: None },
        );
        pad
    }

    fn connect(&self, game: &mut Game, connection: GamepadConnection) {
        let event = GamepadConnectionEvent::new(self.0, connection);
        game.send(event.clone());
        game.send(RawGamepadEvent::Connection(event));
        game.frames(2);
    }

    fn set(&self, game: &mut Game, button: GamepadButton, value: f32) {
        game.send(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(self.0, button, value)));
    }

    fn tap(&self, game: &mut Game, buttons: &[GamepadButton]) {
        for &button in buttons {
            self.set(game, button, 1.0);
            // A thumb stays down for several frames, and the screen may change under it.
            game.frames(6);
            self.set(game, button, 0.0);
            game.frames(4);
        }
    }

    fn lean(&self, game: &mut Game, x: f32) {
        game.send(RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(self.0, GamepadAxis::LeftStickX, x)));
        game.frames(2);
    }
}

#[test]
fn a_pad_plugged_in_later_plays_from_the_title_to_the_next_level() {
    let mut game = Game::title();
    let pad = Pad::plug_in(&mut game);
    pad.tap(&mut game, &[DPadDown, DPadLeft, South]);
    assert_eq!((game.screen(), game.get::<PlayerInput>().device()), (Screen::Journey, Device::Gamepad));
    pad.tap(&mut game, &[East, South]);
    game.loaded();
    pad.tap(&mut game, &[Start]);
    assert_eq!(game.screen(), Screen::Paused);
    pad.tap(&mut game, &[Start, North]);
    let route = game.one::<Hint>().route().unwrap().moves_left().to_vec();
    pad.tap(
        &mut game,
        &route
            .iter()
            .map(|made| [DPadUp, DPadDown, DPadLeft, DPadRight][made.direction().unwrap() as usize])
            .collect::<Vec<_>>(),
    );
    pad.tap(&mut game, &[South]);
    game.loaded();
    assert_eq!(game.attempt().puzzle().title.said(), "Ariadne's Thread");
}

#[test]
fn the_stick_has_a_dead_zone_and_does_not_chatter() {
    let mut game = Game::playing(drawn("S.........E"));
    let pad = Pad::plug_in(&mut game);
    for (x, moves) in [(0.3, ""), (0.7, "R"), (0.55, "R"), (0.7, "R"), (0.0, "R"), (0.9, "RR")] {
        pad.lean(&mut game, x);
        assert_eq!(game.moves(), moves);
    }
}

#[test]
fn south_runs_east_undoes_and_unplugging_lets_go() {
    let mut game = Game::playing(drawn("S.........E/####.######"));
    let pad = Pad::plug_in(&mut game);
    pad.set(&mut game, South, 1.0);
    pad.tap(&mut game, &[DPadRight]);
    assert_eq!(game.moves(), "RRRR");
    pad.set(&mut game, South, 0.0);
    pad.tap(&mut game, &[East]);
    pad.set(&mut game, DPadRight, 1.0);
    game.frames(1);
    pad.connect(&mut game, GamepadConnection::Disconnected);
    game.frames(50);
    assert_eq!((game.moves().as_str(), game.get::<PlayerInput>().device()), ("R", Device::Keyboard));
}

#[test]
fn a_window_without_focus_ignores_the_pad() {
    let mut game = Game::playing(drawn("S..E"));
    let pad = Pad::plug_in(&mut game);
    game.focus(false);
    pad.tap(&mut game, &[DPadRight]);
    assert_eq!(game.moves(), "");
}

#[test]
fn a_button_that_closes_the_menu_does_nothing_in_the_level() {
    let mut game = Game::playing(drawn("S.........E"));
    let pad = Pad::plug_in(&mut game);
    pad.tap(&mut game, &[DPadRight, DPadRight, Start]);
    pad.set(&mut game, East, 1.0);
    game.frames(60);
    assert_eq!((game.screen(), game.moves().as_str()), (Screen::Playing, "RR"), "B does not undo");
    pad.set(&mut game, East, 0.0);
    pad.tap(&mut game, &[Start]);
    pad.set(&mut game, South, 1.0);
    game.frames(6);
    pad.tap(&mut game, &[DPadRight]);
    assert_eq!(game.moves(), "RRR", "A does not run");
}
