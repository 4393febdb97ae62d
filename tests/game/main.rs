//! The real plugins in a headless app, and the screens by themselves.

mod gamepad;
mod headless;
mod hints;
mod input;
mod look_and_sound;
mod menus;
mod playing;
mod saving;
mod screens;
mod soak;
mod window;
