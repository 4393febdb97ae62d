//! The real plugins in a headless app, and the screens by themselves.

mod gamepad;
mod headless;
mod hints;
mod input;
mod knots_and_shapes;
mod languages;
mod look_and_sound;
mod menus;
mod playing;
mod pointing;
mod saving;
mod screens;
mod soak;
mod window;
