//! Tables that spare the search most calls to `step` where there is a Minotaur.
//!
//! The player's plain moves come from the usual table. The Minotaur's steps are asked of `chase` when they are
//! first needed, and kept: how far the player is beyond his reach makes no difference.

use std::sync::LazyLock;

use super::{
    Level, Move,
    mover::{MOVES, Onward},
    plain::{self, COMPLETE, WAYS},
    space::{Space, StateId},
    step::{MINOTAUR_STEPS, chase},
};
use crate::maze::{Directions, Pos};

/// With a Minotaur, a level has at most 8192 places.
type Place = u16;
const NOT_ASKED: Place = Place::MAX;
/// How far he goes after a move, in places, and the side of the square that this spans.
const REACH: i32 = MINOTAUR_STEPS as i32;
const SPAN: usize = 2 * MINOTAUR_STEPS + 1;

/// The last of [`Move::ALL`], as a bit.
const WAIT: u8 = 1 << (MOVES - 1);
/// How far off the player can be, and still come within his reach by a move.
const SIGHT: i32 = REACH + 1;
const SIGHT_SPAN: usize = SPAN + 2;

/// By where the player is from the Minotaur: the place within his reach that is nearest to them after each move.
static BEARINGS: LazyLock<[[u8; MOVES]; SIGHT_SPAN * SIGHT_SPAN]> = LazyLock::new(|| {
    std::array::from_fn(|index| {
        let player = Pos::new((index / SIGHT_SPAN) as i32 - SIGHT, (index % SIGHT_SPAN) as i32 - SIGHT);
        Move::ALL.map(|made| bearing(made.direction().map_or(player, |way| player.toward(way)), REACH) as u8)
    })
});

/// Numbers the places up to `reach` from the Minotaur, and gives that of the nearest to `offset`.
#[inline(always)]
fn bearing(offset: Pos, reach: i32) -> usize {
    ((2 * reach + 1) * (offset.x.clamp(-reach, reach) + reach) + offset.y.clamp(-reach, reach) + reach)
        as usize
}

pub struct Pursuit {
    spots: Vec<Spot>,
    /// Where the Minotaur goes from each place, by the player's bearing.
    chases: Vec<[Place; SPAN * SPAN]>,
    bearings: &'static [[u8; MOVES]; SIGHT_SPAN * SIGHT_SPAN],
}

#[derive(Clone, Copy)]
struct Spot {
    column: i16,
    row: i16,
    /// Its entry in the table of plain moves.
    entry: u8,
    /// Where each plain move leads. Any other, like Wait, leads here.
    walks: [Place; MOVES],
}

impl Pursuit {
    /// `None` without a Minotaur, or with switches, which his steps may flip.
    pub fn of(level: &Level, space: &Space) -> Option<Self> {
        level.marks().minotaur.filter(|_| !level.has_switch())?;
        let (board, mut table) = (level.board(), Vec::new());
        plain::append_table(level, &mut table);
        let spot = |place| {
            let pos = space.pos(place);
            let (entry, (column, row)) = (table[board.number(level.grid(), pos)], board.column_and_row(pos));
            let mut walks = [place as Place; MOVES];
            for way in Directions(entry & WAYS) {
                let (dx, dy) = way.delta();
                walks[way as usize] = space.place(board.place(column + dx, row + dy)) as Place;
            }
            Spot { column: column as i16, row: row as i16, entry, walks }
        };
        let spots: Vec<_> = (0..space.places()).map(spot).collect();
        Some(Self { chases: vec![[NOT_ASKED; SPAN * SPAN]; spots.len()], spots, bearings: &BEARINGS })
    }

    /// If the player has only plain moves: those that are not fatal, and Wait if it is not.
    #[inline(always)]
    pub fn moves(&mut self, level: &Level, space: &Space, from: StateId) -> Option<Onward> {
        let (minotaur, own, player) = space.split(from);
        let (spot, hunter) = (&self.spots[player as usize], &self.spots[minotaur as usize]);
        if spot.entry & COMPLETE == 0 {
            return None;
        }
        let offset = Pos::new((spot.column - hunter.column).into(), (spot.row - hunter.row).into());
        let (bearings, chases) =
            (&self.bearings[bearing(offset, SIGHT)], &mut self.chases[minotaur as usize]);
        let mut onward = Onward::none(from);
        for number in 0..MOVES {
            let (next, player) = (&mut chases[usize::from(bearings[number])], spot.walks[number]);
            if *next == NOT_ASKED {
                *next = ask(level, space, minotaur, bearings[number]);
            }
            onward.to[number] = space.join((*next).into(), own, player.into());
            onward.moves.0 |= u8::from(*next != player) << number;
        }
        onward.moves.0 &= spot.entry & WAYS | WAIT;
        Some(onward)
    }
}

#[cold]
fn ask(level: &Level, space: &Space, minotaur: u32, bearing: u8) -> Place {
    let minotaur = space.pos(minotaur);
    let [dx, dy] = [usize::from(bearing) / SPAN, usize::from(bearing) % SPAN]
        .map(|places| (places as i32 - REACH) * level.board().tiles_a_move() as i32);
    let player = minotaur.offset(dx, dy);
    let end = (0..MINOTAUR_STEPS).fold(minotaur, |at, _| chase(level, at, player, false).unwrap_or(at));
    space.place(end) as Place
}
