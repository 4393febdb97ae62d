//! Sprite entities that are reused as the camera moves, so that a frame costs the same in any maze.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Art, Atlas};
use crate::{
    game::{Palette, Rgb, Stage, View},
    maze::{Pos, Region},
};

/// Pools grow and shrink by this many entities.
const BATCH: usize = 64;

/// The tile that a sprite stands on.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct At(pub Pos);

/// From back to front.
#[derive(Clone, Copy)]
pub enum Layer {
    Overview,
    Glow,
    Ice,
    Walked,
    Thread,
    FaintRoute,
    Route,
    Arrow,
    Wall,
    Item,
    Ghost,
    Player,
    Minotaur,
    Effect,
}

/// One sprite to show.
#[derive(Clone, Copy)]
pub struct Stamp {
    pub art: Art,
    pub colour: Color,
    pub transform: Transform,
    pub(super) tile: Pos,
}

impl Stamp {
    pub fn at(point: Vec2, art: Art, layer: Layer, colour: Rgb) -> Self {
        let transform = Transform::from_translation(View::world_of(point, f32::from(layer as u8)));
        Self { art, colour: colour.into(), transform, tile: View::tile_at(point) }
    }

    pub fn on(tile: Pos, art: Art, layer: Layer, colour: Rgb) -> Self {
        Self::at(View::point_of(tile), art, layer, colour)
    }

    pub fn faded(self, alpha: f32) -> Self {
        Self { colour: self.colour.with_alpha(alpha), ..self }
    }

    pub fn scaled(self, scale: f32) -> Self {
        Self { transform: self.transform.with_scale(Vec3::new(scale, scale, 1.0)), ..self }
    }

    /// Turns art that points up to point along `way`, whose y runs down.
    pub fn pointing(self, way: Vec2) -> Self {
        Self {
            transform: self.transform.with_rotation(Quat::from_rotation_z((-way.x).atan2(-way.y))),
            ..self
        }
    }
}

type Slot = (Entity, &'static mut Sprite, &'static mut Transform, &'static mut Visibility, &'static mut At);

/// The entities marked `M`, and what every drawing of the level depends on.
#[derive(SystemParam)]
pub struct Pool<'w, 's, M: Component + Default> {
    commands: Commands<'w, 's>,
    slots: Query<'w, 's, Slot, With<M>>,
    atlas: Res<'w, Atlas>,
    drawn: Local<'s, (Region, usize)>,
    pub view: Res<'w, View>,
    pub stage: Res<'w, Stage>,
    pub palette: Res<'w, Palette>,
}

impl<M: Component + Default> Pool<'_, '_, M> {
    /// The tiles to draw. There are none when the overview has taken over.
    pub fn region(&self) -> Region {
        if self.view.is_detailed { self.view.region } else { Region::default() }
    }

    fn extent(&self) -> (Region, usize) {
        (self.region(), self.view.capacity(self.stage.bounds))
    }

    pub fn is_stale(&self) -> bool {
        *self.drawn != self.extent()
            || self.atlas.is_changed()
            || self.stage.is_changed()
            || self.palette.is_changed()
    }

    /// Shows exactly `stamps`. Entities are kept in hand for `share` of the tiles in view.
    pub fn show(&mut self, share: f32, stamps: Vec<Stamp>) {
        *self.drawn = self.extent();
        let wanted = stamps.len().max((self.drawn.1 as f32 * share) as usize).next_multiple_of(BATCH);
        let mut stamps = stamps.into_iter();
        let mut kept = 0;
        for (entity, mut sprite, mut transform, mut visibility, mut at) in &mut self.slots {
            if kept == wanted {
                self.commands.entity(entity).despawn();
                continue;
            }
            kept += 1;
            let stamp = stamps.next();
            at.0 = stamp.map_or(at.0, |stamp| stamp.tile);
            self.atlas.dress(stamp, &mut sprite, &mut transform, &mut visibility);
        }
        let fresh = (kept..wanted).map(|_| match stamps.next() {
            Some(stamp) => (
                M::default(),
                self.atlas.sprite_of(stamp),
                stamp.transform,
                Visibility::Inherited,
                At(stamp.tile),
            ),
            None => (M::default(), default(), default(), Visibility::Hidden, default()),
        });
        self.commands.spawn_batch(fresh.collect::<Vec<_>>());
    }
}
