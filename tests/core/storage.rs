//! A player's data survives damage, failed writes and other copies of the game.

use std::{
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicIsize, Ordering::SeqCst},
    },
    time::Duration,
};

use clew::{
    attempt::{Act, Attempt, History, LevelId, Medal},
    formats::Input,
    maze::{Random, Task},
    profile::{
        Action, Disk, Finish, Folder, Journal, Loaded, Notice, RealDisk, Settings, Store, Theme, Unfinished,
        append_to,
    },
    rules::{Move, Outcome, walk},
};
use jiff::civil::date;

use crate::{
    drawn::{all_about, attempt, built, journey, puzzle},
    progress::finish,
};

/// Skips the syncing, for tests that write thousands of times; and fails once its writes are used up.
struct QuickDisk(AtomicIsize);

impl QuickDisk {
    fn spend(&self) -> io::Result<()> {
        if self.0.fetch_sub(1, SeqCst) > 0 { Ok(()) } else { Err(io::ErrorKind::StorageFull.into()) }
    }
}

impl Disk for QuickDisk {
    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut file = fs::File::options().append(true).open(path)?;
        // The write that fails is left torn, as by a power cut.
        let is_torn = self.0.load(SeqCst) == 0;
        io::Write::write_all(&mut file, if is_torn { &bytes[..bytes.len() / 2] } else { &[] })?;
        self.spend().and_then(|()| io::Write::write_all(&mut file, bytes))
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.spend()
            .and_then(|()| fs::create_dir_all(path.parent().unwrap()))
            .and_then(|()| fs::write(path, bytes))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.spend().and_then(|()| RealDisk.remove(path))
    }
}

pub struct Data {
    root: tempfile::TempDir,
    disk: Arc<QuickDisk>,
}

type Files = BTreeMap<PathBuf, Vec<u8>>;

fn files_in(root: &Path) -> Files {
    let paths = [root.into(), root.join("unfinished")]
        .into_iter()
        .flat_map(fs::read_dir)
        .flatten()
        .map(|entry| entry.unwrap().path());
    let files = paths.filter(|path| path.is_file() && !path.ends_with("lock"));
    files.map(|path| (path.strip_prefix(root).unwrap().into(), fs::read(&path).unwrap())).collect()
}

pub fn fixture() -> Files {
    files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/data-v1"))
}

impl Data {
    pub fn new() -> Self {
        Self { root: tempfile::tempdir().unwrap(), disk: Arc::new(QuickDisk(isize::MAX.into())) }
    }

    pub fn holding(files: &Files) -> Self {
        let data = Self::new();
        files.iter().for_each(|(name, bytes)| data.disk.replace(&data.path(name), bytes).unwrap());
        data
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.root.path().join(name)
    }

    pub fn folder(&self) -> Folder {
        Folder::new(self.root.path(), self.disk.clone())
    }

    pub fn open(&self) -> (Store, Loaded) {
        Store::open(&self.folder())
    }

    pub fn history(&self, id: &LevelId, notices: &mut Vec<Notice>) -> History {
        Journal::stored_history(&self.folder(), id, notices)
    }

    pub fn sit_down(&self, store: &mut Store, attempt: &Attempt) -> io::Result<()> {
        store.begin(attempt.puzzle().clone(), attempt.history().clone());
        store.flush()
    }
}

/// Each change, flushed at once.
trait Save {
    fn save(&mut self, change: impl FnOnce(&mut Store)) -> io::Result<()>;

    fn save_acts(&mut self, acts: &str) -> io::Result<()> {
        self.save(|store| store.add_acts(acts))
    }

    fn save_settings(&mut self, settings: Settings) -> io::Result<()> {
        self.save(|store| store.set_settings(settings))
    }

    fn save_finish(&mut self, finish: &Finish) -> io::Result<()> {
        self.save(|store| store.add_finish(finish))
    }
}

impl Save for Store {
    fn save(&mut self, change: impl FnOnce(&mut Store)) -> io::Result<()> {
        change(self);
        self.flush()
    }
}

fn result(number: u32) -> Finish {
    finish(journey(number), 8, date(2027, 1, 2))
}

