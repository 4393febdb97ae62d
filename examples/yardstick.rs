//! The frame that the benchmark compares a level's with: the HUD over one window-sized sprite.

use bevy::prelude::*;

use super::{Pace, Palette, draw::DrawLevel};

pub fn plugin(app: &mut App) {
    app.configure_sets(Update, DrawLevel.run_if(|| false))
        .add_systems(PostUpdate, |mut pace: ResMut<Pace>| pace.animate());
    app.add_systems(Startup, |mut commands: Commands| {
        commands.spawn(Sprite::from_color(Palette::default().wall, Vec2::splat(1000.0)));
    });
}
