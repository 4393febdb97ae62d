//! A handle through which long work shows its progress and is told to stop.

use std::sync::{
    Arc, Mutex,
    atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cancelled")]
pub struct Cancelled;

#[derive(Clone, Default)]
pub struct Task(Arc<Shared>);

#[derive(Default)]
struct Shared {
    cancelled: AtomicBool,
    stage: Mutex<&'static str>,
    done: AtomicUsize,
    total: AtomicUsize,
}

impl Task {
    /// Starts a stage that takes about `total` units of work.
    pub fn begin(&self, stage: &'static str, total: usize) {
        if let Ok(mut current) = self.0.stage.lock() {
            *current = stage;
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

    pub fn stage(&self) -> &'static str {
        self.0.stage.lock().map_or("", |stage| *stage)
    }

    /// How far the present stage has come, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        (self.0.done.load(Relaxed) as f32 / self.0.total.load(Relaxed).max(1) as f32).min(1.0)
    }

    /// Runs work that is too short to watch or cancel.
    pub fn unwatched<T>(work: impl FnOnce(&Task) -> Result<T, Cancelled>) -> T {
        work(&Self::default()).expect("nobody else holds the task")
    }
}
