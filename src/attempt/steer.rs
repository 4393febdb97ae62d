//! Turning one press or click into moves: tapping, rolling, running and going to a place.

use crate::{
    maze::{Board, Direction, Point, Pos, Tile},
    rules::{Level, Move, Outcome, State, Step, onward_moves, step, tiles_crossed},
};

/// Cosines. An arrow with no passage of its own takes one within 60°, and a straight line bends up to 35°.
const NEAR_ENOUGH: f64 = 0.499;
const STRAIGHT_ENOUGH: f64 = 0.82;

/// The way that the ball last went, and the arrow that would take it straight back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Heading {
    pub way: Direction,
    pub back: Option<Direction>,
}

impl Heading {
    pub fn of(level: &Level, from: Pos, way: Direction) -> Self {
        Self { way, back: level.way_back(from, way) }
    }
}

fn safe_step(level: &Level, from: State, way: Direction) -> Option<Step> {
    step(level, from, Move::Go(way)).filter(|step| step.outcome != Outcome::Caught)
}

/// The arrow of the passage nearest to `wanted`, if one is near enough. A gate seen from behind has none.
fn nearest_arrow(level: &Level, at: Pos, wanted: Point, least: f64) -> Option<Direction> {
    let board = level.board();
    let open = board.sides(at).filter(|side| !level.grid().is_wall(side.doorway));
    let by_fit =
        open.map(|side| (board.travel(side).alignment(wanted), side)).filter(|&(fit, _)| fit >= least);
    let (_, nearest) = by_fit.max_by(|a, b| a.0.total_cmp(&b.0))?;
    Direction::ALL.into_iter().find(|&way| level.side(at, way) == Some(nearest))
}

/// The arrow that a press stands for. On a shape, a stick goes by its true angle `lean`, and an arrow with no
/// passage of its own takes the nearest.
pub fn aim(level: &Level, at: Pos, pressed: Direction, lean: Option<Point>) -> Direction {
    match lean {
        _ if level.board().is_square() => None,
        Some(lean) => nearest_arrow(level, at, lean, NEAR_ENOUGH),
        None if level.side(at, pressed).is_some() => None,
        None => nearest_arrow(level, at, pressed.into(), NEAR_ENOUGH),
    }
    .unwrap_or(pressed)
}

/// Whether the ball is half way between two cells of a tile board that is drawn as cells.
pub fn is_in_doorway(level: &Level, state: State) -> bool {
    level.is_drawn_as_cells() && !Board::Cells.is_place(state.at)
}

/// The moves of one tap: one or, to take the ball on through a doorway, two.
pub fn tap(level: &Level, from: State, way: Direction) -> Vec<Move> {
    let first = step(level, from, Move::Go(way));
    let goes_on = first.is_some_and(|first| {
        is_in_doorway(level, first.state) && step(level, first.state, Move::Go(way)).is_some()
    });
    vec![Move::Go(way); 1 + usize::from(goes_on)]
}

/// Where a tap ends, unless it is refused or gets the player caught.
fn safe_tap(level: &Level, from: State, way: Direction) -> Option<Step> {
    let first = safe_step(level, from, way)?;
    is_in_doorway(level, first.state).then(|| safe_step(level, first.state, way)).flatten().or(Some(first))
}

/// Whether more than one way leads on from here.
pub fn is_junction(level: &Level, state: State, heading: Option<Heading>) -> bool {
    onward_moves(level, state, heading.and_then(|heading| heading.back)).nth(1).is_some()
}

/// The only way on, if there is exactly one.
fn round_the_bend(level: &Level, state: State, heading: Heading) -> Option<Direction> {
    let mut onward = onward_moves(level, state, heading.back);
    onward.next().filter(|_| onward.next().is_none()).map(|(way, _)| way)
}

