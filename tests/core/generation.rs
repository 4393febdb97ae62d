//! Generated levels are fair, hold what was asked for, and use it.

use clew::{
    levels::{BuildError, Difficulty, Mechanics, Purpose, Recipe, Series, Source},
    maze::{Algorithm, Pos, Random, Task, Tile},
    rules::{Distances, Level},
};
use jiff::{ToSpan, civil::date};
use strum::VariantArray;

use crate::drawn::{best, built, cell_tiles, journey, level, recipe, text};

const NONE: Mechanics = Mechanics::NONE;

pub fn count(level: &Level, test: fn(Tile) -> bool) -> usize {
    level.grid().features().filter(|&(_, tile)| test(tile)).count()
}

pub fn assert_fair(level: &Level) {
    let distances = Distances::of(level, &Task::default()).unwrap();
    assert!(distances.from(level.start()).is_some(), "cannot be won:\n{}", text(level));
    assert!(level.marks().minotaur.is_some() || !distances.has_trap(), "has a trap:\n{}", text(level));
    assert!(!level.board().is_square() || level.grid().region().rim().all(|pos| level.grid().is_wall(pos)));
}

/// Checks a Journey or Daily level, and returns its difficulty.
fn assert_well_made(source: Source) -> u32 {
    let level = built(source.clone());
    assert_fair(&level);
    for purpose in Purpose::all_in(&level) {
        assert!(purpose.is_served(&level), "{purpose:?} does nothing in {:?}", source.title());
    }
    assert!(level.marks().fog.is_none() || !level.has_one_way_moves());
    let mut portals = level.grid().features().filter(|(_, tile)| matches!(tile, Tile::Portal(_)));
    assert!(portals.all(|(pos, _)| level.grid().openings(pos).count() == 1));
    let seconds = Difficulty::of(&level, &best(&level).unwrap()).seconds();
    assert!((20..=240).contains(&seconds), "{:?} takes {seconds} s", source.title());
    seconds
}

#[test]
fn journey_levels_are_fair_and_purposeful_and_each_series_climbs() {
    let seconds: Vec<u32> = (1..=200).map(|number| assert_well_made(journey(number))).collect();
    for series in &Series::VARIANTS[..7] {
        let climb = &seconds[*series.numbers().start() as usize - 1..*series.numbers().end() as usize];
        assert!(climb.windows(3).all(|three| three[0] < three[2]), "{series:?}: {climb:?}");
    }
    assert_well_made(journey(u32::MAX));
}

#[test]
fn each_series_has_its_mechanic_and_opens_with_a_small_lesson() {
    for &series in &Series::VARIANTS[..7] {
        for (rung, number) in series.levels().enumerate() {
            let level = built(Source::Journey(number));
            let purposes: Vec<_> = Purpose::all_in(&level).collect();
            match series {
                Series::Thread => assert_eq!(purposes, []),
                Series::Gems => assert_eq!(purposes, [Purpose::Gems]),
                Series::Keys => assert_eq!(purposes, [Purpose::Keys]),
                Series::Minotaur => assert_eq!(purposes, [Purpose::Minotaur]),
                Series::Ice => assert_eq!(purposes, [Purpose::Ice]),
                Series::Portals => assert_eq!(purposes, [Purpose::Portals, Purpose::Gates]),
                _ => assert!(level.marks().fog.is_some()),
            }
            assert_eq!(number.is_lesson(), rung == 0);
            assert!(rung > 0 || level.grid().glyphs().len() <= 21 * 13, "level {number} is no tiny one");
        }
    }
    assert_eq!(
        Series::VARIANTS.iter().map(|series| *series.numbers().start()).collect::<Vec<_>>(),
        [1, 5, 13, 21, 29, 37, 45, 53]
    );
}

#[test]
fn a_mechanic_that_changes_nothing_has_no_purpose() {
    for (purpose, idle, busy) in [
        (Purpose::Gems, "S.*.E", "*.S.E"),
        (Purpose::Gems, "*.*.*.S.E", "*......S.*.....*E"),
        (Purpose::Keys, "a.S.A.E", "a....S.A.E"),
        (Purpose::Portals, "1.S.E.1", "1S......E1"),
        (Purpose::Gates, "S>E/...", "S<E/..."),
    ] {
        assert!(!purpose.is_served(&level(idle)), "{idle}");
        assert!(purpose.is_served(&level(busy)), "{busy}");
    }
    assert!(!Purpose::Ice.is_served(&level("S~~~E")) && !Purpose::Minotaur.is_served(&level("S..E#M")));
}

