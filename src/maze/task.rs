//! A handle through which long work shows its progress and is told to stop.

use std::sync::{
    Arc, Mutex,
    atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Cancelled;

/// What long work is doing just now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Activity {
    #[default]
    Starting,
    Carving,
    Shuffling,
    OpeningLoops,
    Freezing,
    Knotting,
    Searching,
    Exploring,
    Measuring,
    Reading,
    Writing,
    Drawing,
    PickingFile,
}

#[derive(Clone, Default)]
pub struct Task(Arc<Shared>);

#[derive(Default)]
struct Shared {
    cancelled: AtomicBool,
    activity: Mutex<Activity>,
    done: AtomicUsize,
    total: AtomicUsize,
}

impl Task {
    /// Starts an activity that takes about `total` units of work.
    pub fn begin(&self, activity: Activity, total: usize) {
        if let Ok(mut current) = self.0.activity.lock() {
            *current = activity;
        }
        self.0.total.store(total, Relaxed);
        self.0.done.store(0, Relaxed);
    }

    pub fn report(&self, done: usize) -> Result<(), Cancelled> {
        self.0.done.store(done, Relaxed);
        if self.0.cancelled.load(Relaxed) { Err(Cancelled) } else { Ok(()) }
    }

    /// Like [`Self::report`], but cheap enough for an inner loop that counts by ones.
    #[inline]
    pub fn tick(&self, done: usize) -> Result<(), Cancelled> {
        if done.is_multiple_of(1 << 14) { self.report(done) } else { Ok(()) }
    }

    pub fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    pub fn activity(&self) -> Activity {
        self.0.activity.lock().map(|activity| *activity).unwrap_or_default()
    }

    /// How far the present activity has come, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        (self.0.done.load(Relaxed) as f32 / self.0.total.load(Relaxed).max(1) as f32).min(1.0)
    }

    pub fn percent(&self) -> u32 {
        (100.0 * self.fraction()) as u32
    }

    /// Runs work that is too short to watch or cancel.
    pub fn unwatched<T>(work: impl FnOnce(&Task) -> Result<T, Cancelled>) -> T {
        work(&Self::default()).expect("nobody else holds the task")
    }
}