#[test]
fn version_1_data_opens_whole() {
    let data = Data::holding(&fixture());
    let Loaded { progress, settings, unfinished, mut notices } = data.open().1;
    assert_eq!(
        [1, 2].map(|number| progress.medal(&LevelId::Coded(journey(number)))),
        [Some(Medal::Gold), Some(Medal::Bronze)]
    );
    for finish in progress.finishes() {
        let level = built(finish.level.source().unwrap().clone());
        assert_eq!(
            Outcome::of(&level, walk(&level, level.start(), &finish.route).last().unwrap()),
            Outcome::Won
        );
    }
    assert_eq!((settings.theme, settings.keys.action("J")), (Theme::Light, Some(Action::Hint)));
    let mut moves: Vec<_> = unfinished
        .into_iter()
        .map(|Unfinished { level: id, .. }| {
            let puzzle =
                puzzle(Journal::level(&data.folder(), &id, &mut notices, &Task::default()).unwrap().unwrap());
            Attempt::resume(puzzle, &data.history(&id, &mut notices)).moves().len()
        })
        .collect();
    moves.sort_unstable();
    assert_eq!((moves, notices), (vec![2, 5], vec![]));
    assert_eq!(files_in(data.root.path()), fixture(), "opening changes nothing");
}

#[test]
fn reloading_after_every_act_gives_the_whole_state() {
    let mut random = Random::new(8);
    for number in [2, 7, 15, 23, 31, 39, 49] {
        let (data, puzzle) = (Data::new(), puzzle(Input::Generated(journey(number))));
        let (mut store, mut attempt) = (data.open().0, Attempt::new(puzzle.clone()));
        data.sit_down(&mut store, &attempt).unwrap();
        for _ in 0..200 {
            let saved = attempt.history().0.len();
            let made = Move::ALL[random.below(5)];
            let acts = [
                Act::Undo,
                Act::Undo,
                Act::Restart,
                Act::Hint,
                Act::Nudge,
                Act::RunOn(made),
                Act::RunOn(made),
            ];
            attempt.tick(Duration::from_micros(random.below(900_000) as u64));
            attempt.act(acts.get(random.below(24)).copied().unwrap_or(Act::Move(made)));
            attempt.note_clock();
            store.save_acts(&attempt.history().0[saved..]).unwrap();
            let reloaded = Attempt::resume(puzzle.clone(), &data.history(&puzzle.id, &mut Vec::new()));
            assert_eq!(all_about(&reloaded), all_about(&attempt));
            if random.chance(5) {
                data.sit_down(&mut store, &reloaded).unwrap();
            }
        }
    }
}

/// Opens damaged data, and checks that nothing is lost, the player is told, and the file is set aside.
fn assert_survives(name: &Path, damaged: &[u8], whole: &Loaded, histories: &[History]) {
    let mut files = fixture();
    let original = files.insert(name.into(), damaged.into()).unwrap();
    let data = Data::holding(&files);
    let Loaded { progress, settings, mut notices, .. } = data.open().1;
    let context = format!("{name:?} as {:?}", String::from_utf8_lossy(damaged));
    assert!(progress == whole.progress && settings == whole.settings, "{context}");
    for (Unfinished { level: id, .. }, history) in whole.unfinished.iter().zip(histories) {
        assert_eq!(&data.history(id, &mut notices), history, "{context}");
        assert!(
            Journal::level(&data.folder(), id, &mut notices, &Task::default()).unwrap().is_some(),
            "{context}"
        );
    }
    if !name.to_string_lossy().ends_with("copy") && original.trim_ascii_end() != damaged.trim_ascii_end() {
        assert!(
            !notices.is_empty() && !notices.iter().any(|notice| matches!(notice, Notice::Lost(_))),
            "{context}"
        );
        assert!(
            files_in(data.root.path())
                .iter()
                .any(|(name, bytes)| name.to_string_lossy().contains("damaged") && bytes == damaged),
            "{context}"
        );
    }
    assert_eq!(data.open().1.notices, [], "it is mended once: {context}");
}

#[test]
fn any_one_file_may_be_cut_at_any_length_or_garbled() {
    let clean = Data::holding(&fixture());
    let whole = clean.open().1;
    let histories: Vec<_> =
        whole.unfinished.iter().map(|left| clean.history(&left.level, &mut Vec::new())).collect();
    let mut random = Random::new(9);
    // Each length takes a new folder of files, and all of them would take Windows minutes.
    let step = if cfg!(windows) { 29 } else { 1 };
    for (name, bytes) in fixture() {
        for length in (0..bytes.len()).step_by(step) {
            assert_survives(&name, &bytes[..length], &whole, &histories);
        }
        assert_survives(&name, &vec![0; bytes.len()], &whole, &histories);
        assert_survives(
            &name,
            &bytes.iter().map(|_| random.below(256) as u8).collect::<Vec<_>>(),
            &whole,
            &histories,
        );
        for _ in 0..if name.starts_with("settings.toml") { 0 } else { 30 } {
            let mut flipped = bytes.clone();
            flipped[random.below(bytes.len())] ^= 0x80;
            assert_survives(&name, &flipped, &whole, &histories);
        }
    }
}

