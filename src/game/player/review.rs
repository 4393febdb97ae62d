//! Works out, after a finish, where the moves over par went.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Pace, Phase, Sitting, job::Job};
use crate::{
    attempt::{Track, WrongTurn, wrong_turns},
    maze::{Cancelled, Task},
    rules::tiles_crossed,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Review>().add_systems(Update, review.in_set(Phase::Review));
}

#[derive(Resource, Default)]
pub struct Review {
    job: Option<Job<Result<Findings, Cancelled>>>,
    findings: Option<Findings>,
}

struct Findings {
    best: Arc<Track>,
    wrong_turns: Vec<WrongTurn>,
}

impl Review {
    pub fn progress(&self) -> Option<&Task> {
        self.job.as_ref().map(Job::task)
    }

    pub fn best_route(&self) -> Option<&Arc<Track>> {
        self.findings.as_ref().map(|findings| &findings.best)
    }

    /// Costliest first.
    pub fn wrong_turns(&self) -> &[WrongTurn] {
        self.findings.as_ref().map_or(&[], |findings| &findings.wrong_turns)
    }
}

fn review(sitting: Option<Res<Sitting>>, mut review: ResMut<Review>, mut pace: ResMut<Pace>) {
    let has_begun = review.job.is_some() || review.findings.is_some();
    match sitting.as_ref().and_then(|sitting| Some((sitting.attempt.puzzle(), sitting.finish.as_ref()?))) {
        None if has_begun => *review = default(),
        Some((puzzle, finish)) if !has_begun => {
            let (puzzle, route) = (puzzle.clone(), finish.route.clone());
            review.job = Some(Job::spawn(move |task| {
                let level = &puzzle.level;
                // A route on par is itself a best one, and is drawn as such.
                let (best, wrong_turns) = if route.len() == puzzle.par() {
                    (&route, Vec::new())
                } else {
                    (&puzzle.best, wrong_turns(level, &route, task)?)
                };
                Ok(Findings {
                    best: Arc::new(Track::new(tiles_crossed(level, level.start(), best))),
                    wrong_turns,
                })
            }));
        }
        _ => {}
    }
    if review.job.is_some() {
        review.findings = Job::poll(&mut review.job, &mut pace).and_then(Result::ok);
        if review.findings.is_some() {
            debug!("review ready wrong_turns={}", review.wrong_turns().len());
        }
    }
}
