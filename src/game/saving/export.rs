//! Saves the present level as a file for printing or sharing.

use std::{
    io,
    path::{Path, PathBuf},
};

use bevy::prelude::*;

use super::writer::Writer;
use crate::{
    attempt::Puzzle,
    formats::{Format, Sheet, write_file},
    game::{
        level::CurrentLevel,
        menu::{announcement::Announcement, command::MenuCommand},
        window::redraw::Redraw,
        worker::Worker,
    },
    maze::Task,
    rules::tiles_crossed,
    words::{self, Said},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Export>();
}

#[derive(Resource, Default, Deref)]
pub struct Export(Worker<io::Result<PathBuf>>);

pub(super) fn export(
    mut commands: MessageReader<MenuCommand>,
    current: Single<&CurrentLevel>,
    writer: Res<Writer>,
    mut export: ResMut<Export>,
    mut announcements: MessageWriter<Announcement>,
    mut redraw: ResMut<Redraw>,
) {
    for command in commands.read() {
        match *command {
            MenuCommand::Export { format, with_route } => {
                let (puzzle, folder) = (current.puzzle.clone(), writer.folder.exports().to_owned());
                export.0.start(move |task| write(&puzzle, format, with_route, &folder, task));
            }
            MenuCommand::Cancel => export.0.cancel(),
            _ => {}
        }
    }
    if let Some(result) = export.0.poll(&mut redraw) {
        announcements.write(Announcement::Exported(result.map_err(|error| error.kind())));
    }
}

fn write(
    puzzle: &Puzzle,
    format: Format,
    with_route: bool,
    folder: &Path,
    task: &Task,
) -> io::Result<PathBuf> {
    let (level, source) = (&puzzle.level, puzzle.id.source());
    let route = if with_route { tiles_crossed(level, level.start(), &puzzle.best) } else { Vec::new() };
    // The name holds nothing that a player typed, and no earlier file is replaced.
    let stem = format!("clew-{}{}", puzzle.id, if with_route { "-route" } else { "" });
    let name = |copy: u32| if copy == 1 { stem.clone() } else { format!("{stem}-{copy}") };
    let mut paths = (1..).map(|copy| folder.join(name(copy)).with_extension(format.extension()));
    let path = paths.find(|path| path.symlink_metadata().is_err()).unwrap_or_default();
    let (title, caption) = (&puzzle.title.said(), &words::caption(source));
    std::fs::create_dir_all(folder)?;
    write_file(&path, |out| Sheet { level, title, caption, source, route: &route }.write(format, out, task))?;
    Ok(path)
}