/// The next tap while a key is held: the held way where that is open and not straight back, else round
/// the bend. Ice, portals and switches stop a roll, as they want a fresh look.
pub fn roll(level: &Level, state: State, heading: Heading, held: Direction) -> Option<Direction> {
    if matches!(level.tile(state.at), Tile::Ice | Tile::Portal(_) | Tile::Switch) {
        return None;
    }
    let held = onward_moves(level, state, heading.back).map(|(way, _)| way).find(|&way| way == held);
    held.or_else(|| round_the_bend(level, state, heading))
        .filter(|&way| safe_step(level, state, way).is_some())
}

/// The tap that brings the player to a turn which was pressed one tap early.
pub fn lead_in(level: &Level, state: State, heading: Heading, turn: Direction) -> Option<Direction> {
    if step(level, state, Move::Go(aim(level, state.at, turn, None))).is_some() {
        return None;
    }
    let way = roll(level, state, heading, heading.way)?;
    let next = safe_tap(level, state, way).filter(|next| next.outcome == Outcome::Playing)?;
    (level.way_back(state.at, way) != Some(turn) && safe_step(level, next.state, turn).is_some())
        .then_some(way)
}

/// A move, with where it begins and ends.
#[derive(Clone, Copy)]
struct Hop {
    from: State,
    way: Direction,
    to: Step,
}

/// Moves from `from`: `first`, then whatever `next` chooses. They go on through any doorway.
fn follow(
    level: &Level,
    from: State,
    first: Direction,
    next: impl Fn(Hop) -> Option<Direction>,
) -> impl Iterator<Item = Hop> {
    let make = move |from, way| Some(Hop { from, way, to: safe_step(level, from, way)? });
    let hops = std::iter::successors(make(from, first), move |&last| {
        let Step { state, outcome } = last.to;
        let way = if is_in_doorway(level, state) { Some(last.way) } else { next(last) };
        // A corridor can be a ring.
        make(
            state,
            way.filter(|_| {
                outcome == Outcome::Playing && (state.at != from.at || is_in_doorway(level, state))
            })?,
        )
    });
    hops.take(level.open_tiles())
}

fn along_corridor(level: &Level, last: Hop) -> Option<Direction> {
    round_the_bend(level, last.to.state, Heading::of(level, last.from.at, last.way))
}

/// The moves to the next junction, dead end or place that is not plain floor.
pub fn run(level: &Level, from: State, way: Direction) -> Vec<Move> {
    let on_floor = |last: Hop| {
        // A slide over ice can end on floor.
        let has_slid =
            level.side(last.from.at, last.way).is_some_and(|side| level.tile(side.beyond) == Tile::Ice);
        along_corridor(level, last).filter(|_| level.tile(last.to.state.at) == Tile::Floor && !has_slid)
    };
    follow(level, from, way, on_floor).map(|hop| Move::Go(hop.way)).collect()
}

/// The moves to `target`, if it lies in a straight line or along the present corridor.
pub fn go_to(level: &Level, from: State, target: Pos) -> Option<Vec<Move>> {
    let until_target = |hops: &mut dyn Iterator<Item = Hop>| {
        let (mut route, mut has_passed) = (Vec::new(), false);
        for Hop { from, way, to } in hops {
            route.push(Move::Go(way));
            has_passed |= tiles_crossed(level, from, &[Move::Go(way)])[1..].contains(&target);
            if has_passed && !is_in_doorway(level, to.state)
                || matches!(level.tile(to.state.at), Tile::Portal(_))
            {
                break;
            }
        }
        has_passed.then_some(route)
    };
    let straight_on = |last: Hop| match level.board().is_square() {
        true => Some(last.way),
        false => nearest_arrow(
            level,
            last.to.state.at,
            level.board().travel(level.side(last.from.at, last.way)?),
            STRAIGHT_ENOUGH,
        ),
    };
    let routes = Direction::ALL.into_iter().filter(|_| target != from.at).flat_map(|way| {
        let straight = until_target(&mut follow(level, from, way, straight_on));
        [straight, until_target(&mut follow(level, from, way, |last| along_corridor(level, last)))]
    });
    routes.flatten().min_by_key(Vec::len)
}
