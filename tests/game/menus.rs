//! Finding one's way through the menus, by keyboard and by mouse.

use bevy::prelude::{KeyCode::*, *};
use clew::{
    game::{
        art::palette::Palette,
        hint::Hint,
        level::{CurrentLevel, generate::Loading, loader::Request},
        menu::{command::MenuCommand, screen::Screen},
        saving::preferences::Preferences,
    },
    maze::Pos,
    profile::Action,
    ui::notices::Notices,
    words::Said,
};

use crate::headless::{Game, drawn, journey};

#[test]
fn enter_on_the_title_plays_the_next_level() {
    let mut game = Game::title();
    game.tap([Enter]);
    game.loaded();
    game.finish();
    let mut game = game.reopen();
    game.tap([Enter]);
    game.loaded();
    assert_eq!(game.attempt().puzzle().title.said(), "Ariadne's Thread");
}

#[test]
fn arrows_reach_every_screen_and_escape_returns() {
    let mut game = Game::title();
    let screens = [
        Screen::Journey,
        Screen::Daily,
        Screen::Custom,
        Screen::Open,
        Screen::Statistics,
        Screen::Settings,
        Screen::Help,
    ];
    for (index, screen) in screens.into_iter().enumerate() {
        let (row, column) = if index < 3 { (1, index) } else { (2, index - 3) };
        let to_row = vec![ArrowDown; row].into_iter().chain([ArrowLeft; 4]);
        game.tap(to_row.chain(vec![ArrowRight; column]).chain([Enter]));
        assert_eq!(game.screen(), screen);
        game.tap([Escape]);
        assert_eq!(game.screen(), Screen::Title);
    }
}

#[test]
fn the_mouse_works_the_menus_and_the_hud() {
    let mut game = Game::title();
    game.click(Vec2::new(200.0, 330.0));
    game.loaded();
    assert_eq!(game.screen(), Screen::Playing);
    game.click(Vec2::new(536.0, 698.0));
    assert!(game.one::<Hint>().reach().is_some());
}

#[test]
fn settings_apply_at_once_and_are_remembered() {
    let mut game = Game::playing(drawn("S..E"));
    game.send(MenuCommand::Go(Screen::Settings));
    game.frames(4);
    game.tap([ArrowDown; 7].into_iter().chain([ArrowLeft]));
    assert!(!game.get::<Palette>().is_light);
    game.taps([ArrowDown; 4].into_iter().chain([Enter]).chain([ArrowDown; 3]).chain([Enter]));
    game.tap([KeyL]);
    game.taps([Escape, Escape, Escape, KeyL, ArrowRight]);
    assert_eq!((game.screen(), game.moves().as_str()), (Screen::Playing, "R"));
    let game = game.reopen();
    assert!(
        !game.get::<Palette>().is_light
            && game.get::<Preferences>().keys.action("KeyL") == Some(Action::Right)
    );
}

#[test]
fn the_custom_preview_follows_the_choices_and_is_the_level_played() {
    let mut game = Game::title();
    game.taps([ArrowDown, ArrowRight, Enter, ArrowDown, ArrowDown, ArrowRight]);
    game.settle();
    assert_eq!(game.one::<CurrentLevel>().level().grid().width(), 43);
    let (previewed, par) =
        (game.one::<CurrentLevel>().puzzle.id.clone(), game.one::<CurrentLevel>().puzzle.par());
    game.tap([ArrowUp, ArrowUp, Enter]);
    game.loaded();
    assert_eq!((game.attempt().puzzle().id.clone(), game.attempt().puzzle().par()), (previewed, par));
}