#[test]
fn each_write_may_fail_in_turn() {
    let level = attempt("S.....E", "");
    let light = Settings { theme: Theme::Light, ..Settings::default() };
    for (writes, disk_recovers) in (0..).flat_map(|writes| [(writes, false), (writes, true)]) {
        let data = Data::new();
        let mut store = data.open().0;
        store.save_finish(&result(1)).unwrap();
        data.disk.0.store(writes, SeqCst);
        let saved = [
            data.sit_down(&mut store, &level),
            store.save_acts("RR"),
            store.save_settings(light.clone()),
            store.save_acts("R"),
            store.save_finish(&result(2)),
        ]
        .map(|result| result.is_ok());
        data.disk.0.store(isize::MAX, SeqCst);
        if disk_recovers {
            store.flush().unwrap();
        }
        let loaded = data.open().1;
        let finishes = loaded.progress.finishes();
        assert!(
            finishes == [result(1), result(2)] || finishes == [result(1)] && !saved[4] && !disk_recovers,
            "{writes}"
        );
        assert!(!disk_recovers || loaded.unfinished.is_empty(), "{writes}");
        assert!(loaded.settings == light || !saved[2] && !disk_recovers, "{writes}");
        let history = data.history(&level.puzzle().id, &mut Vec::new()).0;
        assert!(
            "RRR".starts_with(&history) && (finishes.len() == 2 || !saved[3] || history == "RRR"),
            "{writes}"
        );
        if saved == [true; 5] {
            assert!(writes > 12 && loaded.unfinished.is_empty());
            break;
        }
    }
}

#[test]
fn newer_data_is_left_untouched() {
    let mut files = fixture();
    for bytes in files.values_mut() {
        *bytes = String::from_utf8_lossy(bytes)
            .replacen("progress 1", "progress 2", 1)
            .replacen("unfinished 1", "unfinished 2", 1)
            .replace("version = 1", "version = 2")
            .into();
    }
    let data = Data::holding(&files);
    let (mut store, loaded) = data.open();
    assert_eq!(loaded.notices, ["progress.log", "settings.toml"].map(|name| Notice::Newer(name.into())));
    data.sit_down(&mut store, &Attempt::new(puzzle(Input::Generated(journey(3))))).unwrap();
    store
        .save_acts("R")
        .and(store.save_settings(Settings::default()))
        .and(store.save_finish(&result(3)))
        .unwrap();
    assert_eq!(files_in(data.root.path()), files);
}

#[test]
fn a_version_garbled_in_one_file_does_not_stop_the_saving() {
    let mut files = fixture();
    files.get_mut(Path::new("progress.log")).unwrap()["clew progress ".len()] = b'7';
    let data = Data::holding(&files);
    data.open().0.save_finish(&result(9)).unwrap();
    assert_eq!(data.open().1.progress.finishes().len(), 3);
    assert_eq!(fs::read(data.path("progress.log")).unwrap(), files[Path::new("progress.log")]);
}

#[test]
fn leaving_a_level_untouched_keeps_what_another_copy_did_in_it() {
    let (data, level) = (Data::new(), attempt(".S....E", ""));
    let [mut idle, mut busy] = [(); 2].map(|()| data.open().0);
    data.sit_down(&mut idle, &level).and(data.sit_down(&mut busy, &level)).and(busy.save_acts("RR")).unwrap();
    data.sit_down(&mut idle, &attempt("S.E", ""))
        .and(data.sit_down(&mut idle, &attempt("S..E", "")))
        .unwrap();
    assert_eq!(data.history(&level.puzzle().id, &mut Vec::new()).0, "RR");
    assert_eq!(data.open().1.unfinished.len(), 2, "the level that nobody touched is forgotten");
}

#[test]
fn copies_of_the_game_lose_none_of_each_others_results() {
    let root = tempfile::tempdir().unwrap();
    let folder = Folder::new(root.path(), Arc::new(RealDisk));
    std::thread::scope(|scope| {
        for copy in 0..3 {
            let folder = &folder;
            scope.spawn(move || {
                let mut store = Store::open(folder).0;
                (1..=15).for_each(|number| store.save_finish(&result(100 * copy + number)).unwrap());
            });
        }
    });
    let loaded = Store::open(&folder).1;
    assert_eq!((loaded.progress.finishes().len(), loaded.notices), (45, vec![]));
}

#[test]
fn two_copies_in_one_level_never_mix_their_moves() {
    let (data, level) = (Data::new(), attempt(".S....E", ""));
    let [mut first, mut second] = [(); 2].map(|()| data.open().0);
    data.sit_down(&mut first, &level).and(data.sit_down(&mut second, &level)).unwrap();
    first.save_acts("RR").and(second.save_acts("L")).and(first.save_acts("R")).unwrap();
    assert_eq!(data.history(&level.puzzle().id, &mut Vec::new()).0, "RRR");
}

