//! Input reaches the screen that it was made on, and means what the player meant.

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
    },
    prelude::{KeyCode::*, *},
};
use clew::{
    game::{
        camera::view::View,
        hint::Hint,
        input::PlayerInput,
        level::generate::Loading,
        menu::{command::MenuCommand, screen::Screen},
        saving::preferences::Preferences,
        window::platform::Platform,
    },
    profile::Action,
    ui::notices::Notices,
};

use crate::headless::{Game, drawn};

/// An open field, in which the buttons of the pause menu lie over tiles that a click could reach.
fn field() -> Game {
    let rows = (0..11).map(|y| {
        if y == 5 {
            "..........S.........."
        } else if y == 0 {
            "E...................."
        } else {
            "....................."
        }
    });
    Game::playing(drawn(&rows.collect::<Vec<_>>().join("/")))
}

#[test]
fn a_click_in_the_pause_menu_never_reaches_the_maze() {
    let (mut resumed, mut restarted) = (0, 0);
    let mut game = field();
    for (x, y) in [620.0, 640.0].into_iter().flat_map(|x| (290..400).step_by(15).map(move |y| (x, y as f32)))
    {
        game.go("RL");
        let before = game.moves();
        game.tap([Escape]);
        game.click(Vec2::new(x, y));
        game.frames(3);
        match (game.screen(), game.moves()) {
            (Screen::Playing, moves) if moves.is_empty() => {
                restarted += 1;
                game.tap([KeyU]);
            }
            (Screen::Playing, _) => resumed += 1,
            _ => {
                game.send(MenuCommand::Go(Screen::Playing));
                game.frames(3);
            }
        }
        assert_eq!(game.moves(), before);
    }
    assert!(resumed > 0 && restarted > 0, "{resumed} {restarted}");
}

#[test]
fn nothing_pressed_held_or_half_clicked_crosses_to_the_next_screen() {
    let mut game = field();
    game.tap([Escape, ArrowDown, Enter]);
    assert_eq!(game.screen(), Screen::Paused);
    game.down(ArrowDown);
    game.point_at(game.get::<View>().pixel_of(Vec2::new(0.0, 5.0)));
    game.mouse(ButtonState::Pressed);
    game.tap([Escape]);
    game.mouse(ButtonState::Released);
    game.frames(50);
    assert_eq!((game.screen(), game.moves().as_str()), (Screen::Playing, ""));
}

#[test]
fn a_chord_belongs_to_the_desktop_unless_its_modifier_is_bound() {
    let mut game = field();
    for modifier in [ControlLeft, AltLeft, SuperLeft] {
        game.down(modifier);
        game.tap([KeyH, KeyN, KeyS, ArrowRight, Escape]);
        game.up(modifier);
    }
    assert_eq!((game.attempt().history().0.as_str(), game.screen()), ("", Screen::Playing));
    game.set(|settings| settings.keys.rebind(Action::Run, "ControlLeft".into()));
    game.down(ControlLeft);
    game.tap([KeyS]);
    assert_eq!(game.moves(), "D");
}

#[test]
fn on_colemak_restart_has_a_key_however_you_steer() {
    let mut game = field();
    let press = |game: &mut Game, place, letter| {
        game.key_typing(place, Some(letter), ButtonState::Pressed);
        game.up(place);
        game.frames(2);
        game.get::<PlayerInput>().bindings(game.get::<Preferences>()).inputs(Action::Restart)[0].clone()
    };
    game.go("R");
    assert_eq!((press(&mut game, KeyS, "r"), game.moves()), ("R".into(), "".into()));
    press(&mut game, KeyD, "s");
    assert_eq!((press(&mut game, KeyS, "r"), game.moves()), ("F5".into(), "RD".into()));
    game.tap([F5]);
    assert_eq!(game.moves(), "");
}

#[test]
fn a_tip_ends_with_the_next_thing_that_the_player_does() {
    let mut game = field();
    for key in [KeyH, Escape] {
        game.click(game.get::<View>().pixel_of(Vec2::new(3.0, 2.0)));
        assert!(game.get::<Notices>().current().unwrap().starts_with("Click in a straight line"));
        game.tap([key]);
        assert_eq!(game.get::<Notices>().current(), None);
    }
    assert!(game.one::<Hint>().reach().is_some());
}

#[test]
fn keys_that_an_input_method_takes_reach_neither_the_menu_nor_the_field() {
    let mut game = Game::title();
    game.send(MenuCommand::Go(Screen::Open));
    game.frames(4);
    game.send(Ime::Commit { window: game.window, value: "7W0N-A20".into() });
    game.frames(2);
    for key_code in [Backspace, ArrowDown, Escape, Enter] {
        let (window, state) = (game.window, ButtonState::Pressed);
        game.send(KeyboardInput {
            key_code,
            logical_key: Key::Process,
            state,
            text: None,
            repeat: false,
            window,
        });
        game.up(key_code);
        game.frames(3);
        assert_eq!((game.screen(), game.get::<Loading>().is_busy()), (Screen::Open, false));
    }
    game.tap([Enter]);
    game.loaded();
    assert_eq!(game.attempt().puzzle().id.to_string(), "7W0N-A20");
}

#[test]
fn keys_are_named_by_the_layout_once_it_shows() {
    let mut game = field();
    let press = |game: &mut Game, place, letter| {
        game.key_typing(place, Some(letter), ButtonState::Pressed);
        game.up(place);
        game.frames(1);
        let caps = game.get::<PlayerInput>().caps();
        ["KeyW", "KeyA", "KeyS", "KeyD"].map(|place| caps.at(place).unwrap_or('?')).iter().collect::<String>()
    };
    assert_eq!(press(&mut game, KeyD, "d"), "WASD");
    assert_eq!(press(&mut game, KeyW, "z"), "ZQSD");
    assert_eq!(press(&mut game, KeyW, ","), ",AOE");
    game.down(ShiftLeft);
    assert_eq!(press(&mut game, KeyW, "<"), ",AOE");
    game.up(ShiftLeft);
    assert_eq!(press(&mut game, KeyW, "é"), "É???");
    assert_eq!(press(&mut game, KeyW, "ц"), "WASD");
}

#[test]
fn ctrl_cmd_f_is_fullscreen_on_a_mac() {
    let mut game = field();
    for (platform, held, is_fullscreen) in [
        (Platform::Windows, &[ControlLeft, SuperLeft][..], false),
        (Platform::Mac, &[SuperLeft], false),
        (Platform::Mac, &[ControlLeft, SuperLeft], true),
        (Platform::Mac, &[SuperLeft, ControlLeft], false),
    ] {
        game.app.insert_resource(platform);
        held.iter().for_each(|&key| game.down(key));
        game.tap([KeyF]);
        held.iter().for_each(|&key| game.up(key));
        assert_eq!(game.get::<Preferences>().fullscreen, is_fullscreen, "{platform:?} {held:?}");
    }
}
