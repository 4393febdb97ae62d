//! The game, as Bevy plugins by feature. Three of them are its core:
//!
//! - [`level`] carves a maze by depth-first search (DFS) and shows it as tile entities.
//! - [`player`] is the entity that the keyboard steers through it.
//! - [`hint`] runs a breadth-first search (BFS) from the player's tile and draws overlay sprites.
//!
//! [`phase::Phase`] lists the work of a frame in order, from a key press to the screen.

pub mod art;
pub mod audio;
pub mod camera;
pub mod hint;
pub mod input;
pub mod level;
pub mod menu;
pub mod minotaur;
pub mod phase;
pub mod player;
pub mod saving;
pub mod window;
pub mod worker;

use bevy::prelude::*;

/// Needs the engine, and the player's data from [`saving::open`].
pub fn plugin(app: &mut App) {
    app.add_plugins((level::plugin, player::plugin, hint::plugin));
    app.add_plugins((phase::plugin, input::plugin, menu::plugin, minotaur::plugin, camera::plugin));
    app.add_plugins((art::plugin, audio::plugin, saving::plugin, window::plugin));
}
