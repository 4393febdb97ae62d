//! `clew` and `clew play`: assembles the app and opens its window.

use super::{Failure, level_arg::LevelArg};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    level: LevelArg,
    /// Draw one window-sized sprite in place of the level, as the benchmark's yardstick
    #[arg(long, hide = true)]
    yardstick: bool,
}

#[cfg(feature = "gui")]
pub fn run(args: Option<Args>) -> Result<(), Failure> {
    use crate::{game, levels::Source, profile::Folder, ui};

    // Bad input is refused before any window opens.
    let first_level = args.as_ref().map(|args| args.level.open()).transpose()?;
    if let Some(Source::Custom(recipe)) = first_level.as_ref().and_then(|input| input.source()) {
        recipe.check()?;
    }
    game::explain_panics();
    // The level is made while the renderer starts.
    let launch = game::Launch::new(Folder::of_player(), first_level);
    let mut app = bevy::app::App::new();
    app.add_plugins(game::desktop::plugin);
    launch.install(&mut app);
    app.add_plugins((game::plugin, ui::plugin));
    if args.is_some_and(|args| args.yardstick) {
        app.add_plugins(game::yardstick::plugin);
    }
    match app.run() {
        bevy::app::AppExit::Success => Ok(()),
        bevy::app::AppExit::Error(_) => Err(Failure::Usage(
            "the graphics driver failed; your progress is saved, so start Clew again".into(),
        )),
    }
}

#[cfg(not(feature = "gui"))]
pub fn run(_: Option<Args>) -> Result<(), Failure> {
    Err(Failure::Usage("this build has no window; build Clew with its default features to play".into()))
}
