//! The picture of a ball. The rules run at once, and here the picture catches up.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::Ball;
use crate::{
    attempt::Change,
    game::{camera::view::View, phase::Phase, saving::preferences::Preferences, window::redraw::Redraw},
    maze::{Board, Direction, Pos},
    rules::{self, Event, Level, Move, Outcome},
};

/// However many moves are waiting, the picture is about this many seconds behind.
pub const LAG_SECONDS: f32 = 0.14;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, roll_balls.in_set(Phase::Roll));
}

/// Something that the picture has just shown. The thread, the fog, the Minotaur, effects and sound follow these.
#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    /// The ball is somewhere else altogether, having come by these footsteps.
    Placed(Vec<Pos>),
    Stepped(Pos),
    Jumped(Pos),
    Bumped,
    Waited,
    PickedUp(Pos),
    Flipped(Pos),
    MinotaurStepped(Pos),
    Arrived(rules::State),
    Ended(Outcome),
}

impl Cue {
    /// The tiles that it puts the ball on, in order.
    pub fn tiles_reached(&self) -> &[Pos] {
        match self {
            Self::Placed(footsteps) => footsteps,
            Self::Stepped(pos) | Self::Jumped(pos) => std::slice::from_ref(pos),
            _ => &[],
        }
    }
}

#[derive(Component, Default)]
pub struct Motion {
    /// Where the ball is drawn, in tiles.
    pub point: Vec2,
    /// The state as far as the picture has shown it.
    pub shown: rules::State,
    /// How far the ball has turned, in radians.
    pub(super) spin: f32,
    /// The wall last run into, and how fresh that is, from 1 down to 0.
    pub(super) bump: Option<(Direction, f32)>,
    waiting: VecDeque<Cue>,
    cues: Vec<Cue>,
}

impl Motion {
    /// What the picture has shown in this frame.
    pub fn cues(&self) -> &[Cue] {
        &self.cues
    }

    /// Whether the picture has caught up.
    pub fn is_at_rest(&self) -> bool {
        self.waiting.is_empty()
    }

    fn queue(&mut self, change: &Change, level: &Level) {
        match change {
            Change::Moved { made, events, state } => {
                self.waiting.extend((*made == Move::Wait).then_some(Cue::Waited));
                self.waiting.extend(events.iter().map(|&event| match event {
                    Event::Entered(pos) => Cue::Stepped(pos),
                    Event::Jumped(pos) => Cue::Jumped(pos),
                    Event::PickedUp(pos) => Cue::PickedUp(pos),
                    Event::Flipped(pos) => Cue::Flipped(pos),
                    Event::MinotaurStepped(pos) => Cue::MinotaurStepped(pos),
                }));
                self.waiting.push_back(Cue::Arrived(*state));
                let outcome = Outcome::of(level, *state);
                self.waiting.extend((outcome != Outcome::Playing).then_some(Cue::Ended(outcome)));
            }
            Change::Refused(made) => {
                self.bump = made.direction().map(|way| (way, 1.0));
                self.cues.extend(self.bump.map(|_| Cue::Bumped));
            }
            Change::WalkedBack { tiles, state } => {
                self.waiting.extend(tiles.iter().copied().map(Cue::Stepped).chain([Cue::Arrived(*state)]));
            }
            Change::Placed { footsteps, state } => {
                self.waiting = [Cue::Placed(footsteps.clone()), Cue::Arrived(*state)].into();
            }
        }
    }

    /// Shows what is waiting, as far as the ball gets by rolling `reach` tiles.
    fn roll(&mut self, board: Board, mut reach: f32) {
        while let Some(cue) = self.waiting.pop_front() {
            match cue {
                // Undoing a jump goes straight back through the portal.
                Cue::Stepped(pos) if pos != self.shown.at && !board.touch(self.shown.at, pos) => {
                    self.waiting.push_front(Cue::Jumped(pos))
                }
                Cue::Stepped(pos) => {
                    let gap = View::centre_of(board, pos) - self.point;
                    let travel = gap.clamp_length_max(reach);
                    let share = (reach / gap.length()).min(1.0).into();
                    self.point =
                        View::vec_of(board.between(View::plane_of(self.point), board.centre(pos), share));
                    self.spin -= 1.5 * (travel.x + travel.y);
                    reach = (reach - travel.length()).max(0.0);
                    if (gap - travel).length() <= 0.5 && self.shown.at != pos {
                        self.shown.at = pos;
                        self.cues.push(cue.clone());
                    }
                    if travel != gap {
                        return self.waiting.push_front(cue);
                    }
                }
                _ => {
                    match cue {
                        Cue::Jumped(pos) => self.shown.at = pos,
                        Cue::Arrived(state) => self.shown = state,
                        _ => {}
                    }
                    self.point = View::centre_of(board, self.shown.at);
                    self.cues.push(cue);
                }
            }
        }
    }
}

/// Rolls each ball's picture after the moves that its attempt has made.
pub fn roll_balls(
    mut balls: Query<(&Ball, &mut Motion)>,
    preferences: Res<Preferences>,
    mut redraw: ResMut<Redraw>,
) {
    for (ball, mut motion) in &mut balls {
        motion.cues.clear();
        ball.changes().iter().for_each(|change| motion.queue(change, ball.level()));
        if motion.waiting.is_empty() && motion.bump.is_none() {
            continue;
        }
        redraw.animate();
        motion.bump = motion
            .bump
            .map(|(way, fresh)| (way, fresh - redraw.step / 0.22))
            .filter(|&(_, fresh)| fresh > 0.0);
        let backlog = motion.waiting.iter().filter(|cue| matches!(cue, Cue::Stepped(_))).count() as f32;
        let speed = (preferences.walking_speed as f32).max(backlog / LAG_SECONDS);
        motion.roll(ball.level().board(), redraw.step * speed);
    }
}
