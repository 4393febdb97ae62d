//! What the player has finished, and what they have left unfinished.

use bevy::prelude::*;

use super::{preferences::Preferences, writer::Writer};
use crate::{
    attempt::LevelId,
    game::{
        level::loader::Request,
        player::{Ball, session::LevelFinished},
    },
    levels::Occasion,
    profile::{Progress, Unfinished},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(record_finish).add_observer(note_lessons);
}

#[derive(Resource)]
pub struct Records {
    pub progress: Progress,
    /// The one last played comes first.
    pub unfinished: Vec<Unfinished>,
    /// A level that was opened and not touched. It is forgotten when another is opened.
    pub(super) untouched: Option<LevelId>,
}

impl Records {
    pub fn new(progress: Progress, unfinished: Vec<Unfinished>) -> Self {
        Self { progress, unfinished, untouched: None }
    }

    pub(super) fn begin(&mut self, begun: Unfinished, is_untouched: bool) {
        self.unfinished
            .retain(|other| other.level != begun.level && Some(&other.level) != self.untouched.as_ref());
        self.untouched = is_untouched.then(|| begun.level.clone());
        self.unfinished.insert(0, begun);
    }

    /// Asks for an occasion's knot. One that has been played keeps its board.
    pub fn knot(&self, occasion: Occasion) -> Request {
        let finished = self.progress.of_occasion(occasion).map(|finish| &finish.level);
        let begun =
            self.unfinished.iter().filter(|begun| begun.occasion == Some(occasion)).map(|begun| &begun.level);
        Request::Knot(occasion, finished.chain(begun).next().cloned())
    }
}

fn record_finish(finished: On<LevelFinished>, mut records: ResMut<Records>, writer: Res<Writer>) {
    let finish = finished.finish.clone();
    records.unfinished.retain(|begun| begun.level != finish.level);
    records.progress.add(finish.clone());
    writer.save_now(move |store| store.add_finish(&finish));
}

/// What a finished level held needs no explaining again.
fn note_lessons(
    finished: On<LevelFinished>,
    balls: Query<&Ball>,
    mut preferences: ResMut<Preferences>,
) -> Result {
    let lessons = &balls.get(finished.player)?.puzzle().lessons;
    if lessons.iter().any(|(lesson, _)| !preferences.met.contains(lesson)) {
        preferences.met.extend(lessons.iter().map(|&(lesson, _)| lesson));
    }
    Ok(())
}
