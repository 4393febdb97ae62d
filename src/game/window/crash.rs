//! Turns a panic into one plain message: what to install or, for a fault of ours, the level's code.

use std::{
    io::Write,
    sync::{Arc, Mutex},
};

use bevy::prelude::*;

use super::{alert, platform::Platform};
use crate::{
    attempt::LevelId,
    game::level::{LevelStarted, Role},
    words::say,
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

/// Why the game has stopped.
pub struct Stop {
    pub status: i32,
    pub cause: String,
    /// For a report to the authors, and in no language but the panic's.
    pub details: Option<String>,
}

/// What to do when the machine lacks something, which the engine says by panicking with these words.
fn advice(panic: &str, platform: Platform) -> Option<String> {
    let says = |signs: &[&str]| signs.iter().any(|sign| panic.contains(sign));
    let lacks_driver = says(&[
        "Unable to find a GPU",
        "Failed to create wgpu surface",
        "No supported formats for surface",
        "RequestDeviceError",
    ]);
    Some(match platform {
        Platform::Windows if lacks_driver => say!("stop-no-driver-windows"),
        Platform::Mac if lacks_driver => say!("stop-no-driver-mac"),
        Platform::Windows | Platform::Mac => return None,
        _ if lacks_driver => say!("stop-no-driver-linux"),
        _ if says(&["libxkbcommon"]) => say!("stop-no-keyboard-library"),
        _ if says(&["LibraryOpenError", "NoWaylandLib", "Failed to load one of xlib"]) => {
            say!("stop-no-window-library")
        }
        _ if says(&["Failed to build event loop"]) => say!("stop-no-display"),
        _ => return None,
    })
}

impl CrashReport {
    pub fn explain(&self, panic: &str, platform: Platform) -> Stop {
        if let Some(cause) = advice(panic, platform) {
            return Stop { status: 2, cause, details: None };
        }
        let cause = match self.0.lock().ok().and_then(|level| level.clone()) {
            Some(level) => say!("stop-crash-in-level", level = level.to_string()),
            None => say!("stop-crash"),
        };
        Stop { status: 101, cause, details: Some(panic.into()) }
    }
}

/// Ends the program on a panic in any thread. Saves are written so that stopping at any moment is safe.
pub fn explain_panics(app: &mut App) {
    let (report, first) = (app.world_mut().get_resource_or_init::<CrashReport>().clone(), Mutex::new(()));
    std::panic::set_hook(Box::new(move |panic| {
        // Other threads run on behind the dialog, and one that fails too waits here.
        let _first = first.lock();
        let Stop { status, cause, details } = report.explain(&panic.to_string(), Platform::default());
        let more = details.as_ref().map(|details| format!("\n{details}")).unwrap_or_default();
        let _ = writeln!(std::io::stderr(), "clew: {cause}{more}");
        alert::show_if_unread(&cause, &details.unwrap_or_default());
        std::process::exit(status);
    }));
}
