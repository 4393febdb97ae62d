//! When the next frame is needed. The game sleeps unless something here asks for one.

use bevy::prelude::*;

/// After this many seconds without input, nothing moves by itself.
const SETTLE_SECONDS: f32 = 10.0;
/// The least time between the frames of a hidden window, which the display does not pace.
const UNSEEN_FRAME_SECONDS: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Redraw>().add_systems(First, begin_frame.after(bevy::time::TimeSystems));
}

#[derive(Resource, Default)]
pub struct Redraw {
    /// How far animations advance in this frame, in seconds. Sleep does not count.
    pub step: f32,
    /// Seconds since launch.
    pub now: f64,
    pub(super) is_unseen: bool,
    last_input: f64,
    wake_in: Option<f32>,
}

impl Redraw {
    /// Asks for another frame at once.
    pub fn animate(&mut self) {
        self.wake_in(0.0);
    }

    pub fn wake_in(&mut self, seconds: f32) {
        self.wake_in = Some(self.wake_in.unwrap_or(f32::MAX).min(seconds.max(0.0)));
    }

    /// The seconds until the next frame, or `None` to sleep until there is input.
    pub fn next_frame(&self) -> Option<f32> {
        self.wake_in.map(|wait| if self.is_unseen { wait.max(UNSEEN_FRAME_SECONDS) } else { wait })
    }

    pub fn note_input(&mut self) {
        self.last_input = self.now;
    }

    /// The seconds left until ambient animation must have settled. Negative once it has.
    pub fn until_settled(&self) -> f32 {
        SETTLE_SECONDS - self.since(self.last_input)
    }

    pub fn since(&self, time: f64) -> f32 {
        (self.now - time) as f32
    }
}

fn begin_frame(time: Res<Time<Real>>, mut redraw: ResMut<Redraw>) {
    let longest_step = if redraw.wake_in.take() == Some(0.0) { 0.1 } else { 1.0 / 60.0 };
    redraw.step = time.delta_secs().min(longest_step);
    redraw.now = time.elapsed_secs_f64();
}
