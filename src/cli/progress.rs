//! A progress bar on the terminal, for work that takes more than a second.

use std::{
    io::{self, IsTerminal},
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};

use crate::{maze::Task, words::Said};

pub fn with_progress<T>(work: impl FnOnce(&Task) -> T) -> T {
    let task = &Task::default();
    if !io::stderr().is_terminal() {
        return work(task);
    }
    thread::scope(|scope| {
        let (_working, stopped) = mpsc::channel::<()>();
        scope.spawn(move || {
            let lasts = |millis| {
                stopped.recv_timeout(Duration::from_millis(millis)) == Err(RecvTimeoutError::Timeout)
            };
            if lasts(900) {
                let style = ProgressStyle::with_template("{msg:14} {wide_bar} {percent:>3}%")
                    .expect("the template is valid");
                let bar = ProgressBar::new(1000).with_style(style);
                while lasts(100) {
                    bar.set_message(task.activity().said());
                    bar.set_position((task.fraction() * 1000.0) as u64);
                }
                bar.finish_and_clear();
            }
        });
        work(task)
    })
}
