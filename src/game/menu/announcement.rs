//! Short messages for the player, shown one at a time.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{Pace, Phase};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_systems(Update, expire.in_set(Phase::Announce));
}

#[derive(Resource, Default)]
pub struct Notices {
    waiting: VecDeque<String>,
    shown_since: Option<f64>,
}

impl Notices {
    pub fn tell(&mut self, notice: impl ToString) {
        let notice = notice.to_string();
        if !self.waiting.contains(&notice) {
            self.waiting.push_back(notice);
        }
    }

    /// Answers something that the player has just done, ahead of whatever is waiting.
    pub fn reply(&mut self, notice: impl ToString) {
        let notice = notice.to_string();
        self.waiting.retain(|other| *other != notice);
        self.waiting.push_front(notice);
        self.shown_since = None;
    }

    pub fn current(&self) -> Option<&str> {
        self.waiting.front().map(String::as_str)
    }
}

fn expire(mut notices: ResMut<Notices>, mut pace: ResMut<Pace>) {
    let Some(reading_time) = notices.current().map(|text| 2.0 + text.len() as f32 / 14.0) else { return };
    let left = reading_time - pace.since(*notices.shown_since.get_or_insert(pace.now));
    if left <= 0.0 {
        notices.waiting.pop_front();
        notices.shown_since = None;
    }
    pace.wake_in(left);
}
