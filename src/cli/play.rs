//! `clew` and `clew play`: opens the window.

use super::{Failure, level_arg::LevelArg};

#[cfg(feature = "gui")]
pub fn run(level: Option<LevelArg>) -> Result<(), Failure> {
    use bevy::app::AppExit;

    use crate::{formats::Input, levels::Source, words::say};

    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    crate::game::window::heap::restart_with_fixed_threshold();
    // Bad input is refused before any window opens.
    let first_level = level.map(|level| level.open(None, None)).transpose()?;
    if let Some(Input::Generated(Source::Custom(recipe))) = &first_level {
        recipe.check()?;
    }
    match crate::ui::desktop_app(first_level).run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(Failure::Graphics(say!("stop-driver-failed"))),
    }
}

#[cfg(not(feature = "gui"))]
pub fn run(_: Option<LevelArg>) -> Result<(), Failure> {
    Err(Failure::Usage("this build has no window; build Clew with its default features to play".into()))
}
