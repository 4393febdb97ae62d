//! Temporary.
#[path = "core/found_pictures.rs"]
mod found_pictures;
#[path = "core/found_text.rs"]
mod found_text;
#[path = "core/trials.rs"]
mod trials;
