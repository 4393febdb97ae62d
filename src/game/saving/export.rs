//! Saves the present level as a file for printing or sharing.

use std::{
    io,
    path::{Path, PathBuf},
};

use bevy::prelude::*;

use super::writer::Writer;
use crate::{
    attempt::Puzzle,
    formats::{Format, pdf::Paper, write_file},
    game::{
        level::CurrentLevel,
        menu::{announcement::Announcement, command::MenuCommand},
        window::redraw::Redraw,
        worker::Worker,
    },
    levels::booklet::Kind,
    maze::Task,
    rules::{shortest_route, tiles_crossed},
    words::print::{Page, booklet_levels, print},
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
            MenuCommand::Export { format, with_route, pages, paper } => {
                let (puzzle, folder) = (current.puzzle.clone(), writer.folder.exports().to_owned());
                export.0.start(move |task| write(&puzzle, (format, paper), with_route, pages, &folder, task));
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
    (format, paper): (Format, Paper),
    with_route: bool,
    count: u32,
    folder: &Path,
    task: &Task,
) -> io::Result<PathBuf> {
    let kind = Kind::like(&puzzle.level, puzzle.id.source()).filter(|_| count > 1);
    let booklet = kind
        .map(|kind| booklet_levels(kind, count, None, task))
        .transpose()
        .map_err(io::Error::other)?
        .unwrap_or_default();
    let mut levels: Vec<_> =
        booklet.iter().map(|named| (&named.built.level, &named.title, named.source.as_ref())).collect();
    if levels.is_empty() {
        levels.push((&puzzle.level, &puzzle.title, puzzle.id.source()));
    }
    let mut pages = Vec::new();
    for (level, title, source) in levels {
        let best = if with_route {
            shortest_route(level, level.start(), task).map_err(io::Error::other)?
        } else {
            None
        };
        let route = best.map(|best| tiles_crossed(level, level.start(), &best)).unwrap_or_default();
        pages.push(Page { level, title, source, route });
    }
    // The name holds nothing that a player typed, and no earlier file is replaced.
    let what = if booklet.is_empty() { puzzle.id.file_name() } else { "booklet".into() };
    let stem = format!("clew-{what}{}", if with_route { "-route" } else { "" });
    let name = |copy: u32| if copy == 1 { stem.clone() } else { format!("{stem}-{copy}") };
    let format =
        if format == Format::Text && !puzzle.level.board().is_square() { Format::Json } else { format };
    let mut paths = (1..).map(|copy| folder.join(name(copy)).with_extension(format.extension()));
    let path = paths.find(|path| path.symlink_metadata().is_err()).unwrap_or_default();
    std::fs::create_dir_all(folder)?;
    write_file(&path, |out| print(&pages, format, paper, out, task))?;
    Ok(path)
}
