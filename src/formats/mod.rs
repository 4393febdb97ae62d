//! Reading and writing levels, one file for each format.

pub mod art;
mod bits;
mod error;
mod file;
mod input;
mod json;
mod lines;
mod list;
mod moving_ai;
mod output;
pub mod pdf;
mod picture;
mod png_read;
mod png_write;
mod posts;
mod rows;
mod stencil;
mod svg;
pub mod text;

pub use error::{Contradiction, Expected, Flaw, Problem, ReadError, Spot};
pub use file::write_file;
pub use input::{Input, InputError, MAX_BYTES, Named, ReadOptions, read};
pub use json::written_centre;
pub use output::{Format, Sheet};
pub use stencil::read_stencil;
