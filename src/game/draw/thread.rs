//! The thread behind the player, and the faint mark on ground already walked.

use std::collections::HashSet;

use bevy::prelude::*;

use super::{Art, Layer, Stamp, pool::Pool};
use crate::game::{Screen, Trail};

#[derive(Component, Default)]
pub struct ThreadSprite;

pub(super) fn draw(mut pool: Pool<ThreadSprite>, trail: Res<Trail>, screen: Res<State<Screen>>) {
    if !(pool.is_stale() || trail.is_changed() || screen.is_changed()) {
        return;
    }
    let (region, palette, thread) = (pool.region(), *pool.palette, &trail.thread);
    let whole = 0..thread.tiles().len();
    let mut covered = HashSet::new();
    let pieces = thread
        .within(region, whole.clone())
        .map(|index| (thread.tiles()[index], thread.sides(index, &whole)));
    let mut stamps: Vec<Stamp> = pieces
        .filter(|&(pos, sides)| covered.insert((pos, sides.0)))
        .map(|(pos, sides)| Stamp::on(pos, Art::Thread(sides), Layer::Thread, palette.thread))
        .collect();

    let faint = palette.floor.toward(palette.thread, if **screen == Screen::Results { 1.0 } else { 0.24 });
    let walked = region.tiles().filter_map(|pos| Some((pos, *trail.walked.get(&pos)?)));
    let bare = walked.filter(|&(pos, sides)| !covered.contains(&(pos, sides.0)));
    stamps.extend(bare.map(|(pos, sides)| Stamp::on(pos, Art::Thread(sides), Layer::Walked, faint)));
    pool.show(0.25, stamps);
}
