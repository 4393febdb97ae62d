//! The road can be travelled, and is as deep and as short as it is meant to be.

use std::collections::HashSet;

use clew::{
    attempt::{Act, Attempt, LevelId, Medal},
    formats::Input,
    levels::{Chapter, RoadLevel, Source, Title},
    maze::Board,
    rules::Level,
    words::{Said, messages},
};
use strum::VariantArray;

use crate::{
    drawn::{best, built, puzzle, twists_of},
    knots::assert_tidy_and_whole,
};

fn level_of(stop: RoadLevel) -> Level {
    built(stop.source().clone())
}

/// The Garden's small boards have a board's code too, but are mazes.
fn knots() -> impl Iterator<Item = RoadLevel> {
    let is_of_mazes = |stop: &RoadLevel| matches!(stop.chapter(), Chapter::Shore | Chapter::Garden);
    RoadLevel::all().filter(move |stop| matches!(stop.source(), Source::Board(_)) && !is_of_mazes(stop))
}

#[test]
fn every_level_is_won_and_recorded_under_the_code_that_the_road_lists() {
    assert!(RoadLevel::all().count() >= 64);
    for stop in RoadLevel::all() {
        let puzzle = puzzle(Input::Generated(stop.source().clone()));
        assert_eq!(
            (&puzzle.id, &puzzle.title),
            (&LevelId::Coded(stop.source().clone()), &Title::Road(stop)),
            "{}",
            stop.key()
        );
        let mut attempt = Attempt::new(puzzle.clone());
        Act::run(&puzzle.best).for_each(|act| drop(attempt.act(act)));
        assert_eq!(attempt.score().map(|score| score.medal), Some(Medal::Gold), "{}", stop.key());
    }
}

#[test]
fn every_level_has_a_name_of_its_own() {
    let mut names = HashSet::new();
    for stop in RoadLevel::all() {
        assert!(messages().has(&format!("level-{}", stop.key())), "{}", stop.key());
        assert!(names.insert(Title::Road(stop).said()), "{}", stop.key());
    }
}

#[test]
fn the_chapters_come_in_order_and_at_their_lengths() {
    assert!(RoadLevel::all().is_sorted_by_key(|stop| stop.chapter() as u8));
    for (chapter, least) in Chapter::VARIANTS.iter().zip([3, 10, 7, 8, 8, 9, 6, 4, 9]) {
        assert!(chapter.levels().count() >= least, "{chapter:?}");
    }
    assert_eq!(RoadLevel::all().position(|stop| level_of(stop).marks().minotaur.is_some()), Some(3));
    let garden: HashSet<_> = Chapter::Garden.levels().map(|stop| level_of(stop).board()).collect();
    assert!(garden.is_superset(&[Board::Rings, Board::Hex, Board::Triangle, Board::Cells].into()));
    assert!(Chapter::Crypt.levels().all(|stop| level_of(stop).marks().fog.is_some()));
}

#[test]
fn its_knots_are_small_tidy_and_deep() {
    let (mut pars, mut twists) = (Vec::new(), Vec::new());
    for stop in knots() {
        let level = level_of(stop);
        let (columns, rows) = Board::Cells.span(level.grid());
        assert!(columns <= 10 && rows <= 8, "{}", stop.key());
        assert_tidy_and_whole(&level);
        pars.push(best(&level).unwrap().len());
        twists.push(twists_of(&level).unwrap() as usize);
    }
    assert!(pars.iter().sum::<usize>() <= 7 * twists.iter().sum::<usize>(), "{pars:?} {twists:?}");
    assert!(2 * pars.iter().filter(|&&par| par <= 30).count() >= pars.len(), "{pars:?}");
    assert!(twists.last() >= Some(&19), "{twists:?}");
}

#[test]
fn a_chapter_of_knots_opens_with_one_twist_and_ends_deeper() {
    for chapter in
        [Chapter::Palace, Chapter::Treasury, Chapter::Mountain, Chapter::Workshop, Chapter::Springs]
    {
        let twists: Vec<_> = chapter.levels().filter_map(|stop| twists_of(&level_of(stop))).collect();
        assert!(twists.first() == Some(&1) && twists.last() > Some(&3), "{chapter:?}: {twists:?}");
    }
}
