//! The program that a double click opens on Windows, where one program cannot both have a console and not.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    clew::cli::no_console::main()
}
