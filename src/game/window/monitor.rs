//! Fits the first window to its monitor, and keeps it when the monitor goes away.

use bevy::{
    prelude::*,
    window::{Monitor, OnMonitor, PrimaryMonitor, WindowCreated},
};

/// In logical pixels.
pub const FIRST_SIZE: UVec2 = UVec2::new(1280, 720);
/// The share of a monitor that leaves room for a title bar and a task bar.
const ROOM: f32 = 0.88;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, fit_window.run_if(on_message::<WindowCreated>));
    // The engine despawns a monitor's windows along with it, and the game would end.
    app.add_observer(|linked: On<Insert, OnMonitor>, mut commands: Commands| {
        commands.entity(linked.entity).remove::<OnMonitor>();
    });
}

fn fit_window(mut window: Single<&mut Window>, monitors: Query<(&Monitor, Has<PrimaryMonitor>)>) {
    if let Some((monitor, _)) = monitors.iter().max_by_key(|&(_, is_primary)| is_primary) {
        let screen = monitor.physical_size().as_vec2();
        // A screen of just the unscaled size is filled, as anything less would cramp the interface.
        let room = (screen * ROOM).max(screen.min(FIRST_SIZE.as_vec2()));
        let size = window.physical_size().as_vec2();
        let fitted = (size * (room / size).min_element().min(1.0)).round().as_uvec2();
        window.resolution.set_physical_resolution(fitted.x, fitted.y);
    }
    window.visible = true;
}
