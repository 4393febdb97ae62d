//! `clew generate`: writes a level.

use std::{
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use jiff::civil::Date;

use super::{
    Failure, by_name,
    failure::{INTERRUPTED, note, to_stdout},
    level_arg::ReadArgs,
    progress::with_progress,
    recipe_args::RecipeArgs,
};
use crate::{
    formats::{
        Format, Input, Named,
        pdf::{self, Paper},
        write_file,
    },
    levels::{
        JourneyLevel, Occasion, Silhouette, Source, Title,
        booklet::{Kind, MAX_PAGES},
        today,
    },
    maze::{Cancelled, Task},
    rules::{shortest_route, tiles_of_route},
    words::print::{Page, booklet_levels, print},
};

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Args {
    #[command(flatten)]
    recipe: RecipeArgs,
    /// A knot: a small, deep puzzle with the mechanics given, or the Minotaur if none is
    #[arg(long, conflicts_with_all = ["journey", "from"])]
    knot: bool,
    /// That long maze of the Journey instead
    #[arg(long, value_name = "N", group = "instead", conflicts_with = "RecipeArgs")]
    journey: Option<JourneyLevel>,
    /// That day's Daily maze instead or, with --knot, its knot [default: today]
    #[arg(long, value_name = "YYYY-MM-DD", group = "instead", conflicts_with = "RecipeArgs")]
    daily: Option<Option<Date>>,
    /// That level instead: a code, a file to convert, or - for standard input
    #[arg(long, value_name = "LEVEL", group = "instead", conflicts_with = "RecipeArgs")]
    from: Option<PathBuf>,
    #[command(flatten)]
    reading: ReadArgs,
    /// [default: by the extension of the output file, else text]
    #[arg(long, ignore_case = true, value_parser = by_name::<Format>())]
    format: Option<Format>,
    /// In a PDF, a booklet of this many levels that climb in difficulty; 200 at most
    #[arg(long, value_name = "N", conflicts_with = "instead", value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_PAGES)))]
    count: Option<u32>,
    /// The paper of a PDF [default: a4]
    #[arg(long, ignore_case = true, value_parser = by_name::<Paper>())]
    paper: Option<Paper>,
    /// Draw a shortest route too; in a PDF, on pages at the back
    #[arg(long)]
    solution: bool,
    /// Write to this file [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Args {
    fn levels(&self, format: Format) -> Result<Vec<Named>, Failure> {
        let day = self.daily.map(|date| date.unwrap_or_else(today));
        let input = match (self.journey, day, &self.from) {
            (Some(level), ..) => Input::Generated(Source::Journey(level)),
            (_, Some(date), _) if self.knot => Input::Knot(Occasion::Daily(date).knot()),
            (_, Some(date), _) => Input::Generated(Source::Daily(date)),
            (.., Some(level)) => self.reading.open(level)?,
            _ => return self.new_levels(format),
        };
        let named = with_progress(|task| input.build(task))?;
        let title = day.filter(|_| self.knot).map(|date| Title::Knot(Occasion::Daily(date)));
        Ok(vec![Named { title: title.unwrap_or(named.title), ..named }])
    }

    fn new_levels(&self, format: Format) -> Result<Vec<Named>, Failure> {
        let (kind, stencil) = self.recipe.kind(self.knot)?;
        let stencil = stencil.as_ref().map(|stencil| stencil as &dyn Silhouette);
        if let (Kind::Maze(recipe), Format::Pdf) = (kind, format)
            && recipe.form.shape.board().cell_count(recipe.size) > pdf::MAX_CELLS
        {
            return Err(Failure::Usage(format!(
                "a page of a PDF holds at most {} cells; choose svg or png",
                pdf::MAX_CELLS
            )));
        }
        let levels = with_progress(|task| booklet_levels(kind, self.count.unwrap_or(1), stencil, task))?;
        if let Some(Named { built, .. }) =
            levels.last().filter(|last| stencil.is_some() && last.built.pieces_left_out > 0)
        {
            note(format_args!(
                "clew: the outline falls into {} pieces, and the maze fills the largest",
                built.pieces_left_out + 1
            ));
        }
        Ok(levels)
    }

    fn format(&self) -> Result<Format, Failure> {
        let extension =
            self.output.as_ref().and_then(|path| Some(path.extension()?.to_str()?.to_ascii_lowercase()));
        let format = match (self.format, extension.as_deref()) {
            (Some(format), _) => format,
            (_, Some(other @ ("jpg" | "jpeg" | "gif" | "bmp" | "webp"))) => {
                return Err(Failure::Usage(format!(
                    "Clew does not write .{other} files; use .png, .svg, .pdf or .txt"
                )));
            }
            // For a shape, text is JSON.
            (_, Some("json")) => Format::Text,
            (_, extension) => extension.and_then(|name| name.parse().ok()).unwrap_or(Format::Text),
        };
        if format != Format::Pdf && (self.count.is_some() || self.paper.is_some()) {
            return Err(Failure::Usage("--count and --paper are for a PDF; add -o FILE.pdf".into()));
        }
        Ok(format)
    }
}

fn page<'a>(named: &'a Named, with_route: bool, task: &Task) -> Result<Page<'a>, Failure> {
    let (level, mut route) = (&named.built.level, Vec::new());
    if with_route {
        let best = shortest_route(level, level.start(), task)?
            .ok_or(Failure::NoRoute("the level has no route to draw"))?;
        route = tiles_of_route(level, level.start(), &best);
    }
    Ok(Page { level, title: &named.title, source: named.source.as_ref(), route })
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let format = args.format()?;
    let file = args.output.as_deref().filter(|&path| path != "-");
    if matches!(format, Format::Png | Format::SheetPng | Format::Pdf)
        && file.is_none()
        && io::stdout().is_terminal()
    {
        let extension = format.extension();
        return Err(Failure::Usage(format!(
            "a {} cannot be shown in a terminal; add -o FILE.{extension}",
            extension.to_uppercase()
        )));
    }
    let levels = args.levels(format)?;
    let pages: Vec<Page> = with_progress(|task| {
        levels.iter().map(|named| page(named, args.solution, task)).collect::<Result<_, _>>()
    })?;
    let write =
        |out: &mut dyn Write, task: &Task| print(&pages, format, args.paper.unwrap_or_default(), out, task);
    match file {
        Some(path) => with_progress(|task| write_interruptibly(path, task, |out| write(out, task)))?,
        // A bar would be drawn in among the level's lines.
        None if io::stdout().is_terminal() => to_stdout(|out| write(out, &Task::default()))?,
        None => with_progress(|task| to_stdout(|out| write(out, task)))?,
    }
    let is_random =
        args.recipe.seed.is_none() && args.journey.is_none() && args.daily.is_none() && args.from.is_none();
    if let [Named { source: Some(source), .. }] = &levels[..]
        && is_random
    {
        // A script gets the code alone.
        note(format_args!("{}{source}", if io::stderr().is_terminal() { "Level code: " } else { "" }));
    }
    Ok(())
}

/// Writes a file so that Ctrl+C unwinds the write, which removes its temporary file.
fn write_interruptibly(
    path: &Path,
    task: &Task,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Failure> {
    let watched = task.clone();
    // This fails where a signal is ignored, as under nohup, and it should then stay so.
    let _ = ctrlc::try_set_handler(move || {
        watched.cancel();
        // A write that waits on a pipe never looks at its task.
        std::thread::sleep(Duration::from_secs(2));
        std::process::exit(INTERRUPTED.into());
    });
    match write_file(path, fill) {
        Err(_) if task.report(0).is_err() => Err(Cancelled.into()),
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::Write { target: format!("{path:?}"), cause })
        }
        _ => Ok(()),
    }
}
