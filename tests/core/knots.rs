//! Knots are deep, tidy, whole and the same every time.

use clew::{
    attempt::{Act, Attempt},
    levels::{BoardCode, Knot, Mechanics, Occasion, Seed, Source},
    maze::{Board, Cancelled, Size, Task, Tile},
    rules::{Level, Marks},
};
use jiff::{ToSpan, civil::date};

use crate::{
    drawn::{attempt, best, cells, route, text, twists_of},
    generation::count,
};

const NONE: Mechanics = Mechanics::NONE;
const MINOTAUR: Mechanics = Mechanics { minotaur: true, ..NONE };

fn knot(side: u32, seed: u32, mechanics: Mechanics, switches: u8) -> Knot {
    Knot { size: Size::clamped(side, side), seed: Seed(seed), mechanics, switches, twists: None }
}

fn tied(knot: Knot) -> Level {
    let level = knot.build(&Task::default()).unwrap_or_else(|error| panic!("{knot:?}: {error}"));
    assert_tidy_and_whole(&level);
    let code = Source::Board(BoardCode::of(&level).unwrap()).to_string();
    assert!(knot.size.cells() > 36 || code.len() <= 60, "{code}");
    level
}

/// No piece can be taken away without changing par, and walls seal no cell off.
pub fn assert_tidy_and_whole(level: &Level) {
    let (grid, par) = (level.grid(), best(level).expect("it can be won").len());
    for (pos, piece) in grid
        .features()
        .filter(|(_, tile)| !matches!(tile, Tile::Exit | Tile::Ice | Tile::Key(_) | Tile::Bridge))
    {
        let mut bare = grid.clone();
        bare.set(pos, Tile::Floor);
        bare.clear(|tile| tile == piece && matches!(tile, Tile::Portal(_)));
        let par_without = best(&Level::new(bare, level.marks()).unwrap()).map(|route| route.len());
        assert_ne!(par_without, Some(par), "{piece:?} at {pos} is idle in\n{}", text(level));
    }
    let joined = pathfinding::prelude::bfs_reach(level.start().at, |&cell| {
        let open =
            Board::Cells.sides(cell).filter(|side| !grid.is_wall(side.doorway) && !grid.is_wall(side.beyond));
        open.map(|side| side.beyond).chain(level.twin(cell))
    });
    let open_cells = Board::Cells.places(grid).filter(|&cell| !grid.is_wall(cell));
    assert_eq!(joined.count(), open_cells.count(), "a part is sealed off in\n{}", text(level));
}

#[test]
fn the_climb_reaches_its_depth_with_each_mechanic() {
    for (mechanics, switches, least) in
        [(MINOTAUR, 0, 8), (NONE, 4, 8), (Mechanics { ice: 100, ..NONE }, 0, 5), (MINOTAUR, 4, 16)]
    {
        let mut twists: Vec<_> =
            (0..5).map(|seed| twists_of(&tied(knot(6, seed, mechanics, switches))).unwrap()).collect();
        twists.sort_unstable();
        assert!(twists[2] >= least, "{mechanics:?} with {switches} switches: {twists:?}");
    }
}

#[test]
fn a_knot_holds_what_was_asked_for() {
    let all = Mechanics { gems: 2, keys: 1, portals: 1, gates: 2, fog: 3, ..NONE };
    let level = tied(knot(5, 1, all, 2));
    let Marks { minotaur, fog, .. } = level.marks();
    assert_eq!((level.gems().len(), level.keys().len(), minotaur, fog), (2, 1, None, Some(3)));
    assert_eq!(count(&level, |tile| matches!(tile, Tile::Portal(_) | Tile::Gate(_) | Tile::Door(_))), 5);
    assert!((1..=2).contains(&count(&level, |tile| tile == Tile::Switch)));
    assert!(tied(knot(3, 1, NONE, 0)).marks().minotaur.is_some());
    let rink = tied(knot(4, 1, Mechanics { ice: 100, ..NONE }, 0));
    assert_eq!(count(&rink, |tile| tile == Tile::Ice), 14);
}

#[test]
fn a_seed_gives_one_knot_and_an_aim_is_met() {
    let aimed = |seed| tied(Knot { twists: Some(3), ..knot(5, seed, MINOTAUR, 0) });
    assert!(aimed(1) == aimed(1) && aimed(1) != aimed(2));
    assert_eq!(twists_of(&aimed(3)), Some(3));
}

#[test]
fn dailies_and_every_mix_without_end_can_be_tied() {
    let days = date(2027, 1, 4).series(1.day()).take(7).map(Occasion::Daily);
    let twists: Vec<_> = days
        .chain((1..=9).map(Occasion::Endless))
        .map(|occasion| twists_of(&tied(occasion.knot())))
        .collect();
    assert!(twists[0] < twists[6] && twists.iter().all(|&twists| twists >= Some(2)), "{twists:?}");
}

#[test]
fn a_mix_that_cannot_be_met_is_refused_with_the_reason() {
    for (knot, cause) in [
        (knot(2, 1, NONE, 0), "3 to 12"),
        (knot(13, 1, NONE, 0), "3 to 12"),
        (knot(6, 1, NONE, 5), "0 to 4"),
        (knot(6, 1, Mechanics { loops: 10, ..NONE }, 0), "its own loops"),
        (knot(3, 1, Mechanics { gems: 8, ..NONE }, 0), "that many pieces"),
        (knot(3, 1, Mechanics { gems: 7, ..NONE }, 0), "every piece matters"),
        (knot(12, 1, Mechanics { gems: 8, keys: 3, ..MINOTAUR }, 1), "2^26"),
    ] {
        let message = knot.build(&Task::default()).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_climb_can_be_cancelled() {
    let task = Task::default();
    task.cancel();
    assert_eq!(knot(12, 1, NONE, 0).build(&task), Err(Cancelled.into()));
}

#[test]
fn a_trap_in_a_knot_is_told_only_when_asked_or_after_ten_more_moves() {
    let rows = cells("E.S>...");
    let wandered = |moves: usize| attempt(&rows, &format!("R{}", &"RL".repeat(6)[..moves]));
    assert_eq!([0, 9, 10].map(|moves| wandered(moves).is_seen_lost()), [false, false, true]);
    let mut asked: Attempt = wandered(0);
    asked.tell_if_lost();
    assert!(asked.is_seen_lost());
    asked.act(Act::Undo);
    asked.act(Act::Move(route("R")[0]));
    assert!(asked.is_lost() && !asked.is_seen_lost());
    assert!(attempt("E.S:!", "RR").is_lost(), "a switch can trap on tiles too");
    assert!(attempt("E.S.>..", "RR").is_seen_lost(), "on other levels it is told at once");
}
