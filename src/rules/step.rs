//! What one move does. Every rule of movement is here and nowhere else.

use super::{Level, Move, State};
use crate::maze::{Board, Direction, Pos, Side, Tile};

/// How far the Minotaur goes after each move.
pub(super) const MINOTAUR_STEPS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    Playing,
    Won,
    Caught,
}

impl Outcome {
    /// How a game stands in `state`.
    #[inline]
    pub fn of(level: &Level, state: State) -> Self {
        if state.minotaur == Some(state.at) {
            Self::Caught
        } else if level.tile(state.at) == Tile::Exit && level.gems_left(state.held) == 0 {
            Self::Won
        } else {
            Self::Playing
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    pub state: State,
    pub outcome: Outcome,
}

/// Something that happens in the course of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Entered(Pos),
    PickedUp(Pos),
    Jumped(Pos),
    /// The switch here flipped the shutters.
    Flipped(Pos),
    MinotaurStepped(Pos),
}

impl Event {
    /// The tile that this puts the player on, if it moves them.
    pub fn reached(self) -> Option<Pos> {
        match self {
            Self::Entered(pos) | Self::Jumped(pos) => Some(pos),
            Self::PickedUp(_) | Self::Flipped(_) | Self::MinotaurStepped(_) => None,
        }
    }
}

/// Makes a move. `None` means that it is refused: it costs nothing, and nothing happens.
#[inline(always)]
pub fn step(level: &Level, from: State, made: Move) -> Option<Step> {
    step_watched(level, from, made, |_| {})
}

/// [`step`], telling `see` what happens on the way.
#[inline(always)]
pub fn step_watched(level: &Level, from: State, made: Move, mut see: impl FnMut(Event)) -> Option<Step> {
    let mut state = from;
    match made {
        Move::Wait if state.minotaur.is_some() => {}
        Move::Wait => return None,
        Move::Go(way) => travel(level, &mut state, open_side(level, from, way)?, &mut see),
    }
    let mut outcome = Outcome::of(level, state);
    if outcome == Outcome::Playing
        && let Some(mut minotaur) = state.minotaur
    {
        for _ in 0..MINOTAUR_STEPS {
            let Some(next) = chase(level, minotaur, state.at, state.is_flipped) else {
                break;
            };
            minotaur = next;
            see(Event::MinotaurStepped(next));
            if next == state.at {
                outcome = Outcome::Caught;
            } else if level.has_switch() && level.tile(next) == Tile::Switch {
                flip(&mut state, next, &mut see);
            }
        }
        state.minotaur = Some(minotaur);
    }
    Some(Step { state, outcome })
}

#[inline(always)]
fn flip(state: &mut State, switch: Pos, see: &mut impl FnMut(Event)) {
    state.is_flipped ^= true;
    see(Event::Flipped(switch));
}

/// The side by which the player can go `way`, if nothing blocks it or any bridges that it leads over.
#[inline(always)]
fn open_side(level: &Level, state: State, way: Direction) -> Option<Side> {
    let admits = |tile, heading| match tile {
        Tile::Wall => false,
        Tile::Door(lock) => level.holds_key(state.held, lock),
        Tile::Gate(arrow) => arrow == heading,
        Tile::Shutter(shutter) => !shutter.is_shut(state.is_flipped),
        _ => true,
    };
    let first = level.side(state.at, way)?;
    if level.board() == Board::Tiles {
        let may_leave = !matches!(level.tile(state.at), Tile::Gate(arrow) if arrow != way);
        return (admits(level.tile(first.beyond), way) && may_leave).then_some(first);
    }
    let mut side = first;
    while admits(level.tile(side.doorway), side.heading) {
        match level.tile(side.beyond) {
            Tile::Bridge => side = level.side(side.beyond, way)?,
            beyond => return (beyond != Tile::Wall).then_some(first),
        }
    }
    None
}

#[inline(always)]
fn travel(level: &Level, state: &mut State, mut side: Side, see: &mut impl FnMut(Event)) {
    loop {
        if side.doorway != side.beyond {
            see(Event::Entered(side.doorway));
        }
        state.at = side.beyond;
        see(Event::Entered(state.at));
        if state.minotaur == Some(state.at) {
            return;
        }
        match level.tile(state.at) {
            Tile::Ice | Tile::Bridge => {
                if level.board() == Board::Tiles && state.minotaur.is_none() {
                    // Nothing can stop a slide from ice to ice, so one look at each tile is enough.
                    for _ in 0..level.grid().run_beyond(state.at, side.heading) {
                        state.at = state.at.toward(side.heading);
                        see(Event::Entered(state.at));
                    }
                }
                // Both lie only on square boards, where a side's heading is its arrow.
                if let Some(next) = open_side(level, *state, side.heading) {
                    side = next;
                    continue;
                }
            }
            Tile::Gem | Tile::Key(_) => {
                if let Some(item) = level.item_at(state.at).filter(|&item| !state.held.includes(item)) {
                    state.held = state.held.with(item);
                    see(Event::PickedUp(state.at));
                }
            }
            Tile::Portal(_) => {
                state.at = level.twin(state.at).unwrap_or(state.at);
                see(Event::Jumped(state.at));
            }
            Tile::Switch => flip(state, state.at, see),
            _ => {}
        }
        return;
    }
}

/// The Minotaur's next place: across toward the player if he can, else up or down.
#[inline(always)]
pub(super) fn chase(level: &Level, minotaur: Pos, player: Pos, is_flipped: bool) -> Option<Pos> {
    let admits = |pos: Pos| match level.tile(pos) {
        Tile::Wall | Tile::Door(_) => false,
        Tile::Shutter(shutter) => !shutter.is_shut(is_flipped),
        _ => true,
    };
    let toward = |dx: i32, dy: i32| {
        let next = minotaur.offset(dx, dy);
        let beyond = if level.board() == Board::Tiles { next } else { next.offset(dx, dy) };
        (next != minotaur && admits(next) && !level.grid().is_wall(beyond)).then_some(beyond)
    };
    toward((player.x - minotaur.x).signum(), 0).or_else(|| toward(0, (player.y - minotaur.y).signum()))
}

/// The moves that are not refused, leaving out Wait and the way `back`.
pub fn onward_moves(
    level: &Level,
    from: State,
    back: Option<Direction>,
) -> impl Iterator<Item = (Direction, Step)> {
    let ways = Direction::ALL.into_iter().filter(move |&way| Some(way) != back);
    ways.filter_map(move |way| Some((way, step(level, from, Move::Go(way))?)))
}

/// The state after each of `moves`, up to any that is refused.
pub fn walk(level: &Level, from: State, moves: &[Move]) -> impl Iterator<Item = State> {
    moves.iter().scan(from, |state, &made| {
        *state = step(level, *state, made)?.state;
        Some(*state)
    })
}

/// The first tile, then every tile that `moves` enter, slide over or jump to.
pub fn tiles_crossed(level: &Level, from: State, moves: &[Move]) -> Vec<Pos> {
    let mut tiles = Vec::with_capacity(moves.len() + 1);
    tiles.push(from.at);
    moves.iter().try_fold(from, |state, &made| {
        let step = step_watched(level, state, made, |event| tiles.extend(event.reached()));
        step.map(|step| step.state)
    });
    tiles
}
