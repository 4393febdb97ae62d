//! Overlay sprites for the hint and, in the review, for the best route.

use std::{collections::HashSet, ops::Range};

use bevy::prelude::*;

use super::Hint;
use crate::{
    attempt::{HintRoute, TileLine},
    formats::art::Figure,
    game::{
        art::{
            palette::Palette,
            piece::Art,
            pool::Pool,
            stamp::{Layer, Stamp},
        },
        camera::view::View,
        menu::screen::Screen,
        phase::Phase,
        player::{Followed, review::Review},
        saving::preferences::Preferences,
    },
    maze::Region,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_route.in_set(Phase::DrawHint));
}

#[derive(Component, Clone, Copy, Default, PartialEq)]
pub struct HintSprite;

type Routes = (Ref<'static, Hint>, Option<Ref<'static, Review>>);

/// Draws the route that BFS found as overlay sprites.
pub fn draw_route(
    mut pool: Pool<HintSprite>,
    ball: Single<Routes, With<Followed>>,
    screen: Res<State<Screen>>,
    preferences: Res<Preferences>,
) {
    let (hint, review) = ball.into_inner();
    if !(pool.is_stale()
        || hint.is_changed()
        || review.as_ref().is_some_and(Ref::is_changed)
        || screen.is_changed())
    {
        return;
    }
    let (region, palette) = (pool.region(), *pool.palette);
    let opened = if preferences.reduced_motion { 1.0 } else { hint.opened() };
    let stamps = match (hint.route(), review.as_ref().and_then(|review| review.best_route())) {
        (Some(route), _) => hint_stamps(route, region, opened, &palette),
        (_, Some(best)) if **screen == Screen::Results => {
            beads(best, region, 0..best.tiles().len(), &palette, 1.0)
        }
        _ => Vec::new(),
    };
    pool.show(0.5, stamps);
}

/// The leg ahead is a bright thread with arrows, and the rest a string of faint beads.
fn hint_stamps(route: &HintRoute, region: Region, opened: f32, palette: &Palette) -> Vec<Stamp> {
    let (line, ahead) = (route.line(), route.ahead());
    // The first tiles show at once, and the thread gathers speed.
    let end = if opened < 1.0 {
        ahead.end.min(ahead.start + (5.0 * 120f32.powf(opened)) as usize)
    } else {
        ahead.end
    };
    let leg = ahead.start..route.leg().end.min(end);
    let on_leg: HashSet<_> = line.within(region, leg.clone()).map(|index| line.tiles()[index]).collect();
    let mut stamps = beads(line, region, leg.end..end, palette, 0.6);
    stamps.retain(|bead| !on_leg.contains(&bead.tile));
    let figure = |index: usize, figure, layer| {
        Stamp::on(line.tiles()[index], Art::Figure(figure), layer, palette.gold)
    };
    for index in line.within(region, leg.clone()) {
        stamps.push(Stamp::on(
            line.tiles()[index],
            Art::Thread(line.sides(index, &leg)),
            Layer::Route,
            palette.gold,
        ));
        let is_straight =
            index > leg.start && index + 1 < leg.end && line.heading(index - 1) == line.heading(index);
        // Counting from the end keeps the arrows still as the route shrinks or is found anew.
        if let Some(way) = line.heading(index).filter(|_| is_straight && (ahead.end - index) % 4 == 2) {
            stamps.push(
                figure(index, Figure::Arrow, Layer::Arrow).pointing(IVec2::from(way.delta()).as_vec2()),
            );
        }
    }
    let is_in_view = |&index: &usize| index < end && region.contains(line.tiles()[index]);
    stamps.extend(
        [leg.end - 1]
            .into_iter()
            .filter(is_in_view)
            .filter(|_| leg == route.leg() && leg != ahead)
            .map(|index| figure(index, Figure::Ring, Layer::Route)),
    );
    for index in route.waits().filter(is_in_view) {
        let mut mark = figure(index, Figure::Wait, Layer::Effect).scaled(0.6);
        mark.transform.translation += View::world_of(Vec2::splat(-0.45), 0.0);
        stamps.push(if leg.contains(&index) { mark } else { mark.faded(0.55) });
    }
    stamps
}

fn beads(
    line: &TileLine,
    region: Region,
    part: Range<usize>,
    palette: &Palette,
    strength: f32,
) -> Vec<Stamp> {
    let mut drawn = HashSet::new();
    let tiles = line.within(region, part).map(|index| line.tiles()[index]).filter(|&pos| drawn.insert(pos));
    let colour = palette.floor.toward(palette.gold, strength);
    tiles
        .map(|pos| {
            Stamp::on(pos, Art::Figure(Figure::Dot), Layer::FaintRoute, colour).scaled(0.18 + 0.14 * strength)
        })
        .collect()
}
