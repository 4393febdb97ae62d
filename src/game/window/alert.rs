//! Says in a dialog why the game has stopped, when standard error has no reader.

use std::io;

use rfd::{AsyncMessageDialog, MessageLevel};

use crate::words::say;

/// Whether the game was started from a terminal, or by a program that takes what it prints.
#[cfg(unix)]
pub fn has_reader() -> bool {
    use std::{
        io::IsTerminal,
        os::{fd::AsFd, unix::fs::FileTypeExt},
    };

    // A desktop sends standard error to a socket, a file or nowhere.
    let errors = io::stderr().as_fd().try_clone_to_owned().map(std::fs::File::from);
    let is_piped = errors.and_then(|errors| errors.metadata()).is_ok_and(|found| found.file_type().is_fifo());
    is_piped || io::stdin().is_terminal() || io::stdout().is_terminal() || io::stderr().is_terminal()
}

/// Whether the game was started from a terminal, or by a program that takes what it prints.
#[cfg(windows)]
pub fn has_reader() -> bool {
    use std::os::windows::io::{AsHandle, AsRawHandle};

    // The taskbar passes a monitor's handle as standard output, and such a handle cannot be copied.
    [io::stderr().as_handle(), io::stdout().as_handle()]
        .iter()
        .any(|handle| handle.try_clone_to_owned().is_ok_and(|copy| !copy.as_raw_handle().is_null()))
}

/// Returns once the dialog is dismissed. `cause` starts small and has no stop; `details` may be empty.
pub fn show_if_unread(cause: &str, details: &str) {
    if !has_reader() {
        let text = format!("{}\n\n{details}", say!("stop-dialog", cause = cause));
        let dialog = AsyncMessageDialog::new().set_level(MessageLevel::Error).set_title("Clew");
        // The blocking kind would wait for the main thread on macOS, which a crash may have left stuck.
        bevy::tasks::block_on(dialog.set_description(text.trim_end()).show());
    }
}
