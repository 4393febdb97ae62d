//! The real plugins in a headless app, and the screens by themselves.

mod gamepad;
mod headless;
mod hints;
mod look_and_sound;
mod menus;
mod playing;
mod screens;
mod soak;
