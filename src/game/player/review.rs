//! Works out, after a finish, where the moves over par went.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Ball, session::LevelFinished};
use crate::{
    attempt::{TileLine, WrongTurn, wrong_turns},
    game::{phase::Phase, window::redraw::Redraw, worker::Worker},
    maze::{Cancelled, Task},
    rules::tiles_crossed,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin_review).add_systems(Update, take_findings.in_set(Phase::Review));
}

/// On the player, once it has finished.
#[derive(Component, Default)]
pub struct Review {
    worker: Worker<Result<Findings, Cancelled>>,
    findings: Option<Findings>,
}

struct Findings {
    best: Arc<TileLine>,
    wrong_turns: Vec<WrongTurn>,
}

impl Review {
    pub fn progress(&self) -> Option<&Task> {
        self.worker.progress(0.0)
    }

    pub fn best_route(&self) -> Option<&Arc<TileLine>> {
        self.findings.as_ref().map(|findings| &findings.best)
    }

    /// Costliest first.
    pub fn wrong_turns(&self) -> &[WrongTurn] {
        self.findings.as_ref().map_or(&[], |findings| &findings.wrong_turns)
    }
}

fn begin_review(finished: On<LevelFinished>, mut commands: Commands, balls: Query<&Ball>) -> Result {
    let (puzzle, route) = (balls.get(finished.player)?.puzzle().clone(), finished.finish.route.clone());
    let mut review = Review::default();
    review.worker.start(move |task| {
        let level = &puzzle.level;
        // A route on par is itself a best one, and is drawn as such.
        let (best, wrong_turns) = match route.len() == puzzle.par() {
            true => (&route, Vec::new()),
            false => (&puzzle.best, wrong_turns(&puzzle, &route, task)?),
        };
        Ok(Findings {
            best: Arc::new(TileLine::new(level.board(), tiles_crossed(level, level.start(), best))),
            wrong_turns,
        })
    });
    commands.entity(finished.player).insert(review);
    Ok(())
}

fn take_findings(mut review: Single<&mut Review>, mut redraw: ResMut<Redraw>) {
    if let Some(Ok(findings)) = review.bypass_change_detection().worker.poll(&mut redraw) {
        debug!("review ready wrong_turns={}", findings.wrong_turns.len());
        review.findings = Some(findings);
    }
}
