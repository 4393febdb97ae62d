//! The command line, one file for each command.

mod failure;
mod generate;
mod level_arg;
mod levels;
mod manual;
#[cfg(feature = "gui")]
pub mod no_console;
mod play;
mod progress;
mod recipe_args;
mod solve;

use std::{process::ExitCode, str::FromStr};

use clap::{
    Parser, Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
};
use failure::Failure;
use strum::VariantArray;

/// A maze game that always knows the shortest way out.
///
/// With no command, opens the game.
#[derive(Parser)]
#[command(name = "clew", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Open the game straight into a level
    Play(level_arg::LevelArg),
    /// Write a level as text, a code or a picture
    Generate(generate::Args),
    /// Print a shortest route through a level
    Solve(solve::Args),
    /// List the levels of the road, with their codes
    Levels(levels::Args),
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
    /// Write the man pages into a folder
    #[command(hide = true)]
    Manual { folder: std::path::PathBuf },
}

fn by_name<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + FromStr<Err = strum::ParseError> + Into<&'static str> + Copy + Send + Sync,
{
    PossibleValuesParser::new(T::VARIANTS.iter().map(|&variant| variant.into())).try_map(|name| name.parse())
}

fn run(cli: Cli) -> Result<(), Failure> {
    match cli.command {
        None => play::run(None),
        Some(Command::Play(args)) => play::run(Some(args)),
        Some(Command::Generate(args)) => generate::run(&args),
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Levels(args)) => levels::run(&args),
        Some(Command::Completions { shell }) => manual::completions(shell),
        Some(Command::Manual { folder }) => manual::pages(&folder),
    }
}

pub fn main() -> ExitCode {
    let result = Cli::try_parse().map_err(Failure::from).and_then(run);
    #[cfg(feature = "gui")]
    if let Err(Failure::Graphics(cause)) = &result {
        crate::game::window::alert::show_if_unread(cause, "");
    }
    result.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
