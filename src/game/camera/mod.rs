//! The camera: what it frames, and the way between tiles and pixels.

mod framing;
pub mod view;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<view::PlayArea>().init_resource::<view::View>().add_plugins(framing::plugin);
}
