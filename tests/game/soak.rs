//! A seeded monkey, and a long sitting.

use std::collections::HashSet;

use bevy::prelude::{KeyCode::*, *};
use clew::{
    game::{
        level::{generate::Loading, loader::Request},
        menu::{command::MenuCommand, screen::Screen},
        saving::preferences::Preferences,
    },
    maze::Random,
    profile::Settings,
    words::Said,
};

use strum::VariantArray;

use crate::headless::{Game, journey};

/// Every screen but the one that needs a failing disk.
const SCREENS: usize = Screen::VARIANTS.len() - 1;
const KEYS: [KeyCode; 22] = [
    ArrowUp, ArrowDown, ArrowDown, ArrowDown, ArrowLeft, ArrowRight, ArrowRight, Enter, Enter, Enter, Escape,
    Escape, KeyH, KeyN, KeyU, KeyR, KeyM, Space, ShiftLeft, Tab, F3, KeyD,
];

#[test]
fn a_monkey_reaches_every_screen_and_gets_stuck_on_none() {
    let (mut game, mut random) = (Game::title(), Random::new(11));
    let mut visited = HashSet::new();
    // Threads decide in which frame a level arrives, so the walk differs a little from run to run.
    for turn in 1..=40_000 {
        if turn > 4000 && visited.len() == SCREENS {
            break;
        }
        let key = random.pick(&KEYS).unwrap();
        match random.below(100) {
            0 => game.resize(200.0 + random.below(2000) as f32, 200.0 + random.below(1400) as f32),
            1 => game.focus(random.chance(70)),
            2..=9 => {
                let size = game.app.world().get::<Window>(game.window).unwrap().size();
                game.click(size * Vec2::new(random.below(100) as f32, random.below(100) as f32) / 100.0);
            }
            10..=14 => game.down(key),
            15..=17 if game.screen() == Screen::Playing && !game.get::<Loading>().is_busy() => {
                game.tap([KeyR]);
                game.walk(&game.attempt().puzzle().best.clone());
                game.frames(30);
            }
            // A replay lies too many presses deep to be found by chance.
            18..=30 if game.screen() == Screen::Results => {
                game.taps([ArrowDown, ArrowDown, Enter, ArrowDown, ArrowDown, Enter]);
            }
            _ => {
                game.down(key);
                game.up(key);
            }
        }
        game.frames(1 + random.below(2));
        visited.insert(game.screen());
        // A native file dialog would wait for a person.
        if game.screen() == Screen::Open {
            game.tap([Escape]);
        }
        if turn % 300 == 0 {
            game.app.world_mut().resource_mut::<Preferences>().0 = Settings::default();
            game.focus(true);
            for _ in 0..8 {
                // The last button of the pause menu leads to the title, and Escape leads on from the rest.
                match game.screen() {
                    Screen::Title => break,
                    Screen::Paused => game.taps([Escape, Escape, ArrowUp, ArrowRight, Enter]),
                    _ => game.tap([Escape]),
                }
                game.loaded();
            }
            assert_eq!(game.screen(), Screen::Title);
        }
    }
    assert_eq!(visited.len(), SCREENS, "{visited:?}");
}

#[test]
fn five_hundred_levels_leave_no_entities_or_images_behind() {
    let mut game = Game::playing(journey(1));
    game.set(|settings| settings.reduced_motion = true);
    let first = game.attempt().puzzle().id.clone();
    let count = |game: &mut Game| {
        game.send(MenuCommand::Play(Request::Level(first.clone())));
        game.loaded();
        game.settle();
        game.frames(150);
        (game.entities(), game.get::<Assets<Image>>().len())
    };
    // From now on the level has a ghost.
    game.finish();
    let before = count(&mut game);
    for _ in 0..500 {
        game.finish();
        game.tap([Enter]);
        game.loaded();
    }
    assert_eq!(game.attempt().puzzle().title.said(), "Long maze 501");
    let after = count(&mut game);
    // The interface keeps one small texture for each kind and size of icon that it has shown.
    assert!(after.0 == before.0 && after.1 <= before.1 + 20, "{before:?} {after:?}");
}
