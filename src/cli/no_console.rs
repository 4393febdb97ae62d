//! The start of the Windows program that has no console, where only a dialog can say what went wrong.

use std::{env, path::Path, process::ExitCode};

use clap::Parser;

use super::{Cli, Command, Failure};
use crate::{game::window::alert, ui::language, words::say};

pub fn main() -> ExitCode {
    language::of_system().speak();
    let mut arguments: Vec<_> = env::args_os().collect();
    // Explorer passes the whole path of a file that is dropped on the icon, or opened with it.
    if matches!(&arguments[..], [_, file] if Path::new(file).is_absolute()) {
        arguments.insert(1, "play".into());
    }
    let result = match Cli::try_parse_from(arguments) {
        Ok(cli @ Cli { command: None | Some(Command::Play(_)) }) => super::run(cli),
        parsed if alert::has_reader() => parsed.map_err(Failure::from).and_then(super::run),
        _ => Err(Failure::Usage(say!("stop-no-console"))),
    };
    if let Err(failure) = &result {
        alert::show_if_unread(&failure.to_string(), "");
    }
    result.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
