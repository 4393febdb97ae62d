//! Keeps glibc from holding on to the pictures that each size of the window leaves behind.
//!
//! Once a large block has been freed, glibc takes all that size from a heap that it can seldom shrink. A fixed
//! threshold stops that, and safe code can fix it only through the environment at the program's start.

use std::{env, os::unix::process::CommandExt, path::Path, process::Command};

const THRESHOLD: &str = "MALLOC_MMAP_THRESHOLD_";
const THRESHOLD_BYTES: usize = 1 << 20;
/// glibc may remove its own variable, and the program must not start over for ever.
const RESTARTED: &str = "CLEW_RESTARTED";

/// Starts the program over in the same process, so call it before any input is read. Returns if it does not.
pub fn restart_with_fixed_threshold() {
    let mut arguments = env::args_os();
    let (Some(name), Ok(program)) = (arguments.next(), env::current_exe()) else { return };
    // Started through a loader, the process is the loader's.
    let is_ours = Path::new(&name).file_name() == program.file_name();
    if is_ours && [THRESHOLD, RESTARTED].iter().all(|variable| env::var_os(variable).is_none()) {
        let mut again = Command::new(program);
        again.arg0(name).args(arguments).env(THRESHOLD, THRESHOLD_BYTES.to_string()).env(RESTARTED, "1");
        let _ = again.exec();
    }
}