#[test]
fn a_folder_that_cannot_be_written_opens_and_reports_each_failure() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let (mut store, loaded) = Store::open(&Folder::new(file.path().join("below a file"), Arc::new(RealDisk)));
    assert_eq!(loaded.settings, Settings::default());
    assert!(store.save_finish(&result(1)).is_err());
}

#[test]
fn a_level_that_another_copy_finishes_keeps_this_copys_moves_and_its_maze() {
    for other_plays_again in [false, true] {
        let (data, level) = (Data::new(), attempt(".S....E", ""));
        let id = &level.puzzle().id;
        let [mut finisher, mut slow] = [(); 2].map(|()| data.open().0);
        data.sit_down(&mut finisher, &level).and(data.sit_down(&mut slow, &level)).unwrap();
        slow.save_acts("RR").and(finisher.save_finish(&Finish { level: id.clone(), ..result(1) })).unwrap();
        if other_plays_again {
            data.sit_down(&mut finisher, &level).and(finisher.save_acts("L")).unwrap();
        }
        slow.save_acts("R").unwrap();
        assert_eq!(
            (data.history(id, &mut Vec::new()).0, data.open().1.unfinished),
            ("RRR".into(), vec![Unfinished { level: id.clone(), occasion: None }])
        );
    }
}

#[test]
fn resuming_writes_only_what_is_new() {
    let (data, long) = (Data::new(), attempt(".S....E", &"RL".repeat(5000)));
    let size = || files_in(data.root.path()).values().map(Vec::len).sum::<usize>();
    data.sit_down(&mut data.open().0, &long).unwrap();
    let (before, mut store) = (size(), data.open().0);
    data.sit_down(&mut store, &long).unwrap();
    assert_eq!(size(), before);
    store.save_acts("R").unwrap();
    assert!(size() < before + 200);
    assert_eq!(data.history(&long.puzzle().id, &mut Vec::new()).0, long.history().0.clone() + "R");
}

#[test]
fn damage_to_both_copies_is_mended_where_it_can_be_and_else_owned_up_to() {
    let whole = Data::new();
    let mut store = whole.open().0;
    (1..=3).for_each(|number| store.save_finish(&result(number)).unwrap());
    let log = fs::read_to_string(whole.path("progress.log")).unwrap();
    let spoilt = |number: u32| log.replace(&journey(number).to_string(), "????-???");
    let cut = || log[..log.len() - 9].to_owned();
    for (first, second, kept) in [
        (spoilt(1), spoilt(2), &[1, 2, 3][..]),
        (log.replace("\n\n", "?"), log.replace("\n\n", "?"), &[1, 2, 3]),
        (spoilt(2), spoilt(2), &[1, 3]),
        (cut(), cut(), &[1, 2]),
        ("rubbish".into(), String::new(), &[]),
    ] {
        let files = [("progress.log".into(), first.into()), ("progress.copy".into(), second.into())];
        let loaded = Data::holding(&files.into()).open().1;
        assert_eq!(loaded.progress.finishes(), kept.iter().copied().map(result).collect::<Vec<_>>());
        let told = if kept.len() == 3 { Notice::Damaged } else { Notice::Lost };
        assert_eq!(loaded.notices[0], told("progress.log".into()), "{kept:?}");
    }
    let files = ["settings.toml", "settings.copy"].map(|name| (name.into(), vec![0; 99]));
    assert_eq!(Data::holding(&files.into()).open().1.notices, [Notice::Lost("settings.toml".into())]);
}

#[test]
fn a_finish_is_reported_only_once_it_is_on_the_disk() {
    let data = Data::new();
    let mut store = data.open().0;
    data.disk.0.store(0, SeqCst);
    assert!(store.save_finish(&result(1)).is_err() && store.take_written_finishes().is_empty());
    data.disk.0.store(isize::MAX, SeqCst);
    store.flush().unwrap();
    assert_eq!([(); 2].map(|()| store.take_written_finishes().len()), [1, 0]);
}

#[test]
fn an_append_that_fails_half_way_leaves_the_file_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("progress.log");
    fs::write(&path, "whole\n").unwrap();
    let torn = append_to(&path, |file| file.write_all(b"ha").and(Err(io::ErrorKind::StorageFull.into())));
    assert_eq!(torn.unwrap_err().kind(), io::ErrorKind::StorageFull);
    RealDisk.append(&path, b"next\n").unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "whole\nnext\n");
}
