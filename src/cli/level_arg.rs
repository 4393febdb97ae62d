//! The LEVEL argument that commands share.

use std::{num::NonZeroU32, path::PathBuf};

use super::{Failure, failure::note, progress::with_progress};
use crate::{
    formats::{Assumption, Input, Legend, ReadOptions},
    maze::Pos,
    words,
};

#[derive(clap::Args)]
pub struct LevelArg {
    /// A level code, a file, or - for standard input
    level: PathBuf,
    #[command(flatten)]
    reading: ReadArgs,
}

#[derive(clap::Args)]
pub struct ReadArgs {
    /// In a picture that is read, the side of one tile in pixels
    #[arg(long, value_name = "N")]
    tile_pixels: Option<NonZeroU32>,
    /// In a text that is read, the characters that are wall; in a picture, dark or light
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    wall: Option<String>,
    /// In a text that is read, more characters that are floor
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    floor: Option<String>,
    /// In a text that is read, the character that is the start
    #[arg(long, value_name = "CHAR", allow_hyphen_values = true)]
    start: Option<char>,
    /// In a text that is read, the character that is an exit
    #[arg(long, value_name = "CHAR", allow_hyphen_values = true)]
    exit: Option<char>,
    /// Read wall as floor, and floor as wall
    #[arg(long)]
    swap: bool,
}

impl LevelArg {
    /// Where the caller chooses an end itself, the one that was assumed goes unmentioned.
    pub fn open(&self, start: Option<Pos>, exit: Option<Pos>) -> Result<Input, Failure> {
        let input = self.reading.read(&self.level)?;
        let still_holds = |assumption: &&Assumption| match assumption.ends() {
            [false, false] => true,
            [chose_start, chose_exit] => chose_start && start.is_none() || chose_exit && exit.is_none(),
        };
        note_assumed(&input.assumed().iter().filter(still_holds).cloned().collect::<Vec<_>>());
        Ok(input)
    }
}

impl ReadArgs {
    pub fn open(&self, level: &std::path::Path) -> Result<Input, Failure> {
        let input = self.read(level)?;
        note_assumed(input.assumed());
        Ok(input)
    }

    fn read(&self, level: &std::path::Path) -> Result<Input, Failure> {
        let [wall, floor] = [&self.wall, &self.floor].map(|letters| letters.clone().unwrap_or_default());
        let legend = Legend { wall, floor, start: self.start, exit: self.exit };
        let options = ReadOptions { tile_pixels: self.tile_pixels, legend, is_swapped: self.swap };
        Ok(with_progress(|task| Input::open(level, &options, task))?)
    }
}

fn note_assumed(assumed: &[Assumption]) {
    if let Some(line) = words::assumed(assumed) {
        note(format_args!("clew: {line}"));
    }
}
