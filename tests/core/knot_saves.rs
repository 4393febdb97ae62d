//! Knots and shapes survive a restart.

use std::sync::Arc;

use clew::{
    attempt::{Attempt, History, Puzzle},
    formats::Input,
    levels::{Occasion, Title},
    maze::Task,
    profile::{Finish, Journal, Unfinished},
};
use jiff::civil::date;

use crate::{
    drawn::{all_about, cells, journey, level, puzzle, shaped_levels},
    progress::finish,
    storage::Data,
};

/// A board whose code is too long for a file's name.
fn knot(title: Title) -> Arc<Puzzle> {
    let clutter = "/#######################/~=!:~>~<!A~B+C~=!:~>!<~".repeat(11);
    let level = Box::new(level(&cells(&format!("!.S=..................E{clutter}"))));
    let mut puzzle = Puzzle::prepare(Input::drawn(None, *level), &Task::default()).unwrap();
    assert!(puzzle.id.to_string().len() > 255);
    puzzle.title = title;
    Arc::new(puzzle)
}

/// Leaves a level after these acts, and checks what the next sitting finds.
fn assert_resumes(played: Arc<Puzzle>, acts: &str) {
    let (data, attempt) = (Data::new(), Attempt::resume(played.clone(), &History(acts.into())));
    data.sit_down(&mut data.open().0, &attempt).unwrap();
    let loaded = data.open().1;
    assert_eq!(
        loaded.unfinished,
        [Unfinished { level: played.id.clone(), occasion: played.title.occasion() }]
    );
    let mut notices = loaded.notices;
    let reopened =
        puzzle(Journal::level(&data.folder(), &played.id, &mut notices, &Task::default()).unwrap().unwrap());
    assert!(reopened.id == played.id && reopened.level == played.level);
    assert_eq!(
        all_about(&Attempt::resume(reopened, &data.history(&played.id, &mut notices))),
        all_about(&attempt)
    );
    assert_eq!(notices, []);
}

#[test]
fn an_unfinished_knot_comes_back_with_its_board_its_shutters_and_its_occasion() {
    for title in [
        Title::Drawn(None),
        Title::Knot(Occasion::Daily(date(2027, 1, 2))),
        Title::Knot(Occasion::Endless(7)),
    ] {
        assert_resumes(knot(title), "LRRRz500t");
    }
}

#[test]
fn an_unfinished_shape_from_a_file_comes_back() {
    for (_, level) in shaped_levels(7).take(30) {
        let played = puzzle(Input::drawn(None, level));
        assert_resumes(played.clone(), &played.best.to_string()[..played.par() - 1]);
    }
}

#[test]
fn a_daily_knots_record_keeps_its_date_and_its_board() {
    let day = date(2027, 1, 2);
    let (data, played) = (Data::new(), knot(Title::Knot(Occasion::Daily(day))));
    let record =
        Finish { level: played.id.clone(), occasion: played.title.occasion(), ..finish(journey(1), 8, day) };
    let mut store = data.open().0;
    data.sit_down(&mut store, &Attempt::resume(played.clone(), &History("L".into()))).unwrap();
    store.add_finish(&record);
    store.flush().unwrap();
    let loaded = data.open().1;
    assert_eq!(loaded.progress.of_occasion(Occasion::Daily(day)).collect::<Vec<_>>(), [&record]);
    assert_eq!(
        (loaded.progress.streak(day), record.title(), loaded.unfinished),
        (1, played.title.clone(), vec![])
    );
}
