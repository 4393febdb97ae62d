//! Steering by the mouse: a click goes along a line or a corridor, and a drag draws the ball by its thread.

use bevy::prelude::*;

use super::{Ball, Player, sight::Sight, steering::Steered};
use crate::{
    attempt::{Act, steer},
    game::{camera::view::View, input::PlayerInput, menu::announcement::Announcement, phase::Phase},
    maze::{Direction, Pos, Region, Tile},
    rules::{Level, Move, Outcome, State, step, tiles_crossed},
};

/// A cosine: the ball takes a passage that points at the pointer within about 50°.
const TOWARD: f32 = 0.65;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, hover.in_set(Phase::Works));
}

/// On the player.
#[derive(Component, Default)]
pub struct Pointing {
    /// The place that a click would aim for.
    pub hovered: Option<Pos>,
    /// Where each move of this drag began. Absent once the ball has slipped out of the hand.
    drawn: Option<Vec<State>>,
}

/// The open place that a point stands for.
fn target(level: &Level, point: Vec2, sight: &Sight) -> Option<Pos> {
    let board = level.board();
    // Walls are slim, so much of a wall's tile looks like the passage beside it.
    let near =
        Region::sized(board.nearest(View::plane_of(point)), 1, 1).grown(i32::from(board.is_square())).tiles();
    let distance = |pos: Pos| View::centre_of(board, pos).distance(point);
    let open = near.filter(|&pos| board.is_place(pos) && !level.grid().is_wall(pos) && sight.has_seen(pos));
    open.min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
}

fn hover(
    player: Single<(&Ball, &Sight, &mut Pointing), With<Player>>,
    input: Res<PlayerInput>,
    view: Res<View>,
) {
    let (ball, sight, mut pointing) = player.into_inner();
    let pixel = input.hovering().filter(|&pixel| view.area.rect.contains(pixel));
    pointing.hovered = pixel.and_then(|pixel| target(ball.level(), view.point_at(pixel), sight));
}

impl Steered<'_, '_> {
    /// Goes to the place at `point`, or returns what to say about it. A click on the ball waits.
    pub(super) fn click(&mut self, point: Vec2, sight: &Sight) -> Option<Announcement> {
        let (level, state) = (self.ball.level(), self.ball.state());
        let target = target(level, point, sight)?;
        let moves = if target == state.at {
            state.minotaur.map(|_| vec![Move::Wait])
        } else {
            steer::go_to(level, state, target)
        };
        moves.map_or((target != state.at).then_some(Announcement::ClickOutOfReach), |moves| {
            self.run(&moves);
            None
        })
    }
}

impl Pointing {
    pub(super) fn grab(&mut self) {
        self.drawn = Some(Vec::new());
    }

    /// Moves the ball toward `point` for as long as a passage leads straight at it.
    pub(super) fn draw(&mut self, player: &mut Steered, point: Vec2) {
        while let Some(drawn) = self.drawn.as_mut().filter(|_| player.ball.outcome() == Outcome::Playing) {
            let (level, from) = (player.ball.level(), player.ball.state());
            let centre = |pos| View::centre_of(level.board(), pos);
            let pull = point - centre(from.at);
            let nearer = Direction::ALL.into_iter().filter_map(|way| {
                let moves = steer::tap(level, from, way);
                let (side, to) = (
                    level.side(from.at, way)?,
                    moves.iter().try_fold(from, |state, &made| Some(step(level, state, made)?.state))?,
                );
                let stride = match level.tile(side.beyond) {
                    Tile::Bridge => centre(to.at) - centre(from.at),
                    _ => View::vec_of(level.board().travel(side)) * moves.len() as f32,
                };
                let fit = stride.normalize_or_zero().dot(pull.normalize_or_zero());
                (fit > TOWARD && pull.dot(stride) > 0.6 * stride.length_squared()).then_some((fit, moves, to))
            });
            let Some((_, moves, to)) = nearer.max_by(|a, b| a.0.total_cmp(&b.0)) else { return };
            // A slide or a jump that ends no nearer would be pulled straight back.
            let has_slipped = centre(to.at).distance(point) >= pull.length()
                || tiles_crossed(level, from, &moves)
                    .iter()
                    .any(|&pos| level.twin(pos).is_some() && pos != from.at);
            if drawn.pop_if(|before| *before == to).is_some() {
                player.act(Act::Undo);
            } else {
                drawn.push(from);
                player.run(&moves);
            }
            if has_slipped {
                self.drawn = None;
            }
        }
    }
}
