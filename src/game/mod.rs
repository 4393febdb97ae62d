//! The game, as Bevy plugins by feature.
//!
//! Data flows one way: a press becomes an act, the attempt applies the rules, a [`Changed`] message says
//! what happened, and sprites, sound and autosave follow it.

pub mod audio;
mod autosave;
mod camera;
mod choice;
mod control;
mod crash;
mod desk;
pub mod desktop;
mod draw;
mod export;
mod frames;
mod ghost;
mod hint;
mod input;
mod job;
mod level;
mod notices;
mod pace;
mod palette;
mod player;
mod preview;
mod replay;
mod review;
mod screen;
mod sitting;
mod stage;
mod trail;
mod view;
pub mod yardstick;

pub use autosave::{Preferences, Records};
use bevy::prelude::*;
pub use choice::Choice;
pub use crash::{explain_panics, explanation};
pub use desk::Request;
pub use draw::{At, Chart, HintSprite, TileSprite};
pub use export::Export;
pub use frames::FrameFigures;
pub use ghost::Ghost;
pub use hint::Hint;
pub use input::{InputState, MenuKey, Press, Presses, Rebinding};
pub use level::{Launch, Loading};
pub use notices::Notices;
pub use pace::Pace;
pub use palette::{Palette, Rgb};
pub use player::{Player, Shown};
pub use preview::Preview;
pub use replay::{Replay, Watch};
pub use review::Review;
pub use screen::Screen;
pub use sitting::{Changed, Sitting};
pub use stage::Stage;
pub use trail::{Sight, Trail};
pub use view::{PlayArea, View};

/// The work of a frame, in order. The first three come before the screen changes, and the rest after.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum Phase {
    Gather,
    Choose,
    FeedMenus,

    Load,
    Preview,
    Control,
    Replay,
    Score,
    Save,
    Export,
    Stage,
    Search,
    Review,
    Glide,
    Trail,
    Frame,
    Draw,
    Ghost,
    Sound,
    Announce,
}

/// Needs [`Launch::install`] to have been called.
pub fn plugin(app: &mut App) {
    let (early, late) = <Phase as strum::VariantArray>::VARIANTS.split_at(Phase::Load as usize);
    app.configure_sets(PreUpdate, Phase::Gather.after(bevy::input::InputSystems));
    for pair in early.windows(2) {
        app.configure_sets(PreUpdate, pair[1].after(pair[0]));
    }
    for pair in late.windows(2) {
        app.configure_sets(Update, pair[1].after(pair[0]));
    }
    app.add_plugins((
        screen::plugin,
        pace::plugin,
        notices::plugin,
        input::plugin,
        choice::plugin,
        frames::plugin,
    ));
    app.add_plugins((level::plugin, preview::plugin, sitting::plugin, control::plugin, replay::plugin));
    app.add_plugins((autosave::plugin, export::plugin, stage::plugin, hint::plugin, review::plugin));
    app.add_plugins((
        player::plugin,
        trail::plugin,
        camera::plugin,
        draw::plugin,
        ghost::plugin,
        audio::plugin,
    ));
}
