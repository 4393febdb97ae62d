//! How a command ends early: a plain message and an exit status.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use crate::{formats::InputError, levels::BuildError, maze::Cancelled, rules::LevelError};

/// The status that shells give to a command stopped by Ctrl+C.
pub const INTERRUPTED: u8 = 130;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0}")]
    NoRoute(&'static str),
    #[error("{0}")]
    Usage(String),
    #[cfg(feature = "gui")]
    #[error("{0}")]
    Graphics(String),
    #[error(transparent)]
    Arguments(#[from] clap::Error),
    #[error(transparent)]
    Input(#[from] InputError),
    #[error(transparent)]
    Build(#[from] BuildError),
    #[error(transparent)]
    Level(#[from] LevelError),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    #[error("cannot write {target}: {cause}")]
    Write { target: String, cause: io::Error },
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let (status, message) = match &self {
            Self::Arguments(help) if !help.use_stderr() => {
                let _ = help.print();
                return ExitCode::SUCCESS;
            }
            Self::Arguments(error) => (2, brief(error)),
            Self::Cancelled(_) => return ExitCode::from(INTERRUPTED),
            Self::NoRoute(_) => (1, self.to_string()),
            _ => (2, self.to_string()),
        };
        note(format_args!("clew: {message}"));
        ExitCode::from(status)
    }
}

/// clap's message on one line, and its tip or a pointer to the help on another.
fn brief(error: &clap::Error) -> String {
    let text = error.to_string();
    let mut paragraphs =
        text.split("\n\n").map(|paragraph| paragraph.split_whitespace().collect::<Vec<_>>().join(" "));
    let cause = paragraphs.next().unwrap_or_default();
    let advice = paragraphs
        .find(|paragraph| paragraph.starts_with("tip:"))
        .unwrap_or("Add --help to see the options.".into());
    format!("{}\n{advice}", cause.trim_start_matches("error: "))
}

/// Writes a line to standard error, which may be closed.
pub fn note(line: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// Writes to standard output. A reader that has seen enough is no error.
pub fn to_stdout(fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    /// Remembers a closed pipe, however the writers above it wrap the error.
    struct Pipe(io::StdoutLock<'static>, bool);

    impl Write for Pipe {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0.write(bytes).inspect_err(|error| self.1 |= error.kind() == io::ErrorKind::BrokenPipe)
        }

        fn flush(&mut self) -> io::Result<()> {
            self.0.flush().inspect_err(|error| self.1 |= error.kind() == io::ErrorKind::BrokenPipe)
        }
    }

    let mut pipe = Pipe(io::stdout().lock(), false);
    match fill(&mut pipe).and_then(|()| pipe.flush()) {
        Err(cause) if !pipe.1 => Err(Failure::Write { target: "the level".into(), cause }),
        _ => Ok(()),
    }
}
