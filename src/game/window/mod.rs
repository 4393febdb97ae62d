//! The desktop window: opening it, sleeping and waking, crashes, and frame figures.

pub mod crash;
pub mod desktop;
pub mod frames;
pub mod monitor;
pub mod redraw;
mod sleep;

use bevy::prelude::*;

/// The parts that need no real window. [`desktop::plugin`] has the rest.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((redraw::plugin, frames::plugin, crash::plugin, monitor::plugin));
}
