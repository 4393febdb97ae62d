//! Overlay sprites for the hint and, in the review, for the best route.

use std::{collections::HashSet, ops::Range};

use bevy::prelude::*;

use super::Hint;
use crate::{
    attempt::{HintRoute, Puzzle, TileLine},
    formats::art::Figure,
    game::{
        art::{
            palette::{Palette, Rgb},
            piece::Art,
            pool::Pool,
            stamp::{Layer, Stamp},
            stroke,
        },
        camera::view::View,
        menu::screen::Screen,
        phase::Phase,
        player::{Ball, Followed, review::Review},
        saving::preferences::Preferences,
    },
    maze::Region,
};

/// On a knot the route crosses itself at once, so only this many tiles of it are shown.
const BRIGHT_ON_A_KNOT: usize = 9;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_route.in_set(Phase::DrawHint));
}

#[derive(Component, Clone, Copy, Default, PartialEq)]
pub struct HintSprite;

type Routes = (&'static Ball, Ref<'static, Hint>, Option<Ref<'static, Review>>);

/// Draws the route that BFS found as overlay sprites.
pub fn draw_route(
    mut pool: Pool<HintSprite>,
    ball: Single<Routes, With<Followed>>,
    screen: Res<State<Screen>>,
    preferences: Res<Preferences>,
) {
    let (ball, hint, review) = ball.into_inner();
    if !(pool.is_stale()
        || hint.is_changed()
        || review.as_ref().is_some_and(Ref::is_changed)
        || screen.is_changed())
    {
        return;
    }
    let (region, palette, puzzle) = (pool.region(), *pool.palette, &*pool.current().puzzle);
    let opened = if preferences.reduced_motion { 1.0 } else { hint.opened() };
    let stamps = match (hint.route(), review.as_ref().and_then(|review| review.best_route())) {
        (Some(route), _) => hint_stamps(puzzle, route, region, opened, &palette),
        (_, Some(best)) if **screen == Screen::Results && ball.moves().len() > puzzle.par() => {
            lanes(best, region, 0..best.tiles().len(), palette.gold)
        }
        _ => Vec::new(),
    };
    pool.show(0.5, stamps);
}

/// The leg ahead is a bright thread with arrows, and the rest a trail of small arrows that pales leg by leg.
fn hint_stamps(
    puzzle: &Puzzle,
    route: &HintRoute,
    region: Region,
    opened: f32,
    palette: &Palette,
) -> Vec<Stamp> {
    let (line, ahead, board) = (route.line(), route.ahead(), puzzle.level.board());
    // The first tiles show at once, and the thread gathers speed.
    let end = if opened < 1.0 {
        ahead.end.min(ahead.start + (5.0 * 120f32.powf(opened)) as usize)
    } else {
        ahead.end
    };
    let bright = if puzzle.is_knot() { ahead.start + BRIGHT_ON_A_KNOT } else { end };
    let leg = ahead.start..route.leg().end.min(end).min(bright);
    let shown = if puzzle.is_knot() { leg.end } else { end };
    let next = leg.end..shown.min(leg.end + leg.len().max(BRIGHT_ON_A_KNOT));
    let mut stamps = lanes(line, region, next.end..shown, palette.floor.toward(palette.gold, 0.45));
    let nearer = lanes(line, region, next, palette.floor.toward(palette.gold, 0.85));
    stamps.extend(nearer.into_iter().map(|mut arrow| {
        arrow.transform.translation.z += 0.5;
        arrow
    }));
    let figure = |index: usize, figure, layer| {
        Stamp::on(board, line.tiles()[index], Art::Figure(figure), layer, palette.gold)
    };
    for index in line.within(region, leg.clone()) {
        stroke::thread(
            &puzzle.level,
            line.tiles()[index],
            line.links(index, &leg),
            Layer::Route,
            palette.gold,
            &mut stamps,
        );
        let ways = (index > leg.start && index + 1 < leg.end)
            .then(|| line.heading(index - 1).zip(line.heading(index)))
            .flatten();
        // Counting from the end keeps the arrows still as the route shrinks or is found anew.
        let has_arrow = !puzzle.is_knot() && (ahead.end - index) % 4 == 2;
        if let Some((before, after)) =
            ways.filter(|(before, after)| has_arrow && before.alignment(*after) > 0.8)
        {
            stamps.push(figure(index, Figure::Arrow, Layer::Arrow).pointing(View::vec_of(before + after)));
        }
    }
    let is_in_view = |&index: &usize| index < end && region.contains(board.spot(line.tiles()[index]));
    if let Some(way) = (puzzle.is_knot() && leg.len() > 1).then(|| line.heading(leg.end - 2)).flatten() {
        let head = |layer| figure(leg.end - 1, Figure::Arrow, layer).pointing(View::vec_of(way));
        stamps.extend([
            Stamp { colour: palette.button.into(), ..head(Layer::Emblem).scaled(1.35) },
            head(Layer::Ghost),
        ]);
    } else if leg == route.leg() && leg != ahead && is_in_view(&(leg.end - 1)) {
        stamps.push(figure(leg.end - 1, Figure::Ring, Layer::Route));
    }
    for index in route.waits().filter(is_in_view).filter(|&index| index < shown) {
        let disc = Stamp {
            colour: palette.button.into(),
            ..figure(index, Figure::Dot, Layer::Minotaur).scaled(1.5)
        };
        let badge = [
            disc,
            figure(index, Figure::Ring, Layer::Effect).scaled(1.2),
            figure(index, Figure::Wait, Layer::Effect),
        ];
        let opacity = if leg.contains(&index) { 1.0 } else { 0.55 };
        stamps.extend(badge.map(|part| part.scaled(0.45).shifted(Vec2::new(0.6, -0.6)).faded(opacity)));
    }
    stamps
}

/// Small arrows that keep to the right, so that a route which doubles back has two lanes.
fn lanes(line: &TileLine, region: Region, part: Range<usize>, colour: Rgb) -> Vec<Stamp> {
    let mut drawn = HashSet::new();
    let arrow = |index: usize| {
        let (pos, way) = (line.tiles()[index], line.heading(index).map(View::vec_of));
        let mark = |figure| Stamp::on(line.board(), pos, Art::Figure(figure), Layer::FaintRoute, colour);
        let lane = |way: Vec2| {
            mark(Figure::Arrow)
                .scaled(0.45)
                .pointing(way)
                .shifted(way / 2.0 + way.perp().normalize_or_zero() * 0.27)
        };
        drawn
            .insert((pos, line.tiles().get(index + 1)))
            .then(|| way.map_or(mark(Figure::Dot).scaled(0.25), lane))
    };
    line.within(region, part).filter_map(arrow).collect()
}
