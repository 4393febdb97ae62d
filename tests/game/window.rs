//! The window, its monitor and its desktop.

use std::time::{Duration, Instant};

use bevy::{
    prelude::*,
    render::settings::Backends,
    window::{Monitor, OnMonitor, WindowCreated, WindowOccluded},
};
use clew::game::window::{
    awake::{AwakeClock, PULSE},
    backend::{Trial, choose},
    crash::CrashReport,
    platform::Platform,
    presence::Presence,
    redraw::Redraw,
    stirring::Stirring,
};
use wgpu::Backend;

use crate::headless::{Game, journey};

fn plug_in(game: &mut Game, physical_width: u32, physical_height: u32, scale_factor: f64) -> Entity {
    let monitor = Monitor {
        name: None,
        physical_width,
        physical_height,
        physical_position: IVec2::ZERO,
        refresh_rate_millihertz: None,
        scale_factor,
        video_modes: Vec::new(),
    };
    game.app.world_mut().spawn(monitor).id()
}

#[test]
fn the_window_outlives_its_monitor() {
    let mut game = Game::title();
    let monitor = plug_in(&mut game, 1920, 1080, 1.0);
    game.app.world_mut().entity_mut(game.window).insert(OnMonitor(monitor));
    game.frames(1);
    game.app.world_mut().despawn(monitor);
    game.frames(1);
    assert!(game.app.world().get_entity(game.window).is_ok() && game.app.should_exit().is_none());
}

#[test]
fn the_first_window_fits_its_monitor_at_any_scale() {
    for (width, height, scale, fitted) in [
        (1920, 1080, 1.0, 1280),
        (1920, 1080, 1.5, 1690),
        (1920, 1080, 2.0, 1690),
        (3840, 2160, 2.0, 2560),
        (1024, 768, 1.0, 1024),
    ] {
        let mut game = Game::title();
        plug_in(&mut game, width, height, scale.into());
        let mut window = game.app.world_mut().get_mut::<Window>(game.window).unwrap();
        window.resolution.set_scale_factor_and_apply_to_physical_size(scale);
        game.send(WindowCreated { window: game.window });
        game.frames(1);
        assert_eq!(game.one::<Window>().physical_width(), fitted, "{width} at {scale}");
    }
}

#[test]
fn the_next_back_end_is_tried_when_the_best_fails() {
    let both = Backends::DX12 | Backends::VULKAN;
    assert_eq!(choose(both, |_| Trial::Works(Backend::Dx12)), Backends::DX12);
    assert_eq!(choose(both, |_| Trial::Fails(Backend::Dx12)), Backends::VULKAN);
    assert_eq!(choose(both, |_| Trial::Fails(Backend::Vulkan)), Backends::DX12);
    assert_eq!(choose(both, |_| Trial::NoAdapter), both);
    assert_eq!(choose(Backends::METAL, |_| panic!("a trial would only slow the start")), Backends::METAL);
}

#[test]
fn advice_is_for_the_system_at_hand() {
    for (platform, named) in
        [(Platform::Windows, "DirectX 12"), (Platform::Mac, "Metal"), (Platform::X11, "mesa-vulkan-drivers")]
    {
        let stop = CrashReport::default().explain("Unable to find a GPU!", platform);
        assert!(stop.status == 2 && stop.cause.contains(named), "{}", stop.cause);
    }
    let stop = CrashReport::default().explain("Failed to build event loop", Platform::Windows);
    assert!(!stop.cause.contains("DISPLAY") && stop.details.is_some());
}

#[test]
fn the_clock_counts_a_long_think_and_not_a_suspend() {
    let (start, hour) = (Instant::now(), Duration::from_secs(3600));
    let mut clock = AwakeClock::new(start);
    let thought = (1..=600).map(|pulses| clock.read(start + pulses * PULSE)).max().unwrap();
    assert_eq!(thought - start, 600 * PULSE);
    assert_eq!(clock.read(thought + hour), thought);
    assert_eq!(clock.read(thought + hour + PULSE), thought + PULSE);
}

#[test]
fn a_hidden_window_is_quiet_and_slow() {
    let mut game = Game::title();
    game.app
        .world_mut()
        .resource_mut::<Schedules>()
        .add_systems(Last, |mut redraw: ResMut<Redraw>| redraw.animate());
    for (occluded, is_minimised) in [(true, false), (false, false), (false, true), (false, false)] {
        game.send(WindowOccluded { window: game.window, occluded });
        game.app.world_mut().resource_mut::<Presence>().is_minimised = is_minimised;
        game.frames(3);
        let is_seen = !occluded && !is_minimised;
        assert_eq!(game.get::<Presence>().wants_music(), is_seen);
        assert_eq!(game.get::<Redraw>().next_frame(), Some(if is_seen { 0.0 } else { 0.25 }));
    }
}

#[test]
fn only_on_wayland_does_losing_the_focus_stop_the_music() {
    let mut game = Game::title();
    for (platform, plays_on) in [(Platform::X11, true), (Platform::Wayland, false)] {
        game.app.insert_resource(platform);
        game.focus(false);
        assert_eq!(game.get::<Presence>().wants_music(), plays_on);
        game.focus(true);
        assert!(game.get::<Presence>().wants_music());
    }
}

#[test]
fn a_gamepad_that_wakes_the_game_is_looked_at_again() {
    let mut game = Game::playing(journey(1));
    game.until(|game| game.get::<Redraw>().next_frame().is_none());
    game.get::<Stirring>().note();
    game.frames(1);
    assert!(game.get::<Redraw>().next_frame().is_some_and(|wait| (0.02..0.03).contains(&wait)));
    game.frames(2);
    assert_eq!(game.get::<Redraw>().next_frame(), None);
}

#[test]
fn cmd_q_saves_the_last_move() {
    let mut game = Game::playing(journey(1));
    game.follow_best(2);
    let moves = game.moves();
    // All that the engine does before macOS ends the process.
    game.app.world_mut().clear_all();
    let again = Game::open(game.data.clone(), Some(journey(1)));
    assert_eq!((again.moves(), moves.len()), (moves, 2));
}
