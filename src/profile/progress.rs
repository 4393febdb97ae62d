//! Every level finished, and all that follows from that: records, open chapters, streaks and totals.

use std::collections::HashMap;

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};

use super::ledger::Record;
use crate::{
    attempt::{LevelId, Medal, Score},
    levels::{Chapter, JourneyLevel, Source},
    rules::Route,
};

const FINISHES_TO_OPEN_A_CHAPTER: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finish {
    pub level: LevelId,
    pub at: Timestamp,
    /// The local date on which the session began.
    pub played_on: Date,
    pub score: Score,
    pub route: Route,
}

impl Record for Finish {
    const KIND: &str = "progress";
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    finishes: Vec<Finish>,
    by_level: HashMap<LevelId, Vec<usize>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub finishes: usize,
    pub moves: usize,
    pub millis: u64,
    /// Levels by their best medal: bronze, silver, gold.
    pub medals: [usize; 3],
    pub flawless: usize,
}

impl Progress {
    pub fn add(&mut self, finish: Finish) {
        self.by_level.entry(finish.level).or_default().push(self.finishes.len());
        self.finishes.push(finish);
    }

    /// Every finish, oldest first.
    pub fn finishes(&self) -> &[Finish] {
        &self.finishes
    }

    fn of(&self, level: LevelId) -> impl Iterator<Item = &Finish> {
        self.by_level.get(&level).into_iter().flatten().map(|&index| &self.finishes[index])
    }

    pub fn first(&self, level: LevelId) -> Option<&Finish> {
        self.of(level).next()
    }

    pub fn best(&self, level: LevelId) -> Option<&Finish> {
        self.of(level).min_by_key(|finish| finish.score.rank())
    }

    pub fn medal(&self, source: Source) -> Option<Medal> {
        Some(self.best(LevelId::Generated(source))?.score.medal)
    }

    pub fn is_flawless(&self, level: LevelId) -> bool {
        self.first(level).is_some_and(|finish| finish.score.flawless)
    }

    fn is_finished(&self, level: JourneyLevel) -> bool {
        self.by_level.contains_key(&LevelId::Generated(Source::Journey(level)))
    }

    /// How many more finishes the chapter before must have for this one to open.
    pub fn finishes_to_open(&self, chapter: Chapter) -> usize {
        let finished = |previous: Chapter| previous.levels().filter(|&level| self.is_finished(level)).count();
        chapter.previous().map_or(0, |previous| FINISHES_TO_OPEN_A_CHAPTER.saturating_sub(finished(previous)))
    }

    pub fn is_open(&self, level: JourneyLevel) -> bool {
        self.finishes_to_open(level.chapter()) == 0 || self.is_finished(level)
    }

    /// The first level from `level` on that has not been finished.
    pub fn first_unfinished(&self, mut level: JourneyLevel) -> JourneyLevel {
        while self.is_finished(level) && level != level.next() {
            level = level.next();
        }
        level
    }

    /// The level to go on with: the next after the one last finished or, if that is shut, the earliest left.
    pub fn next_in_journey(&self) -> JourneyLevel {
        let last = self.finishes.iter().rev().find_map(|finish| finish.level.journey());
        let next = last.map(|last| self.first_unfinished(last)).filter(|&next| self.is_open(next));
        next.unwrap_or_else(|| self.first_unfinished(JourneyLevel::FIRST))
    }

    /// Whether the Daily was finished on its own day. Catching up later keeps no streak.
    fn kept_daily(&self, date: Date) -> bool {
        self.of(LevelId::Generated(Source::Daily(date))).any(|finish| finish.played_on == date)
    }

    /// The length of the run of kept days that `date` lies in.
    fn streak_through(&self, date: Date) -> usize {
        let run = |next: fn(Date) -> Result<Date, jiff::Error>| {
            std::iter::successors(Some(date), move |&day| next(day).ok())
                .take_while(|&day| self.kept_daily(day))
                .count()
        };
        (run(Date::yesterday) + run(Date::tomorrow)).saturating_sub(1)
    }

    /// The streak that is still alive today. It counts days ahead too, so a clock set back loses nothing.
    pub fn streak(&self, today: Date) -> usize {
        self.streak_through(today)
            .max(today.yesterday().map_or(0, |yesterday| self.streak_through(yesterday)))
    }

    pub fn longest_streak(&self) -> usize {
        let days = self.by_level.keys().filter_map(|level| match level.source() {
            Some(Source::Daily(date)) => Some(date),
            _ => None,
        });
        let starts = days.filter(|day| !day.yesterday().is_ok_and(|before| self.kept_daily(before)));
        starts.map(|day| self.streak_through(day)).max().unwrap_or(0)
    }

    pub fn totals(&self) -> Totals {
        let mut totals = Totals { finishes: self.finishes.len(), ..Totals::default() };
        for finish in &self.finishes {
            totals.moves += finish.score.moves;
            totals.millis += finish.score.millis;
        }
        for best in self.by_level.keys().filter_map(|&level| self.best(level)) {
            totals.medals[best.score.medal as usize] += 1;
            totals.flawless += usize::from(self.is_flawless(best.level));
        }
        totals
    }
}
