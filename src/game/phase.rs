//! The work of a frame, in order. Within a frame, data flows down this list and never back up it.

use bevy::{input::InputSystems, prelude::*};
use strum::VariantArray;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, VariantArray)]
pub enum Phase {
    /// The level's clock counts the time since the last frame.
    Clock,
    /// What was chosen in a menu in the last frame takes effect.
    Menu,
    /// Keys, buttons and clicks become messages, for the level or for the menus.
    Input,
    FeedMenus,

    // The screen changes here.
    /// Presses become moves in the player's attempt, by the rules in `rules::step`.
    Steer,
    Replay,
    Score,
    Save,
    /// A level is asked for, generated and spawned.
    Level,
    Carve,
    /// The hint follows the moves, and searches again if they have strayed.
    Search,
    Review,
    Ghost,
    /// Each ball's picture catches up with its attempt, and gives cues as it goes.
    Roll,
    /// The thread, the fog and the Minotaur follow those cues.
    Follow,
    Stalk,
    /// So do doors and shutters.
    Works,
    Camera,
    Art,
    DrawStage,
    DrawTiles,
    DrawThread,
    DrawHint,
    DrawBalls,
    DrawMinotaur,
    DrawGuides,
    DrawEffects,
    DrawOverview,
    Sound,
    /// The interface takes what it needs, and is drawn after this.
    Interface,
}

pub(super) fn plugin(app: &mut App) {
    let (early, late) = Phase::VARIANTS.split_at(Phase::Steer as usize);
    app.configure_sets(PreUpdate, early[0].after(InputSystems));
    for pair in early.windows(2) {
        app.configure_sets(PreUpdate, pair[1].after(pair[0]));
    }
    for pair in late.windows(2) {
        app.configure_sets(Update, pair[1].after(pair[0]));
    }
}
