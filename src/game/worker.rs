//! Long work on a thread of its own.

use std::thread::{self, JoinHandle};

use super::Pace;
use crate::maze::Task;

/// Dropping a job cancels it, so a result for an old position or level can never be shown.
pub struct Job<T> {
    task: Task,
    thread: Option<JoinHandle<T>>,
    started: std::time::Instant,
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(work: impl FnOnce(&Task) -> T + Send + 'static) -> Self {
        let task = Task::default();
        let shared = task.clone();
        Self { task, thread: Some(thread::spawn(move || work(&shared))), started: std::time::Instant::now() }
    }

    pub fn task(&self) -> &Task {
        &self.task
    }

    pub fn seconds(&self) -> f32 {
        self.started.elapsed().as_secs_f32()
    }

    /// Takes the result out of `slot` if it is ready, and otherwise arranges to look again.
    pub fn poll(slot: &mut Option<Self>, pace: &mut Pace) -> Option<T> {
        let job = slot.as_mut()?;
        if job.thread.as_ref()?.is_finished() {
            pace.animate();
            return Some(slot.take()?.thread.take()?.join().expect("a panic in a job has ended the program"));
        }
        // Looking less often as time goes on leaves the processor to the work.
        pace.wake_in((job.seconds() / 8.0).clamp(0.004, 0.1));
        None
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.task.cancel();
    }
}
