//! Turns a panic into one plain message: what to install or, for a fault of ours, the level's code.

use std::{io::Write, sync::Mutex};

use crate::attempt::LevelId;

static LEVEL: Mutex<Option<LevelId>> = Mutex::new(None);

pub(super) fn note_level(level: LevelId) {
    if let Ok(mut noted) = LEVEL.lock() {
        *noted = Some(level);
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

/// The exit status and the message for a panic.
pub fn explanation(panic: &str) -> (i32, String) {
    if let Some((_, advice)) = CAUSES.iter().find(|(signs, _)| signs.iter().any(|sign| panic.contains(sign)))
    {
        return (2, (*advice).into());
    }
    let level = LEVEL
        .lock()
        .ok()
        .and_then(|level| *level)
        .map(|level| format!(" in level {level}"))
        .unwrap_or_default();
    (101, format!("the game crashed{level}. Your progress is saved, and Continue picks it up.\n{panic}"))
}

/// Ends the program on a panic in any thread. Saves are written so that stopping at any moment is safe.
pub fn explain_panics() {
    std::panic::set_hook(Box::new(|panic| {
        let (status, message) = explanation(&panic.to_string());
        let _ = writeln!(std::io::stderr(), "clew: {message}");
        std::process::exit(status);
    }));
}
