//! Starting a level. Every level that is played comes through here, whether from a menu or `clew play`.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Role,
    inspection::Inspection,
    loader::{LoadError, Loaded, Loader, Request},
    spawn_level,
};
use crate::{
    game::{
        menu::{announcement::Announcement, command::MenuCommand, screen::Screen},
        phase::Phase,
        saving::writer::Writer,
        window::redraw::Redraw,
        worker::Worker,
    },
    maze::{Activity, Task},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Loading>();
    app.add_systems(Update, (open_dropped_files, generate_level, start_level).chain().in_set(Phase::Level));
}

#[derive(Resource, Default)]
pub struct Loading {
    worker: Worker<Result<Loaded, LoadError>>,
    /// Why the last level could not be opened.
    pub error: Option<Arc<LoadError>>,
    /// The maze that the Open screen shows.
    pub inspection: Option<Box<Inspection>>,
}

impl Loading {
    fn cancel(&mut self) {
        // A file dialog cannot be stopped, so the next job must not wait its turn behind one.
        if self.progress(0.0).is_some_and(|task| task.activity() == Activity::PickingFile) {
            self.worker = default();
        }
        self.worker.cancel();
        self.error = None;
    }

    pub fn is_busy(&self) -> bool {
        self.worker.is_busy()
    }

    /// The work under way, once it has taken this many seconds.
    pub fn progress(&self, patience: f32) -> Option<&Task> {
        self.worker.progress(patience)
    }
}

fn open_dropped_files(mut drops: MessageReader<FileDragAndDrop>, mut commands: MessageWriter<MenuCommand>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            commands.write(MenuCommand::Play(Request::File(path_buf.clone())));
        }
    }
}

/// Has the level that was asked for made, off the frame's thread.
///
/// A maze is carved by DFS unless its recipe names another algorithm: `Loader::load`, `Puzzle::prepare`,
/// `Recipe::build`, `Algorithm::carve`, and last `maze/algorithms/dfs.rs`.
pub fn generate_level(
    mut commands: MessageReader<MenuCommand>,
    (writer, screen): (Res<Writer>, Res<State<Screen>>),
    mut loading: ResMut<Loading>,
) {
    for command in commands.read() {
        if matches!(
            command,
            MenuCommand::Play(_) | MenuCommand::Cancel | MenuCommand::Go(_) | MenuCommand::Back
        ) {
            loading.cancel();
            loading.inspection.take_if(|_| matches!(command, MenuCommand::Go(_) | MenuCommand::Back));
        }
        if let MenuCommand::Play(request) = command {
            let (loader, request, is_opening) =
                (Loader::new(&writer), request.clone(), **screen == Screen::Open);
            loading.worker.start(move |task| loader.load(request, is_opening, task));
        }
    }
}

/// Spawns the level once it is made.
pub(super) fn start_level(
    mut commands: Commands,
    mut loading: ResMut<Loading>,
    (screen, mut next): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    mut announcements: MessageWriter<Announcement>,
    mut redraw: ResMut<Redraw>,
) {
    match loading.worker.poll(&mut redraw) {
        Some(Ok(Loaded::ToInspect(inspection))) => {
            loading.inspection = Some(inspection);
            NextState::set_if_neq(&mut next, Screen::Open);
            redraw.note_input();
        }
        Some(Ok(Loaded::Playable { attempt, notices })) => {
            loading.inspection = None;
            announcements.write_batch(notices.into_iter().map(Announcement::Storage));
            debug!("level started par={} moves={}", attempt.puzzle().par(), attempt.moves().len());
            commands.queue(spawn_level(*attempt, Role::Played));
            next.set(Screen::Playing);
            redraw.note_input();
        }
        Some(Err(error)) if **screen == Screen::Open => loading.error = Some(error.into()),
        Some(Err(error)) => drop(announcements.write(Announcement::CannotLoad(error.into()))),
        None => {}
    }
}
