//! Turning one press or click into several moves: rolling, running and going to a tile.

use crate::{
    maze::{Direction, Pos, Tile},
    rules::{Level, Move, Outcome, State, Step, onward_moves, step, tiles_crossed},
};

fn safe_step(level: &Level, from: State, made: Move) -> Option<Step> {
    step(level, from, made).filter(|step| step.outcome != Outcome::Caught)
}

/// Whether more than one way leads on from here, after `previous`.
pub fn is_junction(level: &Level, state: State, previous: Option<Move>) -> bool {
    onward_moves(level, state, previous).nth(1).is_some()
}

/// The only way on after `previous`, if there is exactly one.
fn round_the_bend(level: &Level, state: State, previous: Move) -> Option<Move> {
    let mut onward = onward_moves(level, state, Some(previous));
    onward.next().filter(|_| onward.next().is_none()).map(|(made, _)| made)
}

/// The next move while a key is held: the held way where that is open and not straight back, else round
/// the bend. Ice and portals stop a roll, as they want a fresh look.
pub fn roll(level: &Level, state: State, previous: Move, held: Direction) -> Option<Move> {
    if matches!(level.tile(state.at), Tile::Ice | Tile::Portal(_)) {
        return None;
    }
    let held =
        onward_moves(level, state, Some(previous)).map(|(made, _)| made).find(|&made| made == Move::Go(held));
    held.or_else(|| round_the_bend(level, state, previous))
        .filter(|&made| safe_step(level, state, made).is_some())
}

/// The move that brings the player to a turn which was pressed one tile early.
pub fn lead_in(level: &Level, state: State, previous: Move, turn: Direction) -> Option<Move> {
    if step(level, state, Move::Go(turn)).is_some() {
        return None;
    }
    let made = roll(level, state, previous, previous.direction()?)?;
    let next = safe_step(level, state, made).filter(|next| next.outcome == Outcome::Playing)?;
    (!Move::Go(turn).reverses(made) && safe_step(level, next.state, Move::Go(turn)).is_some()).then_some(made)
}

/// Moves from `from`, each with where it ends: `first`, then whatever `next` chooses.
fn follow(
    level: &Level,
    from: State,
    first: Direction,
    next: impl Fn(State, Move) -> Option<Move>,
) -> impl Iterator<Item = (Move, Step)> {
    let make = move |state, made| Some((made, safe_step(level, state, made)?));
    let moves =
        std::iter::successors(make(from, Move::Go(first)), move |&(made, Step { state, outcome })| {
            // A corridor can be a ring.
            make(state, next(state, made).filter(|_| outcome == Outcome::Playing && state.at != from.at)?)
        });
    moves.take(level.open_tiles())
}

/// The moves to the next junction, dead end or tile that is not plain floor.
pub fn run(level: &Level, from: State, way: Direction) -> Vec<Move> {
    let on_floor = |state: State, made| {
        round_the_bend(level, state, made).filter(|_| level.tile(state.at) == Tile::Floor)
    };
    let mut moves = Vec::new();
    let mut at = from.at;
    for (made, step) in follow(level, from, way, on_floor) {
        moves.push(made);
        // A slide over ice can end on floor.
        if std::mem::replace(&mut at, step.state.at).manhattan(at) > 1 {
            break;
        }
    }
    moves
}

/// The moves to `target`, if it lies in a straight line or along the present corridor.
pub fn go_to(level: &Level, from: State, target: Pos) -> Option<Vec<Move>> {
    let until_target = |moves: &mut dyn Iterator<Item = (Move, Step)>| {
        let (mut route, mut before) = (Vec::new(), from);
        for (made, step) in moves {
            route.push(made);
            if tiles_crossed(level, before, &[made])[1..].contains(&target) {
                return Some(route);
            } else if matches!(level.tile(step.state.at), Tile::Portal(_)) {
                break;
            }
            before = step.state;
        }
        None
    };
    let routes = Direction::ALL.into_iter().filter(|_| target != from.at).flat_map(|way| {
        let straight = until_target(&mut follow(level, from, way, |_, made| Some(made)));
        [
            straight,
            until_target(&mut follow(level, from, way, |state, made| round_the_bend(level, state, made))),
        ]
    });
    routes.flatten().min_by_key(Vec::len)
}
