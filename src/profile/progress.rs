//! Every level finished, and all that follows from that: records, the way along the road, streaks and totals.

use std::collections::HashMap;

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};

use super::ledger::Record;
use crate::{
    attempt::{LevelId, Medal, Score},
    levels::{JourneyLevel, Occasion, RoadLevel, Source, Title},
    rules::Route,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finish {
    pub level: LevelId,
    pub at: Timestamp,
    /// The local date on which the session began.
    pub played_on: Date,
    pub score: Score,
    pub route: Route,
    /// When its moves were made, as `Attempt::pace` gives it. Empty if that is not known.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pace: Vec<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub occasion: Option<Occasion>,
}

impl Finish {
    /// How many of its moves had been made after this many milliseconds.
    pub fn moves_by(&self, millis: u64) -> usize {
        let (done, of) = match self.pace.len() {
            0 => (millis.min(self.score.millis), self.score.millis.max(1)),
            samples => (self.pace.partition_point(|&time| u64::from(time) <= millis) as u64, samples as u64),
        };
        (self.route.len() as u64 * done / of) as usize
    }

    pub fn title(&self) -> Title {
        self.occasion
            .map(Title::Knot)
            .or_else(|| Some(self.level.source()?.title()))
            .unwrap_or(Title::Drawn(None))
    }
}

impl Record for Finish {
    const KIND: &str = "progress";
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    finishes: Vec<Finish>,
    by_level: HashMap<LevelId, Vec<usize>>,
    best: HashMap<LevelId, usize>,
    by_occasion: HashMap<Occasion, Vec<usize>>,
    /// These are kept up as finishes are added, so that no screen has to go through them all.
    totals: Totals,
    longest_streak: usize,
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
        let was_kept = self.kept_daily(finish.played_on);
        if let Some(occasion) = finish.occasion {
            self.by_occasion.entry(occasion).or_default().push(self.finishes.len());
        }
        self.by_level.entry(finish.level.clone()).or_default().push(self.finishes.len());
        self.count(&finish);
        let day = finish.played_on;
        self.finishes.push(finish);
        if self.kept_daily(day) && !was_kept {
            self.longest_streak = self.longest_streak.max(self.streak_through(day));
        }
    }

    fn count(&mut self, finish: &Finish) {
        let (score, best) = (finish.score, self.best(&finish.level).map(|best| best.score));
        self.totals.finishes += 1;
        self.totals.moves += score.counted()[0];
        self.totals.millis = self.totals.millis.saturating_add(score.millis);
        self.totals.flawless += usize::from(best.is_none() && score.flawless);
        if best.is_none_or(|best| score.rank() < best.rank()) {
            best.into_iter().for_each(|beaten| self.totals.medals[beaten.medal as usize] -= 1);
            self.totals.medals[score.medal as usize] += 1;
            self.best.insert(finish.level.clone(), self.finishes.len());
        }
    }

    /// Every finish, oldest first.
    pub fn finishes(&self) -> &[Finish] {
        &self.finishes
    }

    pub fn of<'a>(&'a self, level: &LevelId) -> impl Iterator<Item = &'a Finish> + use<'a> {
        self.by_level.get(level).into_iter().flatten().map(|&index| &self.finishes[index])
    }

    pub fn first(&self, level: &LevelId) -> Option<&Finish> {
        self.of(level).next()
    }

    pub fn best(&self, level: &LevelId) -> Option<&Finish> {
        self.best.get(level).map(|&index| &self.finishes[index])
    }

    pub fn medal(&self, level: &LevelId) -> Option<Medal> {
        Some(self.best(level)?.score.medal)
    }

    pub fn is_flawless(&self, level: &LevelId) -> bool {
        self.first(level).is_some_and(|finish| finish.score.flawless)
    }

    fn is_finished(&self, source: &Source) -> bool {
        self.by_level.contains_key(&LevelId::Coded(source.clone()))
    }

    /// The finishes of the knot that was tied for an occasion, oldest first.
    pub fn of_occasion(&self, occasion: Occasion) -> impl Iterator<Item = &Finish> {
        self.by_occasion.get(&occasion).into_iter().flatten().map(|&index| &self.finishes[index])
    }

    /// The first long maze from `level` on that has not been finished.
    pub fn first_unfinished(&self, mut level: JourneyLevel) -> JourneyLevel {
        while self.is_finished(&Source::Journey(level)) && level != level.next() {
            level = level.next();
        }
        level
    }

    /// The first level of the road that has not been finished.
    pub fn next_on_road(&self) -> Option<RoadLevel> {
        RoadLevel::all().find(|level| !self.is_finished(level.source()))
    }

    /// The first of the knots without end that has not been finished.
    pub fn next_endless(&self) -> Occasion {
        (1..)
            .map(Occasion::Endless)
            .find(|occasion| !self.by_occasion.contains_key(occasion))
            .unwrap_or(Occasion::Endless(1))
    }

    /// Whether a Daily, knot or maze, was finished on its own day. Catching up later keeps no streak.
    pub fn kept_daily(&self, date: Date) -> bool {
        let maze = LevelId::Coded(Source::Daily(date));
        self.of(&maze).chain(self.of_occasion(Occasion::Daily(date))).any(|finish| finish.played_on == date)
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
        self.longest_streak
    }

    pub fn totals(&self) -> Totals {
        self.totals
    }
}
