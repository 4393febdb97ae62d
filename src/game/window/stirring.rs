//! Looks again a moment after a gamepad has woken the game.
//!
//! On Windows each reader of gamepads polls on a thread of its own, so the one that wakes the game may have
//! a press before the engine's has.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::SeqCst},
};

use bevy::prelude::*;

use super::redraw::Redraw;

/// Three rounds of polling.
const LAG_SECONDS: f64 = 0.025;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stirring>().add_systems(PostUpdate, look_again);
}

#[derive(Resource, Clone, Default)]
pub struct Stirring(Arc<AtomicBool>);

impl Stirring {
    pub fn note(&self) {
        self.0.store(true, SeqCst);
    }
}

fn look_again(stirring: Res<Stirring>, mut redraw: ResMut<Redraw>, mut due: Local<f64>) {
    if stirring.0.swap(false, SeqCst) {
        *due = redraw.now + LAG_SECONDS;
    }
    let wait = -redraw.since(*due);
    if wait > 0.0 {
        redraw.wake_in(wait);
    }
}
