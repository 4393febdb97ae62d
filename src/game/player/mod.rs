//! The player: an entity that owns its attempt, its thread and its sight, and is steered by the keyboard.
//!
//! A key press comes from `input` as a message. [`steering::move_player`] makes it a move in the [`Ball`]'s
//! attempt, [`motion::roll_balls`] rolls the picture after it, and `sprite::draw_balls` shows that.
//!
//! The ghost and a replay are balls too, with attempts of their own.

mod effects;
pub mod ghost;
mod guides;
pub mod motion;
pub mod pointing;
pub mod replay;
pub mod review;
pub mod session;
pub mod sight;
mod sprite;
pub mod steering;
pub mod thread;
pub mod tile_map;

use std::time::Duration;

use bevy::prelude::*;

use super::{art::pool::At, hint::Hint};
use crate::attempt::{Act, Attempt, Change};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((steering::plugin, session::plugin, motion::plugin, sprite::plugin, thread::plugin));
    app.add_plugins((sight::plugin, effects::plugin, ghost::plugin, replay::plugin, review::plugin));
    app.add_plugins((guides::plugin, pointing::plugin));
    app.add_systems(Last, forget_changes);
}

/// The ball that the player steers.
#[derive(Component)]
#[require(Name::new("Player"), steering::Hold, pointing::Pointing)]
pub struct Player;

/// The ball whose side of things is drawn: its thread, its fog, its pickups and its Minotaur. The camera
/// follows it. It is the player, except during a replay and in a level that is only shown.
#[derive(Component)]
#[require(thread::Thread, sight::Sight, Hint)]
pub struct Followed;

/// Something that moves through the level by its rules.
#[derive(Component, Deref)]
#[require(motion::Motion, Sprite, At, Visibility::Hidden)]
pub struct Ball {
    #[deref]
    attempt: Attempt,
    changes: Vec<Change>,
}

pub(super) fn player(attempt: Attempt) -> impl Bundle {
    let (session, sight) = (session::Session::new(&attempt), sight::Sight::in_fog(attempt.level()));
    (Player, session, sight, followed_ball(attempt))
}

pub(super) fn followed_ball(attempt: Attempt) -> impl Bundle {
    (Followed, Ball::new(attempt))
}

impl Ball {
    fn new(attempt: Attempt) -> Self {
        Self { changes: vec![attempt.placement()], attempt }
    }

    /// Applies the rules, and says whether the position changed.
    fn act(&mut self, act: Act) -> bool {
        let change = self.attempt.act(act);
        let has_moved = !matches!(change, None | Some(Change::Refused(_)));
        self.changes.extend(change);
        has_moved
    }

    fn tick(&mut self, time: Duration) {
        self.attempt.tick(time);
    }

    /// Writes the time into the attempt's history, so that it is saved.
    pub fn note_clock(&mut self) {
        self.attempt.note_clock();
    }

    /// What has happened to the position in this frame. The picture and the hint follow it.
    pub fn changes(&self) -> &[Change] {
        &self.changes
    }
}

pub(in crate::game) fn forget_changes(mut balls: Query<&mut Ball>) {
    balls.iter_mut().for_each(|mut ball| ball.changes.clear());
}
