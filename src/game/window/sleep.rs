//! Sleeps while nothing moves, and wakes for what the event loop cannot hear: timers, gamepads and signals.

use std::{
    sync::{
        atomic::{AtomicBool, Ordering::SeqCst},
        mpsc::{self, RecvTimeoutError},
    },
    time::{Duration, Instant},
};

use bevy::{
    diagnostic::FrameCount,
    prelude::*,
    time::{TimeSystems, TimeUpdateStrategy},
    window::RequestRedraw,
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

use super::redraw::Redraw;

/// The renderer readies its pipelines over the first frames, and draws nothing until it has.
const WARM_UP_FRAMES: u32 = 12;

static IS_SIGNALLED: AtomicBool = AtomicBool::new(false);

pub(super) fn plugin(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep });
    app.add_systems(Startup, (start_alarm, wake_on_gamepad, wake_on_signal));
    app.add_systems(First, read_the_time.before(TimeSystems));
    app.add_systems(Last, (sleep_when_still, quit_on_signal));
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
    redraw: Res<Redraw>,
    frames: Res<FrameCount>,
    alarm: Res<Alarm>,
    mut requests: MessageWriter<RequestRedraw>,
) {
    let wait = if frames.0 < WARM_UP_FRAMES { Some(0.0) } else { redraw.next_frame() };
    if wait == Some(0.0) {
        requests.write(RequestRedraw);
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

/// Ctrl+C, SIGTERM and SIGHUP quit as the menu does. A second one does not wait for that.
fn wake_on_signal(proxy: Res<EventLoopProxyWrapper>) -> Result {
    let proxy = (**proxy).clone();
    Ok(ctrlc::set_handler(move || {
        if IS_SIGNALLED.swap(true, SeqCst) || proxy.send_event(WinitUserEvent::WakeUp).is_err() {
            std::process::exit(130);
        }
    })?)
}

fn quit_on_signal(mut exit: MessageWriter<AppExit>) {
    if IS_SIGNALLED.load(SeqCst) {
        exit.write(AppExit::Success);
    }
}
