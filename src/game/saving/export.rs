//! Saves the present level as a file for printing or sharing.

use std::{io, path::PathBuf};

use bevy::prelude::*;

use super::{Changed, Choice, Notices, Pace, Phase, Sitting, autosave::Saver, job::Job};
use crate::{
    attempt::Act,
    formats::{Sheet, write_file},
    maze::Task,
    rules::tiles_crossed,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Export>();
    app.add_systems(Update, (begin.run_if(resource_exists::<Sitting>), report).chain().in_set(Phase::Export));
}

#[derive(Resource, Default)]
pub struct Export(Option<Job<io::Result<PathBuf>>>);

impl Export {
    /// The work under way, and the seconds that it has taken.
    pub fn progress(&self) -> Option<(&Task, f32)> {
        self.0.as_ref().map(|job| (job.task(), job.seconds()))
    }
}

fn begin(
    mut choices: MessageReader<Choice>,
    mut sitting: ResMut<Sitting>,
    mut changes: MessageWriter<Changed>,
    saver: Res<Saver>,
    mut export: ResMut<Export>,
) {
    for choice in choices.read() {
        let &Choice::Export { format, with_route } = choice else {
            export.0.take_if(|_| *choice == Choice::Cancel);
            continue;
        };
        if with_route {
            // Before the finish, the route on paper is a hint like any other.
            sitting.act(Act::Hint, &mut changes);
        }
        let (puzzle, folder) = (sitting.attempt.puzzle().clone(), saver.folder.exports().to_owned());
        export.0 = Some(Job::spawn(move |task| {
            let level = &puzzle.level;
            let route =
                if with_route { tiles_crossed(level, level.start(), &puzzle.best) } else { Vec::new() };
            // The name holds nothing that a player typed, and no earlier file is replaced.
            let stem = format!("clew-{}{}", puzzle.id, if with_route { "-route" } else { "" });
            let name = |copy: u32| if copy == 1 { stem.clone() } else { format!("{stem}-{copy}") };
            let paths = (1..).map(|copy| folder.join(name(copy)).with_extension(format.extension()));
            let path = paths.into_iter().find(|path| path.symlink_metadata().is_err()).unwrap_or_default();
            let sheet = Sheet { level, title: &puzzle.title, source: puzzle.id.source(), route: &route };
            std::fs::create_dir_all(&folder)?;
            write_file(&path, |out| sheet.write(format, out, task)).map(|()| path)
        }));
    }
}

fn report(mut export: ResMut<Export>, mut notices: ResMut<Notices>, mut pace: ResMut<Pace>) {
    match Job::poll(&mut export.0, &mut pace) {
        Some(Ok(path)) => notices.reply(format!("Saved as {}", path.display())),
        Some(Err(error)) => notices.reply(format!("The maze could not be saved: {error}")),
        None => {}
    }
}
