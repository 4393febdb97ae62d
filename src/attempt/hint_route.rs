//! A hint: a shortest route from the present state, which shrinks as it is followed.

use std::{ops::Range, sync::Arc};

use super::{
    TileLine,
    steer::{Heading, is_in_doorway, is_junction},
};
use crate::{
    maze::{Cancelled, Pos, Task},
    rules::{
        Compass, Event, Level, Move, Route, Search, State, onward_moves, step_watched, tiles_of_route, walk,
    },
};

/// How many rings of the search are kept, for showing it spread.
const WAVE_DEPTH: u32 = 64;
/// How far a nudge goes on after its choice.
const MOVES_PAST_CHOICE: usize = 3;
/// When a route outgrows its memory, it gets room for this many more moves at its near end.
const ROOM_TO_STRAY: usize = 1 << 14;
/// How far the compass can be followed in a frame.
const MOVES_IN_A_FRAME: usize = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// All the way out.
    Hint,
    /// Until just past the next real choice.
    Nudge,
}

pub struct HintRoute {
    route: Route,
    line: Arc<TileLine>,
    /// Places in the line at which a leg ends: a pickup, a portal, a switch or a turn-about.
    leg_ends: Vec<usize>,
    /// For each Wait, its place in the route and in the line.
    waits: Vec<(usize, usize)>,
    /// The place in the route of the next move.
    moves_made: usize,
    tiles_passed: usize,
    /// The first tiles that the search reached, each with its depth.
    pub wave: Vec<(Pos, u32)>,
}

impl HintRoute {
    /// Searches from `from`. `None` means that no route is left.
    pub fn search(level: &Level, from: State, reach: Reach, task: &Task) -> Result<Option<Self>, Cancelled> {
        let mut wave = Vec::new();
        let search = Search { level, from, task };
        let Some(mut route) = search.route_out(WAVE_DEPTH, |pos, depth| wave.push((pos, depth)))? else {
            return Ok(None);
        };
        wave.sort_unstable();
        wave.dedup_by_key(|&mut (pos, _)| pos);
        if reach == Reach::Nudge {
            let moves = next_choice(level, from, &route) + MOVES_PAST_CHOICE;
            // It ends on a cell, as taps do.
            let is_short =
                walk(level, from, &route).nth(moves - 1).is_some_and(|end| is_in_doorway(level, end));
            route.0.truncate(moves + usize::from(is_short));
        }

        let (line, leg_ends, waits) = if level.has_mechanics() {
            let Legs { tiles, ends, waits } = Legs::of(level, from, &route, task)?;
            (TileLine::new(level.board(), tiles), ends, waits)
        } else {
            // Among walls alone, a shortest route is one leg with no Wait.
            (TileLine::unbroken(level.board(), tiles_of_route(level, from, &route)), Vec::new(), Vec::new())
        };
        Ok(Some(Self { route, line: Arc::new(line), leg_ends, waits, moves_made: 0, tiles_passed: 0, wave }))
    }

    /// Shrinks by a move that was made, and says whether it was the next one of the route.
    pub fn follow(&mut self, made: Move, events: &[Event]) -> bool {
        let is_next = self.moves_left().first() == Some(&made);
        if is_next {
            self.moves_made += 1;
            self.tiles_passed += events.iter().filter_map(|event| event.reached()).count();
        }
        is_next
    }

    /// Leads out from `from` instead. The compass is followed only until it meets the route, whose rest is kept:
    /// any part of a shortest route is one too. `None` if that is too far for a frame, as after a restart.
    pub fn rerouted(mut self, level: &Level, compass: &Compass, from: State) -> Option<Self> {
        let tiles = self.line.tiles();
        let (mut moves, mut met) = (Vec::new(), tiles.position(from.at));
        let mut way_out = compass.way_out(level, from);
        while met.is_none()
            && let Some((made, state)) = way_out.next()
        {
            if moves.len() == MOVES_IN_A_FRAME {
                return None;
            }
            moves.push(made);
            // Looking costs more than many moves, and any later meeting will do as well.
            met = moves.len().is_power_of_two().then(|| tiles.position(state.at)).flatten();
        }
        // If they never meet, the compass has led all the way out.
        let tiles_kept = met.map_or(0, |met| tiles.len() - 1 - met);
        self.line = Arc::new(self.line.after(tiles_of_route(level, from, &moves), tiles.len() - tiles_kept));
        self.tiles_passed = 0;

        let moves_kept = tiles_kept / level.board().tiles_a_move();
        let route = &mut self.route.0;
        if route.len() < moves.len() + moves_kept {
            route.splice(..0, vec![Move::Wait; moves.len() + ROOM_TO_STRAY]);
        }
        self.moves_made = route.len() - moves_kept - moves.len();
        route[self.moves_made..][..moves.len()].copy_from_slice(&moves);
        Some(self)
    }

    pub fn moves_left(&self) -> &[Move] {
        &self.route[self.moves_made..]
    }

    pub fn line(&self) -> &Arc<TileLine> {
        &self.line
    }

    /// The part of the line from the player to the route's end.
    pub fn ahead(&self) -> Range<usize> {
        self.tiles_passed..self.line.tiles().len()
    }

    /// The part of the line from the player to the next pickup, portal or turn-about.
    pub fn leg(&self) -> Range<usize> {
        let next = self.leg_ends.partition_point(|&end| end <= self.tiles_passed);
        self.tiles_passed..self.leg_ends.get(next).map_or(self.line.tiles().len(), |end| end + 1)
    }

    /// The places in the line where the player has yet to wait.
    pub fn waits(&self) -> impl Iterator<Item = usize> {
        self.waits.iter().filter(|&&(index, _)| index >= self.moves_made).map(|&(_, place)| place)
    }
}

struct Legs {
    tiles: Vec<Pos>,
    ends: Vec<usize>,
    waits: Vec<(usize, usize)>,
}

impl Legs {
    fn of(level: &Level, from: State, route: &[Move], task: &Task) -> Result<Self, Cancelled> {
        let (mut tiles, mut ends, mut waits) = (Vec::with_capacity(route.len() + 1), Vec::new(), Vec::new());
        tiles.push(from.at);
        let (mut state, mut back) = (from, None);
        for (index, &made) in route.iter().enumerate() {
            match made {
                Move::Wait => waits.push((index, tiles.len() - 1)),
                Move::Go(way) => {
                    let turns_about =
                        std::mem::replace(&mut back, level.way_back(state.at, way)) == Some(way);
                    ends.extend(turns_about.then_some(tiles.len() - 1));
                }
            }
            let step = step_watched(level, state, made, |event| {
                tiles.extend(event.reached());
                if let Event::PickedUp(_) | Event::Jumped(_) | Event::Flipped(_) = event {
                    ends.push(tiles.len() - 1);
                }
            });
            state = step.map_or(state, |step| step.state);
            task.tick(index)?;
        }
        Ok(Self { tiles, ends, waits })
    }
}

/// The place in `route` of the first move that takes a junction, waits or turns about.
fn next_choice(level: &Level, from: State, route: &[Move]) -> usize {
    if onward_moves(level, from, None).count() > 2 {
        return 0;
    }
    let (mut before, mut states) = (from, walk(level, from, route));
    let is_choice = |pair: &[Move]| {
        let heading = pair[0].direction().map(|way| Heading::of(level, before.at, way));
        before = states.next().unwrap_or(before);
        is_junction(level, before, heading)
            || pair[1].direction().is_none_or(|way| heading.is_some_and(|heading| heading.back == Some(way)))
    };
    route.windows(2).position(is_choice).map_or(route.len(), |index| index + 1)
}
