//! Sprite entities that are reused as the camera moves, so that a frame costs the same in any maze.

use bevy::{
    ecs::{component::Mutable, system::SystemParam},
    prelude::*,
};

use super::{
    atlas::{Atlas, Dressed},
    palette::Palette,
    stamp::Stamp,
};
use crate::{
    game::{camera::view::View, level::CurrentLevel},
    maze::{Pos, Region},
};

/// Pools grow and shrink by this many entities.
const BATCH: usize = 64;

/// The tile that a sprite stands on.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct At(pub Pos);

/// The component that tells a pool's entities from the rest.
pub trait Mark: Component<Mutability = Mutable> + Copy + Default + PartialEq {}

impl<M: Component<Mutability = Mutable> + Copy + Default + PartialEq> Mark for M {}

/// The level's children that are marked `M`, and what every drawing of the level depends on.
#[derive(SystemParam)]
pub struct Pool<'w, 's, M: Mark> {
    commands: Commands<'w, 's>,
    slots: Query<'w, 's, (Entity, &'static mut M, Dressed)>,
    root: Single<'w, 's, (Entity, &'static CurrentLevel)>,
    atlas: Res<'w, Atlas>,
    drawn: Local<'s, Option<Extent>>,
    pub view: Res<'w, View>,
    pub palette: Res<'w, Palette>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Extent {
    level: Entity,
    region: Region,
    /// How many tiles can be in view.
    capacity: usize,
}

impl<M: Mark> Pool<'_, '_, M> {
    pub fn current(&self) -> &CurrentLevel {
        self.root.1
    }

    /// The tiles to draw. There are none when the overview has taken over.
    pub fn region(&self) -> Region {
        if self.view.is_detailed { self.view.region } else { Region::default() }
    }

    fn extent(&self) -> Extent {
        Extent {
            level: self.root.0,
            region: self.region(),
            capacity: self.view.capacity(self.current().bounds),
        }
    }

    pub fn is_stale(&self) -> bool {
        *self.drawn != Some(self.extent()) || self.atlas.is_changed() || self.palette.is_changed()
    }

    /// Shows exactly `stamps`. Entities are kept in hand for `share` of the tiles in view.
    pub fn show(&mut self, share: f32, stamps: Vec<Stamp>) {
        self.show_marked(share, stamps.into_iter().map(|stamp| (stamp, M::default())).collect());
    }

    /// [`Self::show`], with a mark of its own for each entity.
    pub fn show_marked(&mut self, share: f32, stamps: Vec<(Stamp, M)>) {
        let extent = self.extent();
        *self.drawn = Some(extent);
        let wanted = stamps.len().max((extent.capacity as f32 * share) as usize).next_multiple_of(BATCH);
        let mut stamps = stamps.into_iter();
        let mut kept = 0;
        for (entity, mut mark, mut dressed) in &mut self.slots {
            if kept == wanted {
                self.commands.entity(entity).despawn();
                continue;
            }
            kept += 1;
            let (stamp, own_mark) = stamps.next().unzip();
            mark.set_if_neq(own_mark.unwrap_or_default());
            self.atlas.dress(stamp, &mut dressed);
        }
        let fresh = (kept..wanted).map(|_| match stamps.next() {
            Some((stamp, mark)) => {
                (mark, self.atlas.sprite_of(stamp), stamp.transform, Visibility::Inherited, At(stamp.tile))
            }
            None => (default(), default(), default(), Visibility::Hidden, default()),
        });
        self.commands.spawn_batch(fresh.map(|sprite| (sprite, ChildOf(extent.level))).collect::<Vec<_>>());
    }
}