#[test]
fn dailies_are_well_made_and_rise_from_monday_to_sunday() {
    let days = date(2027, 1, 4).series(1.day()).take(84);
    let seconds: Vec<u32> = days.map(|day| assert_well_made(Source::Daily(day))).collect();
    let by_weekday: Vec<u32> = (0..7).map(|weekday| seconds.iter().skip(weekday).step_by(7).sum()).collect();
    assert!(by_weekday.is_sorted(), "{by_weekday:?}");
    assert!(seconds.chunks(7).all(|week| week[0] < week[3] && week[3] < week[6]));
}

#[test]
fn any_mix_of_mechanics_is_fair_and_complete_or_else_refused() {
    let mut random = Random::new(3);
    let mut made = 0;
    for seed in 0..700 {
        let mut some = |most: usize| if random.chance(45) { 1 + random.below(most) as u8 } else { 0 };
        let (loops, gems, keys, portals, gates, ice) =
            (some(100), some(3), some(3), some(3), some(12).into(), some(100));
        let mechanics =
            Mechanics { loops, gems, keys, portals, gates, ice, fog: some(9), minotaur: some(4) == 1 };
        let algorithm = random.pick(Algorithm::VARIANTS).unwrap();
        let recipe = Recipe {
            algorithm,
            ..recipe(2 + random.below(14) as u32, 1 + random.below(11) as u32, seed, mechanics)
        };
        let level = match recipe.build(&Task::default()) {
            Ok(built) => built.level,
            Err(error) => {
                assert!(matches!(error, BuildError::NoRoom { .. }), "{error}");
                continue;
            }
        };
        made += 1;
        assert_fair(&level);
        assert_eq!((level.gems().len(), level.keys().len()), (gems.into(), keys.into()));
        assert_eq!(count(&level, |tile| matches!(tile, Tile::Door(_))), usize::from(keys));
        assert_eq!(count(&level, |tile| matches!(tile, Tile::Portal(_))), 2 * usize::from(portals));
        assert_eq!(count(&level, |tile| matches!(tile, Tile::Gate(_))), gates as usize);
        assert_eq!(count(&level, |tile| tile == Tile::Ice) > 0, ice > 0);
        assert_eq!(
            (level.marks().minotaur.is_some(), level.marks().fog.unwrap_or(0)),
            (mechanics.minotaur, mechanics.fog)
        );
    }
    assert!(made > 380, "only {made} were made");
}

#[test]
fn large_mazes_of_ice_are_fair_too() {
    assert_fair(&built(Source::Custom(recipe(
        400,
        400,
        1,
        Mechanics { ice: 100, loops: 30, gates: 50, ..NONE },
    ))));
}

#[test]
fn with_no_mechanics_the_ends_are_the_corners() {
    for (width, height) in [(1, 2), (2, 1), (2, 2), (10, 5)] {
        let level = built(Source::Custom(recipe(width, height, 9, NONE)));
        assert_eq!(
            (level.start().at, level.first_exit()),
            (Pos::new(1, 1), Pos::of_cell(width as i32 - 1, height as i32 - 1))
        );
    }
}

#[test]
fn loops_open_their_share_of_dead_ends() {
    let dead_ends = |loops| {
        let recipe = recipe(60, 60, 4, Mechanics { loops, ..NONE });
        let level = built(Source::Custom(recipe));
        cell_tiles(recipe.size).filter(|&cell| level.grid().openings(cell).count() == 1).count()
    };
    assert!(dead_ends(50).abs_diff(dead_ends(0) / 2) <= 2);
    assert_eq!(dead_ends(100), 0);
}

#[test]
fn what_cannot_be_met_is_refused_with_the_reason() {
    let reason = |recipe: Recipe| recipe.build(&Task::default()).unwrap_err().to_string();
    for (width, height, mechanics, cause) in [
        (2, 2, Mechanics { gems: 8, ..NONE }, "no room for that many gems (8)"),
        (9, 9, Mechanics { gems: 9, ..NONE }, "gems must be 0 to 8"),
        (1, 50, Mechanics { keys: 1, ..NONE }, "side passage"),
        (1, 50, Mechanics { minotaur: true, ..NONE }, "Minotaur who can be escaped"),
        (1, 50, Mechanics { ice: 10, ..NONE }, "ice room"),
        (3, 3, Mechanics { portals: 9, ..NONE }, "dead ends"),
        (3, 3, Mechanics { gates: 5, ..NONE }, "inner wall"),
        (8192, 8192, Mechanics { gems: 1, ..NONE }, "2^26"),
        (65, 64, Mechanics { minotaur: true, ..NONE }, "2^26"),
    ] {
        let reason = reason(recipe(width, height, 1, mechanics));
        assert!(reason.contains(cause), "{reason}");
    }
    assert!(
        reason(Recipe { algorithm: Algorithm::AldousBroder, ..recipe(3000, 3000, 1, NONE) })
            .contains("4194304 cells")
    );
}
