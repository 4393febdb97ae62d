//! Overlay sprites for the hint and, in the review, for the best route.

use std::{collections::HashSet, ops::Range};

use bevy::prelude::*;

use super::{Art, Layer, Stamp, pool::Pool};
use crate::{
    attempt::{Guide, Track},
    formats::art::Figure,
    game::{Hint, Palette, Preferences, Review, Screen, View},
    maze::Region,
};

/// How long the wave spreads and the golden thread runs out.
pub const HINT_OPENING_SECONDS: f32 = 0.9;

#[derive(Component, Default)]
pub struct HintSprite;

pub(super) fn draw(
    mut pool: Pool<HintSprite>,
    hint: Res<Hint>,
    review: Res<Review>,
    screen: Res<State<Screen>>,
    preferences: Res<Preferences>,
) {
    if !(pool.is_stale() || hint.is_changed() || review.is_changed() || screen.is_changed()) {
        return;
    }
    let (region, palette) = (pool.region(), *pool.palette);
    let opened = if preferences.reduced_motion { 1.0 } else { hint.age / HINT_OPENING_SECONDS };
    let stamps = match (hint.guide(), review.best_route()) {
        (Some(guide), _) => hint_stamps(guide, region, opened, &palette),
        (_, Some(best)) if **screen == Screen::Results => {
            beads(best, region, 0..best.tiles().len(), &palette, 1.0)
        }
        _ => Vec::new(),
    };
    pool.show(0.5, stamps);
}

/// The leg ahead is a bright thread with arrows, and the rest a string of faint beads.
fn hint_stamps(guide: &Guide, region: Region, opened: f32, palette: &Palette) -> Vec<Stamp> {
    let (track, ahead) = (guide.track(), guide.ahead());
    // The first tiles show at once, and the thread gathers speed.
    let end = if opened < 1.0 {
        ahead.end.min(ahead.start + (5.0 * 120f32.powf(opened)) as usize)
    } else {
        ahead.end
    };
    let leg = ahead.start..guide.leg().end.min(end);
    let on_leg: HashSet<_> = track.within(region, leg.clone()).map(|index| track.tiles()[index]).collect();
    let mut stamps = beads(track, region, leg.end..end, palette, 0.6);
    stamps.retain(|bead| !on_leg.contains(&bead.tile));
    let figure = |index: usize, figure, layer| {
        Stamp::on(track.tiles()[index], Art::Figure(figure), layer, palette.gold)
    };
    for index in track.within(region, leg.clone()) {
        stamps.push(Stamp::on(
            track.tiles()[index],
            Art::Thread(track.sides(index, &leg)),
            Layer::Route,
            palette.gold,
        ));
        let is_straight =
            index > leg.start && index + 1 < leg.end && track.heading(index - 1) == track.heading(index);
        // Counting from the end keeps the arrows still as the route shrinks or is found anew.
        if let Some(way) = track.heading(index).filter(|_| is_straight && (ahead.end - index) % 4 == 2) {
            stamps.push(
                figure(index, Figure::Arrow, Layer::Arrow).pointing(IVec2::from(way.delta()).as_vec2()),
            );
        }
    }
    let is_in_view = |&index: &usize| index < end && region.contains(track.tiles()[index]);
    stamps.extend(
        [leg.end - 1]
            .into_iter()
            .filter(is_in_view)
            .filter(|_| leg == guide.leg() && leg != ahead)
            .map(|index| figure(index, Figure::Ring, Layer::Route)),
    );
    for index in guide.waits().filter(is_in_view) {
        let mut mark = figure(index, Figure::Wait, Layer::Effect).scaled(0.6);
        mark.transform.translation += View::world_of(Vec2::splat(-0.45), 0.0);
        stamps.push(if leg.contains(&index) { mark } else { mark.faded(0.55) });
    }
    stamps
}

fn beads(track: &Track, region: Region, part: Range<usize>, palette: &Palette, strength: f32) -> Vec<Stamp> {
    let mut drawn = HashSet::new();
    let tiles = track.within(region, part).map(|index| track.tiles()[index]).filter(|&pos| drawn.insert(pos));
    let colour = palette.floor.toward(palette.gold, strength);
    tiles
        .map(|pos| {
            Stamp::on(pos, Art::Figure(Figure::Dot), Layer::FaintRoute, colour).scaled(0.18 + 0.14 * strength)
        })
        .collect()
}
