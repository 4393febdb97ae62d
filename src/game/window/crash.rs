//! Turns a panic into one plain message: what to install or, for a fault of ours, the level's code.

use std::{
    io::Write,
    sync::{Arc, Mutex},
};

use bevy::prelude::*;

use crate::{
    attempt::LevelId,
    game::level::{LevelStarted, Role},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CrashReport>().add_observer(note_level);
}

/// Knows the level last played, for the panic hook.
#[derive(Resource, Clone, Default)]
pub struct CrashReport(Arc<Mutex<Option<LevelId>>>);

fn note_level(started: On<LevelStarted>, report: Res<CrashReport>) {
    if let Some(mut noted) = report.0.lock().ok().filter(|_| started.role == Role::Played) {
        *noted = Some(started.puzzle.id.clone());
    }
}

/// The engine panics when the machine lacks something. These are the words it uses, and what to do.
const CAUSES: [(&[&str], &str); 4] = [
    (
        &["libxkbcommon"],
        "the keyboard library is missing; install libxkbcommon-x11-0 (Debian, Ubuntu) or libxkbcommon-x11 (Fedora, Arch)",
    ),
    (
        &["LibraryOpenError", "NoWaylandLib", "Failed to load one of xlib"],
        "a window library is missing; install libx11-xcb1, libxcursor1, libxi6 and libwayland-client0, or your system's equivalents",
    ),
    (
        &["Failed to build event loop"],
        "there is no display to open a window on; run it in a desktop session, or set DISPLAY or WAYLAND_DISPLAY",
    ),
    (
        &["Unable to find a GPU", "Failed to create wgpu surface", "RequestDeviceError"],
        "no usable graphics driver was found; install mesa-vulkan-drivers (Debian, Ubuntu, Fedora), vulkan-swrast (Arch) or your card's driver",
    ),
];

impl CrashReport {
    /// The exit status and the message for a panic.
    pub fn explain(&self, panic: &str) -> (i32, String) {
        if let Some((_, advice)) =
            CAUSES.iter().find(|(signs, _)| signs.iter().any(|sign| panic.contains(sign)))
        {
            return (2, (*advice).into());
        }
        let level =
            self.0.lock().ok().and_then(|level| level.as_ref().map(|level| format!(" in level {level}")));
        let level = level.unwrap_or_default();
        (101, format!("the game crashed{level}. Your progress is saved, and Continue picks it up.\n{panic}"))
    }
}

/// Ends the program on a panic in any thread. Saves are written so that stopping at any moment is safe.
pub fn explain_panics(app: &mut App) {
    let report = app.world_mut().get_resource_or_init::<CrashReport>().clone();
    std::panic::set_hook(Box::new(move |panic| {
        let (status, message) = report.explain(&panic.to_string());
        let _ = writeln!(std::io::stderr(), "clew: {message}");
        std::process::exit(status);
    }));
}
