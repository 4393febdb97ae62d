//! Records, the way along the road, streaks and the line to share.

use clew::{
    attempt::{Help, LevelId, Medal, Score},
    levels::{JourneyLevel, Occasion, RoadLevel, Source},
    profile::{Finish, Progress},
    words::shareable,
};
use jiff::civil::{Date, date};

use crate::drawn::{journey, route};

pub fn finish(source: Source, moves: usize, played_on: Date) -> Finish {
    let (medal, help) = (Medal::for_moves(moves, 8), Help::default());
    let score = Score {
        moves,
        par: 8,
        millis: 83_000,
        medal,
        flawless: false,
        help,
        earlier_help: help,
        in_cells: false,
    };
    Finish {
        level: LevelId::Coded(source),
        at: jiff::Timestamp::UNIX_EPOCH,
        played_on,
        score,
        route: route(&"R".repeat(moves)),
        occasion: None,
        pace: Default::default(),
    }
}

fn progress(finishes: impl IntoIterator<Item = Finish>) -> Progress {
    let mut progress = Progress::default();
    finishes.into_iter().for_each(|finish| progress.add(finish));
    progress
}

fn after_levels(numbers: &[u32]) -> Progress {
    progress(numbers.iter().map(|&number| finish(journey(number), 8, Date::ZERO)))
}

fn after_days(days: &[Date]) -> Progress {
    progress(days.iter().map(|&day| finish(Source::Daily(day), 8, day)))
}

#[test]
fn play_goes_to_the_first_level_that_is_not_finished() {
    let next = |numbers| after_levels(numbers).first_unfinished(JourneyLevel::new(1).unwrap()).number();
    assert_eq!(
        [next(&[]), next(&[1]), next(&[4]), next(&[1, 2, 4]), next(&[1, 2, 3, 4, 1])],
        [1, 2, 1, 3, 5]
    );
    let road: Vec<_> = RoadLevel::all().collect();
    let next = |done: &[RoadLevel]| {
        progress(done.iter().map(|level| finish(level.source().clone(), 8, Date::ZERO))).next_on_road()
    };
    assert_eq!([next(&[]), next(&[road[0], road[2]]), next(&road)], [Some(road[0]), Some(road[1]), None]);
}

#[test]
fn either_daily_keeps_the_streak_and_knots_without_end_count_on() {
    let knot = |occasion, played_on| Finish { occasion: Some(occasion), ..finish(journey(1), 8, played_on) };
    let [first, second, third] = [1, 2, 3].map(|day| date(2027, 5, day));
    let progress = progress([
        knot(Occasion::Daily(first), first),
        finish(Source::Daily(second), 8, second),
        knot(Occasion::Daily(third), third),
        knot(Occasion::Daily(date(2027, 4, 30)), third),
        knot(Occasion::Endless(1), third),
        knot(Occasion::Endless(3), third),
    ]);
    assert_eq!((progress.streak(third), progress.longest_streak()), (3, 3));
    assert_eq!(progress.next_endless(), Occasion::Endless(2));
}

#[test]
fn a_worse_finish_never_replaces_the_best() {
    let progress = progress([12, 8, 10].map(|moves| finish(journey(2), moves, Date::ZERO)));
    assert_eq!(progress.best(&LevelId::Coded(journey(2))).unwrap().score.moves, 8);
    assert_eq!((progress.totals().medals, progress.totals().moves), ([0, 0, 1], 30));
}

#[test]
fn a_streak_crosses_a_years_end_and_a_leap_day() {
    let new_year = after_days(&[date(2026, 12, 30), date(2026, 12, 31), date(2027, 1, 1)]);
    assert_eq!([1, 2, 3].map(|day| new_year.streak(date(2027, 1, day))), [3, 3, 0]);
    assert_eq!(new_year.longest_streak(), 3);
    let skipping = |year| after_days(&[date(year, 2, 28), date(year, 3, 1)]).streak(date(year, 3, 1));
    assert_eq!([skipping(2027), skipping(2028)], [2, 1]);
    assert_eq!(
        after_days(&[date(2028, 2, 28), date(2028, 2, 29), date(2028, 3, 1)]).streak(date(2028, 3, 1)),
        3
    );
}

#[test]
fn a_clock_set_back_loses_no_streak_and_catching_up_makes_none() {
    let mut progress = after_days(&[date(2027, 5, 2), date(2027, 5, 3), date(2027, 5, 4)]);
    assert_eq!(progress.streak(date(2027, 5, 2)), 3);
    progress.add(finish(Source::Daily(date(2027, 5, 1)), 8, date(2027, 5, 4)));
    assert_eq!((progress.streak(date(2027, 5, 4)), progress.longest_streak()), (3, 3));
}

#[test]
fn the_shared_line_has_the_code_and_any_help_before_a_restart_but_not_par() {
    let daily = Source::Daily(date(2027, 1, 2));
    let mut finish = finish(daily.clone(), 10, Date::ZERO);
    finish.score.earlier_help.hints = 1;
    assert_eq!(
        shareable(&finish),
        format!("Clew Daily maze 2027-01-02 · Bronze · +2 over par · 1:23 · 1 hint · {daily}")
    );
    assert_eq!(
        clew::formats::Input::paste(&shareable(&finish), &Default::default(), &Default::default()).unwrap(),
        clew::formats::Input::Generated(daily)
    );
}

#[test]
fn a_shared_time_past_an_hour_reads_as_the_clock_does() {
    let mut finish = finish(journey(1), 8, Date::ZERO);
    finish.score.millis = 3_723_000;
    assert!(shareable(&finish).contains(" · on par · 1:02:03 · "));
}
