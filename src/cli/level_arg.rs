//! The LEVEL argument that commands share.

use std::{num::NonZeroU32, path::PathBuf};

use super::{Failure, progress::with_progress};
use crate::formats::{Input, ReadOptions};

#[derive(clap::Args)]
pub struct LevelArg {
    /// A level code, a file, or - for standard input
    level: PathBuf,
    #[command(flatten)]
    picture: PictureArg,
}

#[derive(clap::Args)]
pub struct PictureArg {
    /// In a PNG that is read, the side of one tile in pixels
    #[arg(long, value_name = "N")]
    tile_pixels: Option<NonZeroU32>,
}

impl LevelArg {
    pub fn open(&self) -> Result<Input, Failure> {
        self.picture.open(&self.level)
    }
}

impl PictureArg {
    pub fn open(&self, level: &std::path::Path) -> Result<Input, Failure> {
        Ok(with_progress(|task| Input::open(level, ReadOptions { tile_pixels: self.tile_pixels }, task))?)
    }
}
