//! Marks on the floor that help a player to see ahead: which key goes where, where a click would go, and
//! where the Minotaur would step. And the shadows that hold the moving pieces to the ground.

use bevy::prelude::*;

use super::{Ball, Followed, Player, motion::Motion, pointing::Pointing, sight::Sight};
use crate::{
    attempt::steer,
    formats::art::Figure,
    game::{
        art::{
            palette::{Palette, Rgb},
            piece::{Art, Toy},
            pool::Pool,
            stamp::{Layer, Stamp},
        },
        camera::view::View,
        menu::screen::Screen,
        minotaur::Minotaur,
        phase::Phase,
    },
    maze::{Direction, Pos, Tile},
    rules::{self, Event, Level, Move, Outcome, step_watched, tiles_crossed},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_guides.in_set(Phase::DrawGuides));
}

#[derive(Component, Clone, Copy, Default, PartialEq)]
struct GuideSprite;

fn draw_guides(
    mut pool: Pool<GuideSprite>,
    ball: Single<(&Ball, &Motion, &Sight), With<Followed>>,
    pointing: Option<Single<&Pointing, With<Player>>>,
    minotaur: Option<Single<&Minotaur>>,
    screen: Res<State<Screen>>,
) {
    let ((ball, motion, sight), palette, scale) = (*ball, *pool.palette, pool.current().figure_scale());
    let (level, board, state) = (ball.level(), ball.level().board(), motion.shown);
    let shadow = |point| Stamp::at(point, Art::Toy(Toy::Shadow), Layer::Inlay, Rgb::WHITE);
    let mut stamps = vec![shadow(motion.point).scaled(0.9 * scale)];
    let in_sight = minotaur.filter(|minotaur| sight.sees(View::tile_at(minotaur.point)));
    stamps.extend(in_sight.as_ref().map(|minotaur| shadow(minotaur.point).scaled(1.1 * scale)));
    if **screen == Screen::Playing && motion.is_at_rest() && ball.outcome() == Outcome::Playing {
        if in_sight.is_some_and(|minotaur| minotaur.is_still()) {
            let mut at = state.minotaur.unwrap_or_default();
            step_watched(level, state, Move::Wait, |event| {
                if let Event::MinotaurStepped(pos) = event {
                    let stride = [std::mem::replace(&mut at, pos), pos];
                    stamps
                        .extend(hoofprints(level, state, stride, &palette).map(|stamp| stamp.scaled(scale)));
                }
            });
        }
        let ways: Vec<_> =
            Direction::ALL.into_iter().filter_map(|way| Some((way, level.side(state.at, way)?))).collect();
        if !board.is_square() && (ways.len() > 2 || ball.moves().is_empty()) {
            for (way, side) in ways {
                let point = motion.point + View::vec_of(board.travel(side)).normalize_or_zero() * 1.1;
                stamps.push(Stamp::figure(point, Figure::Dot, Layer::Ghost, palette.button).scaled(0.62));
                stamps.push(
                    Stamp::figure(point, Figure::Arrow, Layer::Effect, palette.text)
                        .scaled(0.62)
                        .pointing(View::vec_of(way.into())),
                );
            }
        }
        let hovered = pointing
            .and_then(|pointing| pointing.hovered)
            .and_then(|target| steer::go_to(level, state, target));
        for (from_end, pos) in hovered
            .iter()
            .flat_map(|moves| tiles_crossed(level, state, moves).into_iter().skip(1).rev().enumerate())
        {
            let (figure, size) =
                if from_end == 0 { (Figure::Ring, 0.6 * scale) } else { (Figure::Dot, 0.16) };
            if sight.has_seen(pos) && pool.region().contains(board.spot(pos)) {
                stamps.push(
                    Stamp::on(board, pos, Art::Figure(figure), Layer::Arrow, palette.thread)
                        .scaled(size)
                        .faded(0.7),
                );
            }
        }
    }
    stamps.retain(|_| pool.region().area() > 0);
    pool.show(0.0, stamps);
}

/// A step that the Minotaur would take. The prints point along it and stop short of any piece, and a ring warns the ball.
fn hoofprints(
    level: &Level,
    state: rules::State,
    [from, to]: [Pos; 2],
    palette: &Palette,
) -> impl Iterator<Item = Stamp> + use<> {
    let on = |art, layer, colour| Stamp::on(level.board(), to, art, layer, colour);
    let is_bare = to != state.at
        && (matches!(level.tile(to), Tile::Floor | Tile::Ice) || level.is_taken(to, state.held));
    let way = View::point_of(to) - View::point_of(from);
    let prints = on(Art::Toy(Toy::Hoofprints), Layer::Emblem, palette.text).pointing(way).faded(0.6);
    let warning =
        (to == state.at).then(|| on(Art::Figure(Figure::Ring), Layer::Ghost, palette.alert).scaled(0.9));
    [if is_bare { prints } else { prints.shifted(-0.5 * way).scaled(0.8) }].into_iter().chain(warning)
}
