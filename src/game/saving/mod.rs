//! The player's data: preferences and records in memory, and the thread that keeps them on disk.

mod autosave;
pub mod export;
pub mod preferences;
pub mod quit;
pub mod records;
pub mod writer;

use bevy::prelude::*;

use super::phase::Phase;
use crate::profile::{Folder, Loaded, Store};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((autosave::plugin, records::plugin, export::plugin, quit::plugin));
    let systems = (autosave::save_acts, preferences::change, export::export, quit::quit, writer::report);
    app.add_systems(Update, systems.chain().in_set(Phase::Save));
}

/// Reads the data in `folder`, and gives it to the app.
pub fn open(app: &mut App, folder: Folder) {
    let (store, Loaded { progress, settings, unfinished, notices }) = Store::open(&folder);
    app.insert_resource(writer::Writer::start(folder, store, notices));
    app.insert_resource(preferences::Preferences(settings));
    app.insert_resource(records::Records::new(progress, unfinished));
}
