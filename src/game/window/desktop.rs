//! The engine with a real window and a real sound device.

use std::num::NonZero;

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    ecs::system::NonSendMarker,
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
    window::{
        MonitorSelection, RawHandleWrapper, WindowCreated, WindowFocused, WindowMode, WindowResizeConstraints,
    },
    winit::WINIT_WINDOWS,
};
use winit::raw_window_handle::RawDisplayHandle;

use super::{
    backend,
    monitor::FIRST_SIZE,
    platform::Platform,
    presence::{self, Presence},
    redraw::Redraw,
    sleep,
};
use crate::{
    formats::art,
    game::{audio::speaker, saving::preferences::Preferences},
};

/// A window manager takes the focus away first, and may take this many seconds more to minimise.
const MINIMISING_SECONDS: f32 = 0.6;

pub fn plugin(app: &mut App) {
    let window = Window {
        title: "Clew".into(),
        name: Some("clew".into()),
        resolution: FIRST_SIZE.into(),
        resize_constraints: WindowResizeConstraints { min_width: 320.0, min_height: 240.0, ..default() },
        // It shows once it has been fitted to its monitor.
        visible: false,
        // Each frame that waits its turn shows a press a frame later.
        desired_maximum_frame_latency: NonZero::new(1),
        ..default()
    };
    let engine = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
        .set(LogPlugin { filter: "off".into(), ..default() })
        .set(RenderPlugin {
            render_creation: backend::settings().into(),
            synchronous_pipeline_compilation: true,
            ..default()
        })
        // Drawing a frame while the next is simulated would show every press one frame later.
        .disable::<PipelinedRenderingPlugin>()
        // Its handler cannot wake a sleeping game, and ends it as a failure.
        .disable::<TerminalCtrlCHandlerPlugin>();
    app.add_plugins((engine, sleep::plugin, speaker::plugin));
    app.add_systems(First, (set_icon, note_wayland).run_if(on_message::<WindowCreated>));
    app.add_systems(PostUpdate, note_minimising.before(presence::watch));
    app.add_systems(Last, set_fullscreen);
}

fn note_wayland(handle: Single<&RawHandleWrapper>, mut platform: ResMut<Platform>) {
    if matches!(handle.get_display_handle(), RawDisplayHandle::Wayland(_)) {
        *platform = Platform::Wayland;
    }
}

fn note_minimising(
    _main_thread: NonSendMarker,
    (window, mut focus): (Single<&Window>, MessageReader<WindowFocused>),
    (mut presence, mut redraw): (ResMut<Presence>, ResMut<Redraw>),
    mut focus_changed_at: Local<f64>,
) {
    if focus.read().count() > 0 {
        *focus_changed_at = redraw.now;
    }
    let wait = MINIMISING_SECONDS - redraw.since(*focus_changed_at);
    if !window.focused && wait > 0.0 {
        redraw.wake_in(wait);
    }
    // On X11 the question is a round trip to the server, so a window that is plainly in use is not asked.
    let is_in_use = window.focused && window.physical_width() > 0;
    presence.is_minimised = !is_in_use
        && WINIT_WINDOWS.with_borrow(|windows| {
            windows.windows.values().any(|window| window.is_minimized() == Some(true))
        });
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
