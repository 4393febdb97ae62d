//! Reading and writing levels, one file for each format.

pub mod art;
mod bits;
mod error;
mod file;
mod input;
mod lines;
mod list;
mod moving_ai;
mod output;
mod picture;
mod png_read;
mod png_write;
mod posts;
mod rows;
mod svg;
pub mod text;

pub use error::{Expected, Flaw, Problem, ReadError, Spot};
pub use file::write_file;
pub use input::{Input, InputError, MAX_BYTES, ReadOptions, read};
pub use output::{Format, Sheet};
