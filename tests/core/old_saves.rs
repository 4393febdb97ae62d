//! Everything that 1.0 stored is still there.

use std::fs;

use clew::{
    attempt::{Attempt, History, LevelId, Medal, steer},
    formats::Input,
    levels::{Source, Title},
    maze::{Direction, Pos, Task},
    profile::{Journal, Loaded},
    rules::Move,
};
use jiff::civil::date;

use crate::{
    drawn::{journey, puzzle},
    storage::{Data, fixture},
};

#[test]
fn each_finish_keeps_its_medal_and_its_ghost_still_wins() {
    let progress = Data::holding(&fixture()).open().1.progress;
    for (number, medal, moves, millis) in [(1, Medal::Gold, 52, 1135), (2, Medal::Bronze, 84, 1803)] {
        let best = progress.best(&LevelId::Coded(journey(number))).unwrap();
        assert_eq!((best.score.medal, best.score.moves, best.score.millis), (medal, moves, millis));
        let ghost =
            Attempt::resume(puzzle(Input::Generated(journey(number))), &History(best.route.to_string()));
        assert_eq!(ghost.score().map(|score| [score.moves, score.par]), Some([moves; 2]));
    }
    assert_eq!((progress.totals().medals, progress.totals().flawless), ([1, 0, 1], 1));
}

#[test]
fn a_streak_goes_on() {
    // The fixture has no Daily, so its first record is given again for two of them.
    let data = Data::holding(&fixture());
    let mut log = fs::read_to_string(data.path("progress.log")).unwrap();
    let record = log.lines().nth(1).unwrap().split_once(' ').unwrap().1.to_owned();
    for (code, day) in [("7VNG-Y082-JCG0", "2027-01-02"), ("7VNG-Y083-0M80", "2027-01-03")] {
        let record = record.replace("7W0N-A20", code).replace("2027-01-02", day);
        log += &format!("\n{:08x} {record}\n", crc32fast::hash(record.as_bytes()));
    }
    ["progress.log", "progress.copy"].iter().for_each(|name| fs::write(data.path(name), &log).unwrap());
    let Loaded { progress, notices, .. } = data.open().1;
    assert_eq!((progress.streak(date(2027, 1, 4)), notices), (2, vec![]));
    assert!(progress.medal(&LevelId::Coded(Source::Daily(date(2027, 1, 3)))).is_some());
}

#[test]
fn each_unfinished_level_resumes_where_it_was_even_in_a_doorway() {
    let data = Data::holding(&fixture());
    let resumed = |name: &str| {
        let id: LevelId = name.parse().unwrap();
        assert!(data.open().1.unfinished.iter().any(|left| left.level == id));
        let input = Journal::level(&data.folder(), &id, &mut Vec::new(), &Task::default()).unwrap().unwrap();
        let attempt = Attempt::resume(puzzle(input), &data.history(&id, &mut Vec::new()));
        assert_eq!(attempt.puzzle().id, id);
        attempt
    };
    let (long, drawn) = (resumed("7W1Q-JT8"), resumed("drawn_b9c53a2d16df2f2d"));
    assert_eq!((long.state().at, long.clock().as_millis()), (Pos::new(2, 5), 449));
    assert_eq!(steer::tap(long.level(), long.state(), Direction::Right), [Move::Go(Direction::Right)]);
    assert_eq!(drawn.puzzle().title, Title::Drawn(Some("corridor.txt".into())));
    assert_eq!((drawn.state().at, drawn.level().gems_left(drawn.state().held)), (Pos::new(3, 1), 0));
}
