//! The hint: a breadth-first search (BFS) from the player's tile, drawn as overlay sprites.
//!
//! [`bfs::search_from_player`] finds the shortest way out and keeps it true as the player moves, and
//! [`overlay::draw_route`] puts a sprite on each of its tiles in view.

pub mod bfs;
pub mod overlay;
mod wave;

use bevy::prelude::*;

use super::worker::Worker;
use crate::{
    attempt::{Change, HintRoute, Reach},
    maze::{Cancelled, Task},
};

/// How long the wave spreads and the golden thread runs out.
const OPENING_SECONDS: f32 = 0.9;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((bfs::plugin, overlay::plugin, wave::plugin));
}

/// On the player.
#[derive(Component, Default)]
pub struct Hint {
    reach: Option<Reach>,
    route: Option<HintRoute>,
    /// Whether the route must be found anew, from where the ball is now.
    is_stale: bool,
    /// A search too long for a frame, and what the ball has done since it began.
    worker: Worker<Result<Option<HintRoute>, Cancelled>>,
    missed: Vec<Change>,
    /// Seconds since the route was first drawn. Absent until it has been.
    age: Option<f32>,
}

impl Hint {
    /// Answers a press of Hint or Nudge, and says whether help was turned on.
    pub fn toggle(&mut self, reach: Reach) -> bool {
        let turns_on = match (self.reach, reach) {
            (None, _) | (Some(Reach::Nudge), Reach::Hint) => true,
            (Some(Reach::Hint), Reach::Nudge) => return false,
            _ => false,
        };
        self.turn_off();
        (self.reach, self.is_stale) = (turns_on.then_some(reach), turns_on);
        turns_on
    }

    pub fn turn_off(&mut self) {
        self.worker.cancel();
        *self = Self { worker: std::mem::take(&mut self.worker), ..default() };
    }

    pub fn reach(&self) -> Option<Reach> {
        self.reach
    }

    pub fn route(&self) -> Option<&HintRoute> {
        self.route.as_ref()
    }

    /// The search under way, once it has taken long enough to notice.
    pub fn progress(&self) -> Option<&Task> {
        self.worker.progress(0.15)
    }

    /// How far the route has come into view, from 0 to 1.
    fn opened(&self) -> f32 {
        (self.age.unwrap_or(0.0) / OPENING_SECONDS).min(1.0)
    }
}
