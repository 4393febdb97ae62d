//! Everything that Clew says, from the Fluent files in `assets/words`. The window and the command line
//! share it, so that each error is worded once.

mod assumed;
mod errors;
mod language;
mod names;
pub mod print;
mod results;

pub use assumed::assumed;
pub use language::{Language, messages};
pub use names::{Said, keyed};
pub use results::{award, clock, shareable};

/// The message with this id and these values. Both are checked when compiling.
macro_rules! say {
    ($($message:tt)*) => {
        i18n_embed_fl::fl!($crate::words::messages(), $($message)*)
    };
}
pub(crate) use say;
