//! Long work, off the frame's thread.
//!
//! It has threads of its own. On two cores the engine's pool for such work has one, and a minute's
//! carving there would hold up the art.

use std::{
    sync::{Arc, Mutex},
    thread::{self, JoinHandle},
    time::Instant,
};

use super::window::redraw::Redraw;
use crate::maze::Task;

/// Does one job at a time. A job that is replaced or dropped is cancelled, so an old result is never shown,
/// and the next waits for it to stop, so their memory never adds up.
pub struct Worker<T> {
    job: Option<Job<T>>,
    turn: Arc<Mutex<()>>,
}

struct Job<T> {
    task: CancelOnDrop,
    thread: JoinHandle<Option<T>>,
    started: Instant,
}

struct CancelOnDrop(Task);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

impl<T> Default for Worker<T> {
    fn default() -> Self {
        Self { job: None, turn: Arc::default() }
    }
}

impl<T: Send + 'static> Worker<T> {
    pub fn start(&mut self, work: impl FnOnce(&Task) -> T + Send + 'static) {
        let (task, turn) = (Task::default(), self.turn.clone());
        let watched = CancelOnDrop(task.clone());
        let thread = thread::spawn(move || {
            let _turn = turn.lock();
            task.report(0).ok().map(|()| work(&task))
        });
        self.job = Some(Job { task: watched, thread, started: Instant::now() });
    }

    pub fn cancel(&mut self) {
        self.job = None;
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// The job under way, once it has taken this many seconds.
    pub fn progress(&self, patience: f32) -> Option<&Task> {
        self.job.as_ref().filter(|job| job.started.elapsed().as_secs_f32() >= patience).map(|job| &job.task.0)
    }

    /// Takes the result if it is ready, and otherwise arranges to look again.
    pub fn poll(&mut self, redraw: &mut Redraw) -> Option<T> {
        if let Some(job) = self.job.take_if(|job| job.thread.is_finished()) {
            redraw.animate();
            return job.thread.join().expect("a panic in a job has ended the program");
        }
        // Looking less often as time goes on leaves the processor to the work.
        redraw.wake_in((self.job.as_ref()?.started.elapsed().as_secs_f32() / 8.0).clamp(0.004, 0.1));
        None
    }
}
