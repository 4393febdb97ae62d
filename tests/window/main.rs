//! The real binary in a real window: Xvfb, software Vulkan and xdotool.
#![cfg(target_os = "linux")]

mod desktop;

use std::{process::Command, thread::sleep, time::Duration};

use clew::{game::art::palette::Palette, levels::RoadLevel, maze::Random, profile::Settings};
use desktop::{Desktop, best_route, code};

#[test]
fn press_h_walk_the_route_finish_in_par_and_go_on() {
    let desktop = Desktop::new();
    let mut game = desktop.start(&[]);
    game.keys(["Return"]);
    for level in RoadLevel::all().take(2) {
        let route = best_route(&level.source().to_string());
        let par = route.len();
        game.expect(&format!("level started par={par} moves=0"));
        game.keys(["h"]);
        game.expect(&format!("hint shown moves={par}"));
        game.walk(&route);
        game.expect(&format!("level finished moves={par} par={par} hints=1"));
        game.keys(["Return"]);
    }
    game.expect("level started");
    game.expect("frames median_ms=");
}

#[test]
fn the_window_shows_walls_the_ball_and_the_hint() {
    let desktop = Desktop::new();
    let mut game = desktop.start(&["play", &code(&["--journey", "2"])]);
    game.expect("level started");
    let palette = Palette::new(Default::default(), Settings::default().theme);
    desktop.wait_for_pixels(palette.floor, 50_000);
    desktop.wait_for_pixels(palette.wall, 1000);
    desktop.wait_for_pixels(Palette::LIT, 50);
    let gold = desktop.pixels_of(palette.gold);
    game.keys(["h"]);
    desktop.wait_for_pixels(palette.gold, gold + 2500);
}

#[test]
fn a_kill_at_any_moment_loses_no_finish_and_at_most_a_second_of_moves() {
    let (desktop, mut random) = (Desktop::new(), Random::new(12));
    let mut game = desktop.start(&["play", &code(&["--journey", "1"])]);
    game.expect("level started");
    game.walk(&best_route(&code(&["--journey", "1"])));
    game.expect("level finished");
    drop(game);

    let level = code(&["--journey", "2"]);
    let (route, mut safe, mut made) = (best_route(&level), 0, 0);
    for round in 0..5 {
        let mut game = desktop.start(&["play", &level][..if round == 0 { 2 } else { 0 }]);
        if round > 0 {
            game.keys(["Return"]);
        }
        let line = game.expect(&format!("level started par={} moves=", route.len()));
        let resumed: usize = line.rsplit('=').next().unwrap().trim().parse().unwrap();
        assert!((safe..=made).contains(&resumed), "{resumed} is not in {safe}..={made}");
        (safe, made) = (resumed + 6, resumed + 12);
        game.walk(&route[resumed..safe]);
        sleep(Duration::from_secs(1));
        game.walk(&route[safe..made]);
        sleep(Duration::from_millis(random.below(300) as u64));
    }
}

#[test]
fn what_the_machine_lacks_is_one_plain_line() {
    let desktop = Desktop::new();
    let mut no_display = desktop.command(&[]);
    no_display.env_remove("DISPLAY");
    let mut no_driver = desktop.command(&[]);
    no_driver.env("VK_ICD_FILENAMES", "none").env("VK_DRIVER_FILES", "none");
    for (command, advice) in [(&mut no_display, "no display"), (&mut no_driver, "mesa-vulkan-drivers")] {
        let output = Command::output(command.env_remove("RUST_LOG")).unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(2) && message.lines().count() == 1 && message.contains(advice),
            "{message}"
        );
    }
}

#[test]
fn with_no_terminal_it_is_a_dialog() {
    let desktop = Desktop::new();
    let mut no_driver = desktop.command(&[]);
    no_driver.env("VK_ICD_FILENAMES", "none").env("VK_DRIVER_FILES", "none");
    let (status, dialog) = desktop.dialog_of(&mut no_driver);
    assert!(status.code() == Some(2) && dialog.contains("--error") && dialog.contains("mesa-vulkan-drivers"));
}

#[test]
#[cfg(target_env = "gnu")]
fn a_piped_level_outlasts_the_restart_that_tunes_the_heap() {
    let (desktop, (reader, mut writer)) = (Desktop::new(), std::io::pipe().unwrap());
    std::io::Write::write_all(&mut writer, b"######\n#S  E#\n######\n").unwrap();
    drop(writer);
    let mut game = desktop.run(desktop.command(&["play", "-"]).stdin(reader));
    game.expect("level started par=3");
    assert!(game.environment().contains("MALLOC_MMAP_THRESHOLD_="));
}

#[test]
fn a_signal_wakes_the_game_and_quits_it_quietly_with_every_move_saved() {
    let (desktop, level) = (Desktop::new(), code(&["--journey", "2"]));
    let route = best_route(&level);
    for (round, signal) in ["TERM", "INT"].into_iter().enumerate() {
        let mut game = desktop.start(&["play", &level]);
        game.expect(&format!("level started par={} moves={}", route.len(), 6 * round));
        game.walk(&route[6 * round..][..6]);
        game.keys(["h"]);
        game.expect("hint shown");
        if signal == "INT" {
            game.keys(["Escape"]);
            sleep(Duration::from_secs(3));
        }
        let (status, log) = game.signal(signal);
        assert!(status.success() && !log.contains("clew: "), "{status} {log}");
    }
}

#[test]
fn the_language_follows_the_system_until_settings_changes_it_and_needs_its_font() {
    let desktop = Desktop::new();
    let no_fonts = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&no_fonts, "<fontconfig><dir>/nowhere</dir></fontconfig>").unwrap();
    let in_chinese = || {
        let mut command = desktop.command(&[]);
        command.env("LANG", "zh_CN.UTF-8");
        command
    };
    desktop.run(in_chinese().env("FONTCONFIG_FILE", no_fonts.path())).expect("language tag=en");
    let mut game = desktop.run(&mut in_chinese());
    game.expect("language tag=zh-CN");
    game.expect("frames median_ms=");
    for key in ["Down", "Down", "Return", "Right", "Right"] {
        game.keys([key]);
        sleep(Duration::from_millis(300));
    }
    game.expect("language tag=de");
    game.signal("TERM");
    desktop.run(&mut in_chinese()).expect("language tag=de");
}
