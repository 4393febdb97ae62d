//! The engine with a real window: its icon, fullscreen, and sleeping while nothing moves.

use std::{
    sync::mpsc::{self, RecvTimeoutError},
    time::{Duration, Instant},
};

use bevy::{
    diagnostic::FrameCount,
    ecs::system::NonSendMarker,
    log::LogPlugin,
    prelude::*,
    render::pipelined_rendering::PipelinedRenderingPlugin,
    time::{TimeSystems, TimeUpdateStrategy},
    window::{MonitorSelection, RequestRedraw, WindowCreated, WindowMode, WindowResizeConstraints},
    winit::{EventLoopProxyWrapper, UpdateMode, WINIT_WINDOWS, WinitSettings, WinitUserEvent},
};

use super::{Pace, Preferences};
use crate::formats::art;

/// The renderer readies its pipelines over the first frames, and draws nothing until it has.
const WARM_UP_FRAMES: u32 = 12;

pub fn plugin(app: &mut App) {
    // Without this, ALSA prints to standard error when there is no sound card.
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
    let window = Window {
        title: "Clew".into(),
        name: Some("clew".into()),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints { min_width: 320.0, min_height: 240.0, ..default() },
        ..default()
    };
    let engine = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin { filter: "off".into(), ..default() })
        .set(bevy::render::RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        // Drawing a frame while the next is simulated would show every press one frame later.
        .disable::<PipelinedRenderingPlugin>();
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    app.add_plugins(engine).insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep });
    app.add_systems(Startup, (start_alarm, wake_on_gamepad));
    app.add_systems(First, read_the_time.before(TimeSystems));
    app.add_systems(
        Last,
        (set_icon.run_if(on_message::<WindowCreated>), set_fullscreen, sleep_when_still).chain(),
    );
}

/// The engine would use the time at which the last frame was drawn, which is long ago after a sleep.
fn read_the_time(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

/// Wakes the event loop after the time last sent. Changing the loop's own wait would force a frame each time.
#[derive(Resource)]
struct Alarm(mpsc::Sender<Duration>);

fn start_alarm(mut commands: Commands, proxy: Res<EventLoopProxyWrapper>) {
    let (proxy, (sender, waits)) = ((**proxy).clone(), mpsc::channel());
    commands.insert_resource(Alarm(sender));
    std::thread::spawn(move || {
        let mut wait = Duration::MAX;
        loop {
            wait = match waits.recv_timeout(wait) {
                Ok(next) => next,
                Err(RecvTimeoutError::Timeout) if proxy.send_event(WinitUserEvent::WakeUp).is_ok() => {
                    Duration::MAX
                }
                Err(_) => return,
            };
        }
    });
}

fn sleep_when_still(
    pace: Res<Pace>,
    frames: Res<FrameCount>,
    alarm: Res<Alarm>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let wait = if frames.0 < WARM_UP_FRAMES { Some(0.0) } else { pace.next_frame() };
    if wait == Some(0.0) {
        redraw.write(RequestRedraw);
    }
    let _ = alarm.0.send(wait.filter(|&wait| wait > 0.0).map_or(Duration::MAX, Duration::from_secs_f32));
}

/// Gamepads do not wake the event loop by themselves.
fn wake_on_gamepad(proxy: Res<EventLoopProxyWrapper>) {
    let proxy = (**proxy).clone();
    std::thread::spawn(move || {
        let Ok(mut gamepads) = gilrs::Gilrs::new() else { return };
        while gamepads.next_event_blocking(None).is_none() || proxy.send_event(WinitUserEvent::WakeUp).is_ok()
        {
        }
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
