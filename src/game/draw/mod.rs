//! Sprites for what the camera sees. Nothing here decides a rule.

mod actors;
mod art;
mod atlas;
mod chart;
mod effects;
mod overlay;
mod overview;
mod pool;
mod thread;
mod tiles;

pub use art::Art;
pub use atlas::Atlas;
use bevy::prelude::*;
pub use chart::Chart;
pub use overlay::{HINT_OPENING_SECONDS, HintSprite};
pub use pool::{At, Layer, Stamp};
pub use tiles::TileSprite;

use super::{Phase, Stage};

/// The drawing of the level itself, as against the atlas that it is drawn from.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct DrawLevel;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Atlas>().init_resource::<overview::Overview>().add_systems(Startup, overview::spawn);
    let level = (
        tiles::draw,
        thread::draw,
        overlay::draw,
        actors::draw_player,
        actors::draw_minotaur,
        effects::draw,
        overview::draw,
    );
    let level = level.chain().run_if(resource_exists::<Stage>).in_set(DrawLevel);
    app.add_systems(Update, (atlas::keep_crisp, level).chain().in_set(Phase::Draw));
}
