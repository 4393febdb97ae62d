//! What every drawing shares: the atlas, the palettes and the pools of sprites. Nothing here decides a rule.

pub mod atlas;
pub mod chart;
pub mod material;
pub mod palette;
pub mod piece;
pub mod pool;
pub mod scene;
pub mod stamp;
pub mod stroke;

use bevy::prelude::*;

use super::phase::Phase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<atlas::Atlas>().init_resource::<palette::Palette>();
    app.add_systems(Update, (palette::choose, atlas::keep_crisp).chain().in_set(Phase::Art));
}
