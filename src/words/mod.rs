//! Everything that Clew says, from the Fluent files in `assets/words`. The window and the command line
//! share it, so that each error is worded once.

mod assumed;
mod errors;
mod names;
pub mod print;
mod results;

use std::sync::LazyLock;

pub use assumed::assumed;
use i18n_embed::{
    LanguageLoader,
    fluent::{FluentLanguageLoader, fluent_language_loader},
};
pub use names::{Said, keyed};
pub use results::{clock, shareable};

#[derive(rust_embed::RustEmbed)]
#[folder = "assets/words"]
struct Files;

pub static MESSAGES: LazyLock<FluentLanguageLoader> = LazyLock::new(|| {
    let loader = fluent_language_loader!();
    loader.load_fallback_language(&Files).expect("the English messages are built in");
    // The marks that isolate a value would show as boxes, and be copied along with a code.
    loader.set_use_isolating(false);
    loader
});

/// The message with this id and these values. Both are checked when compiling.
macro_rules! say {
    ($($message:tt)*) => {
        i18n_embed_fl::fl!($crate::words::MESSAGES, $($message)*)
    };
}
pub(crate) use say;
