//! Whether anyone can see the window. Out of sight, the game is quiet and draws little.

use bevy::{prelude::*, window::WindowOccluded};

use super::{platform::Platform, redraw::Redraw};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Presence>().add_systems(PostUpdate, watch);
}

#[derive(Resource, Default)]
pub struct Presence {
    /// Set by the real window, as no message tells of it.
    pub is_minimised: bool,
    is_covered: bool,
    may_be_minimised: bool,
}

impl Presence {
    pub fn is_hidden(&self) -> bool {
        self.is_minimised || self.is_covered
    }

    pub fn wants_music(&self) -> bool {
        !self.is_hidden() && !self.may_be_minimised
    }
}

pub fn watch(
    mut occlusions: MessageReader<WindowOccluded>,
    (window, platform): (Single<&Window>, Res<Platform>),
    mut presence: ResMut<Presence>,
    mut redraw: ResMut<Redraw>,
) {
    presence.is_covered = occlusions.read().last().map_or(presence.is_covered, |change| change.occluded);
    // Wayland tells a minimised window only that it has lost the focus.
    presence.may_be_minimised = *platform == Platform::Wayland && !window.focused;
    redraw.is_unseen = presence.is_hidden();
}
