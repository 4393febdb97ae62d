//! What one move does. Every rule of movement is here and nowhere else.

use super::{Level, Move, State};
use crate::maze::{Direction, Pos, Tile};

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
    MinotaurStepped(Pos),
}

impl Event {
    /// The tile that this puts the player on, if it moves them.
    pub fn reached(self) -> Option<Pos> {
        match self {
            Self::Entered(pos) | Self::Jumped(pos) => Some(pos),
            Self::PickedUp(_) | Self::MinotaurStepped(_) => None,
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
        Move::Go(way) if can_go(level, state, way) => travel(level, &mut state, way, &mut see),
        _ => return None,
    }
    let mut outcome = Outcome::of(level, state);
    if outcome == Outcome::Playing
        && let Some(minotaur) = &mut state.minotaur
    {
        for _ in 0..2 {
            let Some(next) = chase(level, *minotaur, state.at) else { break };
            *minotaur = next;
            see(Event::MinotaurStepped(next));
        }
        if *minotaur == state.at {
            outcome = Outcome::Caught;
        }
    }
    Some(Step { state, outcome })
}

#[inline(always)]
fn can_go(level: &Level, state: State, way: Direction) -> bool {
    let may_enter = match level.tile(state.at.toward(way)) {
        Tile::Wall => false,
        Tile::Door(lock) => level.holds_key(state.held, lock),
        Tile::Gate(arrow) => arrow == way,
        _ => true,
    };
    may_enter && !matches!(level.tile(state.at), Tile::Gate(arrow) if arrow != way)
}

#[inline(always)]
fn travel(level: &Level, state: &mut State, way: Direction, see: &mut impl FnMut(Event)) {
    loop {
        state.at = state.at.toward(way);
        see(Event::Entered(state.at));
        if state.minotaur == Some(state.at) {
            return;
        }
        match level.tile(state.at) {
            Tile::Ice if can_go(level, *state, way) => continue,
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
            _ => {}
        }
        return;
    }
}

/// The Minotaur's next tile: across toward the player if he can, else up or down.
#[inline(always)]
fn chase(level: &Level, minotaur: Pos, player: Pos) -> Option<Pos> {
    let across = minotaur.offset((player.x - minotaur.x).signum(), 0);
    let along = minotaur.offset(0, (player.y - minotaur.y).signum());
    let is_free = |next: Pos| next != minotaur && !matches!(level.tile(next), Tile::Wall | Tile::Door(_));
    if is_free(across) { Some(across) } else { is_free(along).then_some(along) }
}

/// The moves that are not refused, leaving out Wait and the way straight back after `previous`.
pub fn onward_moves(
    level: &Level,
    from: State,
    previous: Option<Move>,
) -> impl Iterator<Item = (Move, Step)> {
    Direction::ALL
        .into_iter()
        .map(Move::Go)
        .filter(move |made| previous.is_none_or(|previous| !made.reverses(previous)))
        .filter_map(move |made| Some((made, step(level, from, made)?)))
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
