//! What the player has finished, and what they have left unfinished.

use bevy::prelude::*;

use super::writer::Writer;
use crate::{attempt::LevelId, game::player::session::LevelFinished, profile::Progress};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(record_finish);
}

#[derive(Resource)]
pub struct Records {
    pub progress: Progress,
    /// The one last played comes first.
    pub unfinished: Vec<LevelId>,
    /// A level that was opened and not touched. It is forgotten when another is opened.
    pub(super) untouched: Option<LevelId>,
}

impl Records {
    pub(super) fn new(progress: Progress, unfinished: Vec<LevelId>) -> Self {
        Self { progress, unfinished, untouched: None }
    }

    pub(super) fn begin(&mut self, id: LevelId, is_untouched: bool) {
        self.unfinished.retain(|&other| other != id && Some(other) != self.untouched);
        self.unfinished.insert(0, id);
        self.untouched = is_untouched.then_some(id);
    }
}

fn record_finish(finished: On<LevelFinished>, mut records: ResMut<Records>, writer: Res<Writer>) {
    let finish = finished.finish.clone();
    records.unfinished.retain(|&id| id != finish.level);
    records.progress.add(finish.clone());
    writer.save_now(move |store| store.add_finish(&finish));
}
