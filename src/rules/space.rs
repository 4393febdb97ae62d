//! Gives every state of a level a number, so that the search can keep one byte for each.

use super::{Items, Level, State, plain};
use crate::maze::{Grid, Pos};

pub type StateId = u32;

/// States come in layers, one for each set of items held and place of the Minotaur.
pub struct Space {
    width: u32,
    /// The number of places in a layer.
    places: u32,
    item_bits: u32,
    layers: u32,
    has_minotaur: bool,
    /// Without this every tile is a place, walls too, and a plain move adds a constant to the number.
    open_only: Option<OpenTiles>,
}

struct OpenTiles {
    place_of_tile: Vec<u32>,
    pos_of_place: Vec<Pos>,
}

impl Space {
    pub fn of(level: &Level) -> Self {
        let grid = level.grid();
        let (tiles, item_bits) = (grid.glyphs().len(), level.item_count() as u32);
        let has_minotaur = level.marks().minotaur.is_some();
        let walls_cost_too_much = (tiles as u64) << item_bits > Grid::MAX_SIDE.pow(2) as u64;
        let open_only = (has_minotaur || walls_cost_too_much).then(|| {
            let pos_of_place: Vec<Pos> = grid.region().tiles().filter(|&pos| !grid.is_wall(pos)).collect();
            let mut place_of_tile = vec![0; tiles];
            for (place, &pos) in (0..).zip(&pos_of_place) {
                place_of_tile[grid.index(pos)] = place;
            }
            OpenTiles { place_of_tile, pos_of_place }
        });
        let places = open_only.as_ref().map_or(tiles, |open| open.pos_of_place.len()) as u32;
        let layers = if has_minotaur { places } else { 1 } << item_bits;
        Self { width: grid.width() as u32, places, item_bits, layers, has_minotaur, open_only }
    }

    /// A bound on every state's number.
    pub fn size(&self) -> usize {
        self.places as usize * self.layers as usize
    }

    /// For each state, its entry in the table of plain moves.
    pub fn plain_moves(&self, level: &Level) -> Vec<u8> {
        if self.open_only.is_some() {
            return vec![0; self.size()];
        }
        let mut table = Vec::with_capacity(self.size());
        plain::append_table(level, &mut table);
        for _ in 1..self.layers {
            table.extend_from_within(..self.places as usize);
        }
        table
    }

    pub fn width(&self) -> usize {
        self.width as usize
    }

    #[inline(always)]
    pub fn id(&self, state: State) -> StateId {
        let layer =
            state.minotaur.map_or(0, |pos| self.place(pos)) << self.item_bits | u32::from(state.held.0);
        layer * self.places + self.place(state.at)
    }

    #[inline(always)]
    pub fn state(&self, id: StateId) -> State {
        let layer = id / self.places;
        State {
            at: self.pos(id % self.places),
            held: Items((layer & ((1 << self.item_bits) - 1)) as u16),
            minotaur: self.has_minotaur.then(|| self.pos(layer >> self.item_bits)),
        }
    }

    #[inline]
    fn place(&self, pos: Pos) -> u32 {
        let tile = pos.y as u32 * self.width + pos.x as u32;
        self.open_only.as_ref().map_or(tile, |open| open.place_of_tile[tile as usize])
    }

    #[inline]
    fn pos(&self, place: u32) -> Pos {
        match &self.open_only {
            Some(open) => open.pos_of_place[place as usize],
            None => Pos::new((place % self.width) as i32, (place / self.width) as i32),
        }
    }
}
