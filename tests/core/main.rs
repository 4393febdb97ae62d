//! Tests of the layers that need no engine, and of the commands that need no window.

mod attempt;
mod carving;
mod codes;
mod command_line;
mod drawn;
mod generation;
mod golden;
mod layers;
mod level_ids;
mod parsers;
mod pictures;
mod progress;
mod rules;
mod search;
mod settings;
mod steering;
mod storage;
mod text_formats;
mod words;
mod writing;
