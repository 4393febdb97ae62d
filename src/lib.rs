//! Clew, a maze game that always knows the shortest way out.
//!
//! Each layer uses only those declared before it.

pub mod maze;

pub mod rules;

pub mod levels;

pub mod formats;

pub mod attempt;

pub mod profile;

pub mod words;

#[cfg(feature = "gui")]
pub mod game;

#[cfg(feature = "gui")]
pub mod ui;

pub mod cli;
