//! The thread that owns the store, so that no frame waits for the disk.

use std::{
    io::{self, Write},
    sync::{
        Arc, Mutex,
        atomic::{AtomicUsize, Ordering::SeqCst},
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;

use crate::{
    game::{menu::announcement::Announcement, window::redraw::Redraw},
    maze::Cancelled,
    profile::{Folder, Notice, Store},
    words::Said,
};

/// The longest that moves wait to be written.
const SOON: Duration = Duration::from_millis(250);
/// The wait after a failure, and the longest that quitting waits for the disk.
const PATIENCE: Duration = Duration::from_secs(5);

/// Something to do with the store, and how soon after it the store must be flushed.
struct Order(Box<dyn FnOnce(&mut Store) + Send>, Option<Duration>);

/// Reaches the store from another thread.
#[derive(Clone)]
pub struct StoreHandle(Sender<Order>);

#[derive(Resource)]
pub struct Writer {
    pub folder: Folder,
    pub store: StoreHandle,
    shared: Arc<Shared>,
}

#[derive(Default)]
struct Shared {
    /// Changes that have not yet been tried on the disk.
    pending: AtomicUsize,
    troubles: Mutex<Vec<Notice>>,
}

impl StoreHandle {
    fn send<T: Send + 'static>(
        &self,
        question: impl FnOnce(&mut Store) -> T + Send + 'static,
    ) -> Receiver<T> {
        let (reply, answer) = mpsc::channel();
        let _ = self.0.send(Order(Box::new(move |store| drop(reply.send(question(store)))), None));
        answer
    }

    /// Waits for an answer, which comes after every earlier change has been made.
    pub fn ask<T: Send + 'static>(
        &self,
        question: impl FnOnce(&mut Store) -> T + Send + 'static,
    ) -> Result<T, Cancelled> {
        self.send(question).recv().map_err(|_| Cancelled)
    }
}

impl Writer {
    pub(super) fn start(folder: Folder, store: Store, notices: Vec<Notice>) -> Self {
        let (orders, queue) = mpsc::channel();
        let shared = Arc::new(Shared { troubles: notices.into(), ..default() });
        let writer = Self { folder, store: StoreHandle(orders), shared: shared.clone() };
        thread::spawn(move || serve(store, &queue, &shared));
        writer
    }

    pub(super) fn save_now(&self, change: impl FnOnce(&mut Store) + Send + 'static) {
        self.save(Order(Box::new(change), Some(Duration::ZERO)));
    }

    pub(super) fn save_soon(&self, change: impl FnOnce(&mut Store) + Send + 'static) {
        self.save(Order(Box::new(change), Some(SOON)));
    }

    fn save(&self, order: Order) {
        self.shared.pending.fetch_add(1, SeqCst);
        let _ = self.store.0.send(order);
    }

    /// Waits until everything is on the disk, or has failed to get there.
    pub(super) fn flush(&self) -> io::Result<()> {
        self.store.send(flush).recv_timeout(PATIENCE).unwrap_or(Err(io::ErrorKind::TimedOut.into()))
    }
}

/// Some ways of quitting, such as Cmd+Q, tell the game nothing and only drop its resources.
impl Drop for Writer {
    fn drop(&mut self) {
        if let Err(error) = self.flush() {
            let _ = writeln!(
                io::stderr(),
                "clew: your latest progress could not be saved: {}",
                error.kind().said()
            );
        }
    }
}

fn flush(store: &mut Store) -> io::Result<()> {
    let result = store.flush();
    for score in store.take_written_finishes() {
        debug!("level finished moves={} par={} hints={}", score.moves, score.par, score.help.hints);
    }
    result
}

fn serve(mut store: Store, queue: &Receiver<Order>, shared: &Shared) {
    let (mut due, mut taken, mut is_failing) = (None::<Instant>, 0, false);
    loop {
        match queue
            .recv_timeout(due.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now())))
        {
            Ok(Order(work, wait)) => {
                work(&mut store);
                taken += usize::from(wait.is_some());
                due = due.into_iter().chain(wait.map(|wait| Instant::now() + wait)).min();
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        if due.is_some_and(|due| due <= Instant::now()) {
            let error = flush(&mut store).err();
            due = error.is_some().then(|| Instant::now() + PATIENCE);
            // The player is told once for each spell of failures.
            let was_failing = std::mem::replace(&mut is_failing, error.is_some());
            if let Ok(mut troubles) = shared.troubles.lock() {
                troubles.extend(error.filter(|_| !was_failing).map(Notice::from));
            }
            shared.pending.fetch_sub(std::mem::take(&mut taken), SeqCst);
        }
    }
}

pub(super) fn report(
    writer: Res<Writer>,
    mut announcements: MessageWriter<Announcement>,
    mut redraw: ResMut<Redraw>,
) {
    if writer.shared.pending.load(SeqCst) > 0 {
        redraw.wake_in(0.5);
    }
    if let Ok(mut troubles) = writer.shared.troubles.lock() {
        announcements.write_batch(troubles.drain(..).map(Announcement::Storage));
    }
}
