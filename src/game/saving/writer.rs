//! The player's records and settings in memory, and the thread that keeps them on disk.

use std::{
    io,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::Duration,
};

use bevy::prelude::*;

use super::{Notices, Pace, Phase, Sitting};
use crate::{
    attempt::{Attempt, LevelId},
    profile::{Finish, Folder, Loaded, Notice, Progress, Settings, Store},
};

/// The longest that moves, and a running clock alone, wait to be saved.
const SAVE_SECONDS: [f32; 2] = [0.25, 2.0];
const RETRY: Duration = Duration::from_secs(5);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (save_attempt.run_if(resource_exists::<Sitting>), save_settings, report).chain().in_set(Phase::Save),
    );
    app.add_systems(Last, finish_saving.after(bevy::window::ExitSystems).run_if(on_message::<AppExit>));
}

#[derive(Resource, Deref, DerefMut)]
pub struct Preferences(pub Settings);

#[derive(Resource, Default)]
pub struct Records {
    pub progress: Progress,
    /// The one last played comes first.
    pub unfinished: Vec<LevelId>,
    /// A level that was opened and not touched. It is forgotten when another is opened.
    untouched: Option<LevelId>,
    /// Attempts that were left: the last one and, while the disk fails, those before it.
    pub(super) parked: Vec<Arc<Attempt>>,
}

impl Records {
    /// Saves a sitting, and keeps its attempt in case the disk does not.
    pub(super) fn park(&mut self, sitting: &mut Sitting, saver: &Saver) {
        saver.save_acts(sitting);
        self.unpark(sitting.attempt.puzzle().id, saver);
        self.parked.extend(sitting.finish.is_none().then(|| Arc::new(sitting.attempt.clone())));
    }

    /// Forgets the attempt at `id`, which is outdated, and the others too if the disk has them.
    fn unpark(&mut self, id: LevelId, saver: &Saver) {
        self.parked.retain(|parked| parked.puzzle().id != id && saver.is_failing.load(SeqCst));
    }

    pub(super) fn begin(&mut self, attempt: &Attempt, saver: &Saver) {
        let id = attempt.puzzle().id;
        self.unpark(id, saver);
        self.unfinished.retain(|&other| other != id && Some(other) != self.untouched);
        self.unfinished.insert(0, id);
        self.untouched = attempt.history().0.is_empty().then_some(id);
    }

    pub(super) fn finish(&mut self, finish: Finish) {
        self.unfinished.retain(|&id| id != finish.level);
        self.progress.add(finish);
    }
}

type Write = Box<dyn FnOnce(&mut Store) -> io::Result<()> + Send>;

#[derive(Resource)]
pub struct Saver {
    pub folder: Folder,
    writes: Sender<Write>,
    pending: Arc<AtomicUsize>,
    is_failing: Arc<AtomicBool>,
    troubles: Arc<Mutex<Vec<Notice>>>,
}

impl Saver {
    /// Queues work for the saver's thread, which does it in order.
    pub fn run(&self, write: impl FnOnce(&mut Store) -> io::Result<()> + Send + 'static) {
        self.pending.fetch_add(1, SeqCst);
        let _ = self.writes.send(Box::new(write));
    }

    /// Hangs up once all that is queued now has been done.
    pub fn when_done(&self) -> Receiver<()> {
        let (done, receiver) = mpsc::channel();
        self.run(move |store| {
            let retried = store.retry();
            drop(done);
            retried
        });
        receiver
    }

    pub fn save_acts(&self, sitting: &mut Sitting) {
        sitting.attempt.note_clock();
        let acts = sitting.attempt.history().0[sitting.saved..].to_owned();
        sitting.saved += acts.len();
        if !acts.is_empty() && sitting.finish.is_none() {
            self.run(move |store| store.save_acts(&acts));
        }
    }
}

/// A player's data, read but not yet given to an app.
pub(super) struct Opened(Saver, Loaded);

impl Opened {
    pub fn new(folder: Folder) -> Self {
        let (mut store, mut loaded) = Store::open(&folder);
        let (writes, queue) = mpsc::channel::<Write>();
        let troubles = Arc::new(Mutex::new(std::mem::take(&mut loaded.notices)));
        let saver =
            Saver { folder, writes, pending: default(), is_failing: default(), troubles: troubles.clone() };
        let (pending, is_failing) = (saver.pending.clone(), saver.is_failing.clone());
        thread::spawn(move || {
            loop {
                let write =
                    match queue.recv_timeout(if is_failing.load(SeqCst) { RETRY } else { Duration::MAX }) {
                        Ok(write) => write,
                        Err(RecvTimeoutError::Timeout) => {
                            is_failing.store(store.retry().is_err(), SeqCst);
                            continue;
                        }
                        Err(RecvTimeoutError::Disconnected) => return,
                    };
                // The player is told once for each spell of failures.
                let error = write(&mut store).err();
                let was_failing = is_failing.swap(error.is_some(), SeqCst);
                if let Ok(mut troubles) = troubles.lock() {
                    troubles.extend(error.filter(|_| !was_failing).map(Notice::from));
                }
                pending.fetch_sub(1, SeqCst);
            }
        });
        Self(saver, loaded)
    }

    pub fn install(self, app: &mut App) {
        let Self(saver, Loaded { progress, settings, unfinished, .. }) = self;
        app.insert_resource(saver).insert_resource(Preferences(settings));
        app.insert_resource(Records { progress, unfinished, ..default() });
    }
}

fn save_attempt(
    mut sitting: ResMut<Sitting>,
    saver: Res<Saver>,
    mut records: ResMut<Records>,
    screen: Res<State<super::Screen>>,
    mut pace: ResMut<Pace>,
    mut saved_at: Local<f64>,
) {
    let has_news = sitting.attempt.history().0.len() > sitting.saved;
    let left = SAVE_SECONDS[usize::from(!has_news)] - pace.since(*saved_at);
    if has_news {
        records.untouched = None;
        pace.wake_in(left);
    }
    if left <= 0.0 || screen.is_changed() {
        saver.save_acts(&mut sitting);
        *saved_at = pace.now;
    }
}

fn save_settings(preferences: Res<Preferences>, saver: Res<Saver>) {
    if preferences.is_changed() && !preferences.is_added() {
        let settings = preferences.0.clone();
        saver.run(|store| store.save_settings(settings));
    }
}

fn report(saver: Res<Saver>, mut notices: ResMut<Notices>, mut pace: ResMut<Pace>) {
    if saver.pending.load(SeqCst) > 0 {
        pace.wake_in(0.5);
    }
    for trouble in saver.troubles.lock().iter_mut().flat_map(|troubles| troubles.drain(..)) {
        notices.tell(trouble);
    }
}

fn finish_saving(sitting: Option<ResMut<Sitting>>, saver: Res<Saver>) {
    if let Some(mut sitting) = sitting {
        saver.save_acts(&mut sitting);
    }
    let _ = saver.when_done().recv_timeout(RETRY);
}
