//! Runs breadth-first search (BFS) from the player's tile. `HintRoute::search` asks `rules/flood.rs` for it.

use bevy::prelude::*;

use super::Hint;
use crate::{
    attempt::{Change, HintRoute, Reach},
    game::{
        audio::{Sound, synth::Effect},
        phase::Phase,
        player::{Ball, Player, session::LevelFinished},
        window::redraw::Redraw,
    },
    maze::Task,
};

/// A search over at most this many states fits in a frame.
const STATES_IN_A_FRAME: usize = 400_000;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, search_from_player.in_set(Phase::Search));
    app.add_observer(|finished: On<LevelFinished>, mut hints: Query<&mut Hint>| -> Result {
        hints.get_mut(finished.player)?.turn_off();
        Ok(())
    });
}

/// While the hint is on, keeps a shortest route from the ball to an exit. The route shrinks as it is
/// followed. When the ball strays, the level's compass leads back to it or, if it has none, BFS runs again.
pub fn search_from_player(
    mut balls: Query<(&Ball, &mut Hint, Has<Player>)>,
    mut sounds: MessageWriter<Sound>,
    mut redraw: ResMut<Redraw>,
) {
    for (ball, mut hint, is_player) in &mut balls {
        if hint.reach.is_none() {
            continue;
        }
        for change in ball.changes() {
            hint.follow(change);
        }
        if let Some(found) = hint.bypass_change_detection().worker.poll(&mut redraw) {
            hint.route = found.ok().flatten();
            for change in std::mem::take(&mut hint.missed) {
                hint.follow(&change);
            }
        }
        if let Some(reach) = hint.reach.filter(|_| hint.is_stale) {
            let mendable =
                hint.route.take().filter(|_| reach == Reach::Hint).zip(ball.puzzle().compass.as_ref());
            hint.route =
                mendable.and_then(|(route, compass)| route.rerouted(ball.level(), compass, ball.state()));
            if hint.route.is_none() {
                hint.search(ball, reach, &mut redraw);
            }
            hint.is_stale = false;
        }
        let Some(moves) = hint.route().map(|route| route.moves_left().len()) else { continue };
        if hint.age.is_none() && is_player {
            sounds.write(Sound(Effect::Hint));
            debug!("{} shown moves={moves}", if hint.reach == Some(Reach::Hint) { "hint" } else { "nudge" });
        }
        if hint.opened() < 1.0 {
            *hint.age.get_or_insert(0.0) += redraw.step;
            redraw.animate();
        }
    }
}

impl Hint {
    fn search(&mut self, ball: &Ball, reach: Reach, redraw: &mut Redraw) {
        let (puzzle, from) = (ball.puzzle().clone(), ball.state());
        let is_quick = puzzle.level.states() <= STATES_IN_A_FRAME || puzzle.id.journey().is_some();
        let bfs = move |task: &Task| HintRoute::search(&puzzle.level, from, reach, task);
        if is_quick {
            self.route = Task::unwatched(bfs);
        } else {
            self.worker.start(bfs);
            redraw.animate();
        }
    }

    fn follow(&mut self, change: &Change) {
        let is_on_route = match change {
            Change::Refused(_) => return,
            // The search is left to finish: these moves may well turn out to be on its route.
            _ if self.worker.is_busy() => return self.missed.push(change.clone()),
            Change::Moved { made, events, .. } => {
                !self.is_stale && self.route.as_mut().is_some_and(|route| route.follow(*made, events))
            }
            Change::WalkedBack { .. } | Change::Placed { .. } => false,
        };
        let is_spent = self.route().is_some_and(|route| !is_on_route || route.moves_left().is_empty());
        if self.reach == Some(Reach::Nudge) && is_spent && self.age.is_some() {
            self.turn_off();
        } else if self.reach.is_some() && (!is_on_route || self.reach == Some(Reach::Nudge) && is_spent) {
            self.is_stale = true;
        }
    }
}
