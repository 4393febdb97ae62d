//! Tables that spare the search most calls to `step` where there is a Minotaur.
//!
//! The player's plain moves come from the usual table. The Minotaur's steps are asked of `chase` when they are
//! first needed, and kept: he has only nine things to do from each place.

use super::{
    Level, Move,
    plain::{self, COMPLETE, WAYS},
    space::{Space, StateId},
    step::{MINOTAUR_STEPS, chase, lean},
};
use crate::maze::{Direction, Directions, Pos};

/// With a Minotaur, a level has at most 8192 places.
type Place = u16;
const NOT_ASKED: Place = Place::MAX;

pub struct Pursuit {
    spots: Vec<Spot>,
}

struct Spot {
    pos: Pos,
    /// Its entry in the table of plain moves.
    entry: u8,
    /// Where each plain move leads.
    walks: [Place; 4],
    /// Where the Minotaur goes from here, for each lean.
    chases: [Place; 9],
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
            let walk = |way: Direction| {
                let is_plain = Directions(entry).contains(way);
                space.place(if is_plain { board.side(pos, way as u8).beyond } else { pos }) as Place
            };
            Spot { pos, entry, walks: Direction::ALL.map(walk), chases: [NOT_ASKED; 9] }
        };
        Some(Self { spots: (0..space.places()).map(spot).collect() })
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
        let mut tell = |made, player: Place| {
            let target = self.spots[usize::from(player)].pos;
            let mut minotaur = minotaur as Place;
            for _ in 0..MINOTAUR_STEPS {
                minotaur = self.chase(level, space, minotaur, target);
            }
            if minotaur != player {
                each(made, space.join(minotaur.into(), own, player.into()));
            }
        };
        for way in Directions(entry & WAYS) {
            tell(Move::Go(way), walks[way as usize]);
        }
        tell(Move::Wait, player as Place);
        true
    }

    #[inline(always)]
    fn chase(&mut self, level: &Level, space: &Space, minotaur: Place, player: Pos) -> Place {
        let spot = &mut self.spots[usize::from(minotaur)];
        let lean = lean(spot.pos, player);
        let next = &mut spot.chases[(3 * lean.0 + lean.1 + 4) as usize];
        if *next == NOT_ASKED {
            *next = ask(level, space, spot.pos, lean);
        }
        *next
    }
}

#[cold]
fn ask(level: &Level, space: &Space, minotaur: Pos, lean: (i32, i32)) -> Place {
    space.place(chase(level, minotaur, lean, false).unwrap_or(minotaur)) as Place
}
