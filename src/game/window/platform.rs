//! The kind of desktop that the game is on, for what differs between them.

use bevy::prelude::*;

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    Windows,
    Mac,
    X11,
    Wayland,
}

/// Wayland is told from X11 only once there is a window.
impl Default for Platform {
    fn default() -> Self {
        if cfg!(windows) {
            Self::Windows
        } else if cfg!(target_os = "macos") {
            Self::Mac
        } else {
            Self::X11
        }
    }
}

impl Platform {
    pub fn takes_dropped_files(self) -> bool {
        self != Self::Wayland
    }
}
