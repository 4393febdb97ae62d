//! The engine with a real window and a real sound device.

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    ecs::system::NonSendMarker,
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
    window::{MonitorSelection, WindowCreated, WindowMode, WindowResizeConstraints},
    winit::WINIT_WINDOWS,
};

use super::{monitor::FIRST_SIZE, sleep};
use crate::{
    formats::art,
    game::{audio::speaker, saving::preferences::Preferences},
};

pub fn plugin(app: &mut App) {
    let window = Window {
        title: "Clew".into(),
        name: Some("clew".into()),
        resolution: FIRST_SIZE.into(),
        resize_constraints: WindowResizeConstraints { min_width: 320.0, min_height: 240.0, ..default() },
        // It shows once it has been fitted to its monitor.
        visible: false,
        ..default()
    };
    let engine = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
        .set(LogPlugin { filter: "off".into(), ..default() })
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        // Drawing a frame while the next is simulated would show every press one frame later.
        .disable::<PipelinedRenderingPlugin>()
        // Its handler cannot wake a sleeping game, and ends it as a failure.
        .disable::<TerminalCtrlCHandlerPlugin>();
    app.add_plugins((engine, sleep::plugin, speaker::plugin));
    app.add_systems(Last, (set_icon.run_if(on_message::<WindowCreated>), set_fullscreen).chain());
}

fn set_icon(_main_thread: NonSendMarker) {
    let icon = winit::window::Icon::from_rgba(art::rasterise(art::ICON, 128, 128), 128, 128).ok();
    WINIT_WINDOWS.with_borrow(|windows| {
        windows.windows.values().for_each(|window| window.set_window_icon(icon.clone()))
    });
}

fn set_fullscreen(preferences: Res<Preferences>, mut window: Single<&mut Window>) {
    let mode = if preferences.fullscreen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
}
