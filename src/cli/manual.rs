//! `clew completions` and the man pages, both made from the definition of the command line.

use std::path::Path;

use clap::CommandFactory;

use super::{Cli, Failure, failure::to_stdout};

pub fn completions(shell: clap_complete::Shell) -> Result<(), Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "clew", &mut script);
    to_stdout(|out| out.write_all(&script))
}

pub fn pages(folder: &Path) -> Result<(), Failure> {
    clap_mangen::generate_to(Cli::command(), folder)
        .map_err(|cause| Failure::Write { target: folder.display().to_string(), cause })
}
