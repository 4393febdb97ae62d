//! Quitting loses nothing, or says so first.

use std::{
    io,
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::SeqCst},
    },
};

use bevy::{prelude::KeyCode::*, window::WindowCloseRequested};
use clew::{
    game::{menu::screen::Screen, saving::records::Records},
    profile::{Disk, RealDisk},
};

use crate::headless::{Game, drawn};

#[derive(Default)]
struct FillingDisk(AtomicBool);

impl FillingDisk {
    fn room(&self) -> io::Result<()> {
        if self.0.load(SeqCst) { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
    }
}

impl Disk for FillingDisk {
    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.room().and_then(|()| RealDisk.append(path, bytes))
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.room().and_then(|()| RealDisk.replace(path, bytes))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        RealDisk.remove(path)
    }
}

#[test]
fn quitting_on_a_full_disk_asks_first_and_saves_once_there_is_room() {
    let disk = Arc::new(FillingDisk::default());
    let mut game = Game::on_disk(Arc::new(tempfile::tempdir().unwrap()), disk.clone(), Some(drawn("S.E")));
    disk.0.store(true, SeqCst);
    game.go("RR");
    game.send(WindowCloseRequested { window: game.window });
    game.frames(3);
    assert_eq!((game.screen(), game.app.should_exit()), (Screen::Unsaved, None));
    disk.0.store(false, SeqCst);
    game.down(Enter);
    game.until(|game| game.app.should_exit().is_some());
    assert_eq!(Game::open(game.data.clone(), None).get::<Records>().progress.finishes().len(), 1);
}

#[test]
fn a_move_made_in_the_last_frame_is_saved() {
    let mut game = Game::playing(drawn("S...E"));
    game.go("R");
    game.down(ArrowRight);
    game.frames(1);
    let mut game = game.reopen();
    game.tap([Enter]);
    game.loaded();
    assert_eq!(game.moves(), "RR");
}
