//! The desktop window: opening it, sleeping and waking, crashes, and frame figures.

pub mod alert;
pub mod awake;
pub mod backend;
pub mod crash;
pub mod desktop;
pub mod frames;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub mod heap;
pub mod monitor;
pub mod platform;
pub mod presence;
pub mod redraw;
mod sleep;
pub mod stirring;

use bevy::prelude::*;

/// The parts that need no real window. [`desktop::plugin`] has the rest.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<platform::Platform>();
    app.add_plugins((redraw::plugin, frames::plugin, crash::plugin, monitor::plugin));
    app.add_plugins((presence::plugin, stirring::plugin));
}
