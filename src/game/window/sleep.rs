//! Sleeps while nothing moves, and wakes for what the event loop cannot hear: timers, gamepads and signals.

use std::{
    sync::{
        Arc, Mutex,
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

use super::{
    awake::{AwakeClock, PULSE},
    redraw::Redraw,
    stirring::Stirring,
};

/// The renderer readies its pipelines over the first frames, and draws nothing until it has.
const WARM_UP_FRAMES: u32 = 12;

static IS_SIGNALLED: AtomicBool = AtomicBool::new(false);

pub(super) fn plugin(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep });
    app.insert_resource(Clock(Arc::new(AwakeClock::new(Instant::now()).into())));
    app.add_systems(Startup, (start_pulse, start_alarm, wake_on_gamepad, wake_on_signal));
    app.add_systems(First, read_the_time.before(TimeSystems));
    app.add_systems(Last, (sleep_when_still, quit_on_signal));
}

#[derive(Resource, Clone)]
struct Clock(Arc<Mutex<AwakeClock>>);

impl Clock {
    fn read(&self) -> Option<Instant> {
        self.0.lock().ok().map(|mut clock| clock.read(Instant::now()))
    }
}

fn start_pulse(clock: Res<Clock>) {
    let clock = clock.clone();
    std::thread::spawn(move || {
        while clock.read().is_some() {
            std::thread::sleep(PULSE);
        }
    });
}

/// The engine would use the time at which the last frame was drawn, which is long ago after a sleep.
fn read_the_time(clock: Res<Clock>, mut strategy: ResMut<TimeUpdateStrategy>) {
    if let Some(now) = clock.read() {
        *strategy = TimeUpdateStrategy::ManualInstant(now);
    }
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
fn wake_on_gamepad(proxy: Res<EventLoopProxyWrapper>, stirring: Res<Stirring>) {
    let (proxy, stirring) = ((**proxy).clone(), stirring.clone());
    std::thread::spawn(move || {
        // Force feedback has a thread that never sleeps for long.
        let Ok(mut gamepads) = gilrs::GilrsBuilder::new().with_force_feedback(false).build() else { return };
        loop {
            if gamepads.next_event_blocking(None).is_some() {
                stirring.note();
                let Ok(()) = proxy.send_event(WinitUserEvent::WakeUp) else { return };
            }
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
