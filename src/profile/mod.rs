//! Progress, unfinished levels and settings, and their safe storage.

mod bindings;
mod folder;
mod journal;
mod ledger;
mod progress;
mod settings;
mod settings_file;
mod store;

pub use bindings::{Action, Bindings, Device};
pub use folder::{Disk, Folder, Notice, RealDisk, append_to};
pub use journal::{Journal, Unfinished};
pub use progress::{Finish, Progress, Totals};
pub use settings::{CustomChoices, Settings, Theme};
pub use store::{Loaded, Store};
