//! `clew generate`: writes a level.

use std::{
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
    str::FromStr,
    time::Duration,
};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use jiff::civil::Date;
use strum::VariantArray;

use super::{
    Failure,
    failure::{INTERRUPTED, note, to_stdout},
    level_arg::PictureArg,
    progress::with_progress,
};
use crate::{
    formats::{Format, Input, Sheet, write_file},
    levels::{JourneyLevel, Mechanics, Recipe, Seed, Source, today},
    maze::{Algorithm, Cancelled, Size, Task},
    rules::{shortest_route, tiles_crossed},
    words::{self, Said},
};

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Args {
    #[command(flatten)]
    recipe: RecipeArgs,
    /// That Journey level instead
    #[arg(long, value_name = "N", group = "instead", conflicts_with = "RecipeArgs")]
    journey: Option<JourneyLevel>,
    /// That day's Daily instead [default: today]
    #[arg(long, value_name = "YYYY-MM-DD", group = "instead", conflicts_with = "RecipeArgs")]
    daily: Option<Option<Date>>,
    /// That level instead: a code, a file to convert, or - for standard input
    #[arg(long, value_name = "LEVEL", group = "instead", conflicts_with = "RecipeArgs")]
    from: Option<PathBuf>,
    #[command(flatten)]
    picture: PictureArg,
    /// [default: by the extension of the output file, else text]
    #[arg(long, ignore_case = true, value_parser = by_name::<Format>())]
    format: Option<Format>,
    /// Draw a shortest route too
    #[arg(long)]
    solution: bool,
    /// Write to this file [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(clap::Args)]
struct RecipeArgs {
    /// Cells across and down, or one number for a square
    #[arg(long, value_name = "WxH", default_value_t)]
    size: Size,
    /// Any text; the same seed and options give the same level [default: random]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    seed: Option<String>,
    /// How the maze is carved
    #[arg(long, value_name = "NAME", default_value_t, ignore_case = true, value_parser = by_name::<Algorithm>())]
    algorithm: Algorithm,
    /// The share of dead ends opened into loops
    #[arg(long, value_name = "PERCENT", default_value_t, value_parser = amount)]
    loops: u8,
    /// Gems to collect before the exit opens, up to 8
    #[arg(long, value_name = "N", default_value_t, value_parser = amount)]
    gems: u8,
    /// Keys, each with its door, up to 3
    #[arg(long, value_name = "N", default_value_t, value_parser = amount)]
    keys: u8,
    /// Pairs of portals, up to 9
    #[arg(long, value_name = "N", default_value_t, value_parser = amount)]
    portals: u8,
    /// One-way gates
    #[arg(long, value_name = "N", default_value_t)]
    gates: u32,
    /// The share of the maze that is ice rooms
    #[arg(long, value_name = "PERCENT", default_value_t, value_parser = amount)]
    ice: u8,
    /// How many tiles the player sees, up to 99; 0 for no fog
    #[arg(long, value_name = "RADIUS", default_value_t, value_parser = amount)]
    fog: u8,
    /// Add the Minotaur
    #[arg(long)]
    minotaur: bool,
}

fn by_name<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + FromStr<Err = strum::ParseError> + Into<&'static str> + Copy + Send + Sync,
{
    PossibleValuesParser::new(T::VARIANTS.iter().map(|&variant| variant.into())).try_map(|name| name.parse())
}

/// Any large number stays large, so that the recipe refuses it with the real limit.
fn amount(text: &str) -> Result<u8, &'static str> {
    let number: u128 = text.trim_end_matches('%').parse().map_err(|_| "give a whole number, 0 or more")?;
    Ok(number.try_into().unwrap_or(u8::MAX))
}

impl Args {
    fn input(&self) -> Result<Input, Failure> {
        let RecipeArgs { size, ref seed, algorithm, loops, gems, keys, portals, gates, ice, fog, minotaur } =
            self.recipe;
        Ok(Input::Generated(match (self.journey, self.daily, &self.from) {
            (Some(level), ..) => Source::Journey(level),
            (_, Some(date), _) => Source::Daily(date.unwrap_or_else(today)),
            (.., Some(level)) => return self.picture.open(level),
            _ => Source::Custom(Recipe {
                size,
                algorithm,
                seed: seed.as_deref().map_or_else(Seed::random, Seed::from_text),
                mechanics: Mechanics { loops, gems, keys, portals, gates, ice, fog, minotaur },
            }),
        }))
    }

    fn format(&self) -> Result<Format, Failure> {
        let extension =
            self.output.as_ref().and_then(|path| Some(path.extension()?.to_str()?.to_ascii_lowercase()));
        match (self.format, extension.as_deref()) {
            (Some(format), _) => Ok(format),
            (_, Some(other @ ("jpg" | "jpeg" | "gif" | "bmp" | "webp" | "pdf"))) => {
                Err(Failure::Usage(format!("Clew does not write .{other} files; use .png, .svg or .txt")))
            }
            (_, extension) => Ok(extension.and_then(|name| name.parse().ok()).unwrap_or(Format::Text)),
        }
    }
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let format = args.format()?;
    let file = args.output.as_deref().filter(|&path| path != "-");
    if format == Format::Png && file.is_none() && io::stdout().is_terminal() {
        return Err(Failure::Usage("a PNG cannot be shown in a terminal; add -o FILE.png".into()));
    }
    let input = args.input()?;
    let (source, title) = (input.source(), input.title().said());
    let (level, route) = with_progress(|task| {
        let level = input.build(task)?.level;
        let route = match args.solution {
            true => shortest_route(&level, level.start(), task)?
                .ok_or(Failure::NoRoute("the level has no route to draw"))?,
            false => return Ok::<_, Failure>((level, Vec::new())),
        };
        let tiles = tiles_crossed(&level, level.start(), &route);
        Ok((level, tiles))
    })?;
    let caption = words::caption(source);
    let sheet = Sheet { level: &level, title: &title, caption: &caption, source, route: &route };
    let write = |out: &mut dyn Write, task: &Task| sheet.write(format, out, task);
    match file {
        Some(path) => with_progress(|task| write_interruptibly(path, task, |out| write(out, task)))?,
        // A bar would be drawn in among the level's lines.
        None if io::stdout().is_terminal() => to_stdout(|out| write(out, &Task::default()))?,
        None => with_progress(|task| to_stdout(|out| write(out, task)))?,
    }
    if let Some(source @ Source::Custom(_)) =
        source.filter(|_| args.recipe.seed.is_none() && args.from.is_none())
    {
        note(source);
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
