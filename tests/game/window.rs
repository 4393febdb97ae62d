//! The window and its monitor.

use bevy::{
    prelude::*,
    window::{Monitor, OnMonitor, WindowCreated},
};

use crate::headless::Game;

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
