//! Tables that spare the search most calls to `step` where there is a Minotaur.
//!
//! The player's plain moves come from the usual table. The Minotaur's steps are asked of `chase` when they are
//! first needed, and kept: how far the player is beyond his reach makes no difference.

use super::{
    Level, Move,
    plain::{self, COMPLETE, WAYS},
    space::{Space, StateId},
    step::{MINOTAUR_STEPS, chase},
};
use crate::maze::{Direction, Directions, Pos, SideSet};

/// With a Minotaur, a level has at most 8192 places.
type Place = u16;
const NOT_ASKED: Place = Place::MAX;
/// How far he goes after a move, in places, and the side of the square that this spans.
const REACH: i32 = MINOTAUR_STEPS as i32;
const SPAN: usize = 2 * MINOTAUR_STEPS + 1;

pub struct Pursuit {
    spots: Vec<Spot>,
    /// Turns a number of tiles into places.
    shift: u32,
}

struct Spot {
    pos: Pos,
    /// Its entry in the table of plain moves.
    entry: u8,
    /// Where each plain move leads, and Wait.
    walks: [Place; 5],
    /// Where the Minotaur goes from here, by the place within his reach that is nearest to the player.
    chases: [Place; SPAN * SPAN],
}

impl Pursuit {
    /// `None` without a Minotaur, or with switches, which his steps may flip.
    pub fn of(level: &Level, space: &Space) -> Option<Self> {
        level.marks().minotaur.filter(|_| !level.has_switch())?;
        let (board, mut table) = (level.board(), Vec::new());
        plain::append_table(level, &mut table);
        let spot = |place| {
            let pos = space.pos(place);
            let entry = table[board.number(level.grid(), pos)];
            let walk = |made: Move| {
                let way = made.direction().filter(|&way| Directions(entry).contains(way));
                space.place(way.map_or(pos, |way| board.side(pos, way as u8).beyond)) as Place
            };
            Spot { pos, entry, walks: Move::ALL.map(walk), chases: [NOT_ASKED; SPAN * SPAN] }
        };
        Some(Self { spots: (0..space.places()).map(spot).collect(), shift: board.tiles_a_move().ilog2() })
    }

    /// If the player has only plain moves, tells `each` those that are not fatal, and then Wait if it is not.
    #[inline(always)]
    pub fn tell_moves(
        &mut self,
        level: &Level,
        space: &Space,
        from: StateId,
        mut each: impl FnMut(Move, StateId),
    ) -> bool {
        let (minotaur, own, player) = space.split(from);
        let Spot { entry, walks, .. } = self.spots[player as usize];
        if entry & COMPLETE == 0 {
            return false;
        }
        let hunter = self.spots[minotaur as usize].pos;
        // One more bit stands for Wait.
        for number in SideSet(entry & WAYS | 1 << Direction::ALL.len()).map(usize::from) {
            let (player, shift) = (walks[number], self.shift);
            let target = self.spots[usize::from(player)].pos;
            let near = |tiles: i32| ((tiles >> shift).clamp(-REACH, REACH) + REACH) as usize;
            let bearing = SPAN * near(target.x - hunter.x) + near(target.y - hunter.y);
            let next = &mut self.spots[minotaur as usize].chases[bearing];
            if *next == NOT_ASKED {
                *next = ask(level, space, hunter, target);
            }
            if *next != player {
                each(Move::ALL[number], space.join((*next).into(), own, player.into()));
            }
        }
        true
    }
}

#[cold]
fn ask(level: &Level, space: &Space, minotaur: Pos, player: Pos) -> Place {
    let end = (0..MINOTAUR_STEPS).fold(minotaur, |at, _| chase(level, at, player, false).unwrap_or(at));
    space.place(end) as Place
}
