//! The frame that the benchmark compares a level's with: the HUD over one window-sized sprite.
//!
//! Run it as `yardstick play LEVEL`, like the game itself.

use bevy::prelude::*;
use clew::{
    formats::Input,
    game::{art::palette::Palette, phase::Phase, window::redraw::Redraw},
};
use strum::VariantArray;

fn main() -> Result<AppExit> {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    clew::game::window::heap::restart_with_fixed_threshold();
    let level = std::env::args().nth(2).ok_or("usage: yardstick play LEVEL")?;
    let mut app = clew::ui::desktop_app(Some(Input::open(level.as_ref(), &default(), &default())?));
    for &phase in
        Phase::VARIANTS.iter().filter(|phase| (Phase::DrawStage..=Phase::DrawOverview).contains(phase))
    {
        app.configure_sets(Update, phase.run_if(|| false));
    }
    app.add_systems(PostUpdate, |mut redraw: ResMut<Redraw>| redraw.animate());
    app.world_mut().spawn(Sprite::from_color(Palette::default().wall, Vec2::splat(10_000.0)));
    Ok(app.run())
}