#[test]
fn a_bad_or_hopeless_maze_says_why_and_loses_nothing() {
    let mut game = Game::playing(journey(2));
    game.follow_best(4);
    let path = game.data.path().join("dropped.txt");
    std::fs::write(&path, "#S?E#").unwrap();
    game.send(FileDragAndDrop::DroppedFile { window: game.window, path_buf: path.clone() });
    game.loaded();
    assert!(game.get::<Notices>().current().unwrap().contains("line 1, column 3"));
    assert_eq!((game.screen(), game.moves().len()), (Screen::Playing, 4));

    game.send(MenuCommand::Go(Screen::Open));
    game.frames(2);
    game.send(MenuCommand::Play(Request::Pasted("S#E\n###".into())));
    game.loaded();
    assert_eq!(game.get::<Loading>().inspection.as_ref().unwrap().par, None);
    std::fs::write(&path, "0,0,0").unwrap();
    game.send(MenuCommand::Play(Request::Pasted(format!("\"{}\"", path.display()))));
    game.loaded();
    game.tap([Enter]);
    game.loaded();
    assert_eq!(game.attempt().puzzle().par(), 2);
}

#[test]
fn a_dropped_maze_is_shown_as_it_was_read_and_can_be_corrected() {
    let mut game = Game::title();
    let path = game.data.path().join("found.txt");
    std::fs::write(&path, "%%%%%%%\n       \n%%% %%%\n%%%%%%%").unwrap();
    game.send(FileDragAndDrop::DroppedFile { window: game.window, path_buf: path });
    game.loaded();
    let read = |game: &Game| {
        let inspection = game.get::<Loading>().inspection.as_ref().unwrap();
        (inspection.level().unwrap().start().at, inspection.par)
    };
    assert_eq!((game.screen(), read(&game)), (Screen::Open, (Pos::new(0, 1), Some(6))));
    // The maze is centred beside the panel, at 48 points to a tile.
    game.click(Vec2::new(859.0, 384.0));
    game.loaded();
    assert_eq!(read(&game), (Pos::new(3, 2), Some(4)));
    game.taps([ArrowDown, ArrowDown, ArrowDown, ArrowLeft]);
    game.loaded();
    assert_eq!(read(&game), (Pos::new(3, 1), Some(3)));
    game.taps([ArrowDown, Enter]);
    game.loaded();
    assert!(
        game.get::<Loading>().inspection.as_ref().unwrap().level().unwrap().grid().is_wall(Pos::new(3, 1))
    );
}

#[test]
fn long_work_can_be_cancelled() {
    let mut game = Game::title();
    let slow = clew::levels::Recipe {
        size: "8192".parse().unwrap(),
        algorithm: clew::maze::Algorithm::Wilson,
        ..default()
    };
    game.send(MenuCommand::Play(Request::Pasted(clew::levels::Source::Custom(slow).to_string())));
    game.until(|game| game.get::<Loading>().progress(0.3).is_some());
    game.tap([Escape]);
    assert_eq!((game.get::<Loading>().is_busy(), game.screen()), (false, Screen::Title));
}

#[test]
fn exports_read_back_and_never_replace_a_file() {
    let mut game = Game::playing(journey(9));
    game.taps([Escape, ArrowDown, ArrowDown, ArrowDown, Enter]);
    assert_eq!(game.screen(), Screen::Export);
    for keys in [&[ArrowDown, ArrowRight, Enter][..], &[Enter], &[ArrowDown, Enter]] {
        game.tap(keys.iter().copied());
        game.settle();
    }
    let files: Vec<_> = std::fs::read_dir(game.data.path().join("exports"))
        .unwrap()
        .map(|file| std::fs::read(file.unwrap().path()).unwrap())
        .collect();
    assert_eq!(files.len(), 3);
    assert!(
        files.iter().all(|bytes| clew::formats::read(bytes, &default(), &default()).unwrap().level
            == *game.attempt().level())
    );
}

#[test]
fn a_folder_that_cannot_be_written_shows_a_notice_and_play_goes_on() {
    let data = std::sync::Arc::new(tempfile::tempdir().unwrap());
    std::fs::write(data.path().join("unfinished"), "a file in the way").unwrap();
    let mut game = Game::open(data, Some(drawn("S...E")));
    game.until(|game| game.get::<Notices>().current().is_some_and(|notice| notice.contains("cannot save")));
    game.go("R");
    game.send(MenuCommand::Go(Screen::Title));
    game.frames(5);
    game.tap([Enter]);
    game.loaded();
    assert_eq!(game.moves(), "R");
    game.go("RRR");
    assert_eq!(game.screen(), Screen::Results);
}
