//! Gives every state of a level a number, so that the search can keep one byte for each.

use super::{Items, Level, State, plain};
use crate::maze::{Board, Grid, Pos};

pub type StateId = u32;

/// States come in layers, one for each set of items held, stand of the shutters and place of the Minotaur.
pub struct Space {
    board: Board,
    columns: u32,
    /// The number of places in a layer.
    places: u32,
    item_bits: u32,
    /// The items' bits and, if there is a switch, one more.
    state_bits: u32,
    has_minotaur: bool,
    /// Without this every place has a number, walls too, and a plain move adds a constant to it.
    open_only: Option<OpenTiles>,
}

struct OpenTiles {
    place_of_tile: Vec<u32>,
    pos_of_place: Vec<Pos>,
}

impl Space {
    pub fn of(level: &Level) -> Self {
        let (grid, bare) = (level.grid(), Self::of_places(level));
        let (state_bits, has_minotaur) = (level.state_bits() as u32, level.marks().minotaur.is_some());
        let walls_cost_too_much = u64::from(bare.places) << state_bits > Grid::MAX_SIDE.pow(2) as u64;
        let open_only = (bare.board == Board::Tiles && (has_minotaur || walls_cost_too_much)).then(|| {
            let pos_of_place: Vec<Pos> = grid.region().tiles().filter(|&pos| !grid.is_wall(pos)).collect();
            let mut place_of_tile = vec![0; grid.glyphs().len()];
            for (place, &pos) in (0..).zip(&pos_of_place) {
                place_of_tile[grid.index(pos)] = place;
            }
            OpenTiles { place_of_tile, pos_of_place }
        });
        let places = open_only.as_ref().map_or(bare.places, |open| open.pos_of_place.len() as u32);
        Self { places, item_bits: level.item_count() as u32, state_bits, has_minotaur, open_only, ..bare }
    }

    /// One layer, in which a state is only a place.
    pub fn of_places(level: &Level) -> Self {
        Self::of_board(level.board(), level.grid())
    }

    pub fn of_board(board: Board, grid: &Grid) -> Self {
        let (columns, rows) = board.span(grid);
        let (columns, places) = (columns as u32, (columns * rows) as u32);
        Self { board, columns, places, item_bits: 0, state_bits: 0, has_minotaur: false, open_only: None }
    }

    /// A bound on every state's number.
    pub fn size(&self) -> usize {
        (self.places as usize).pow(1 + u32::from(self.has_minotaur)) << self.state_bits
    }

    /// Whether the search has a table of plain moves. If not, every state's entry is zero.
    pub fn has_plain_moves(&self) -> bool {
        !self.has_minotaur && self.open_only.is_none()
    }

    /// Makes `table` hold, for each state, its entry in the table of plain moves.
    pub fn fill_plain_moves(&self, level: &Level, table: &mut Vec<u8>) {
        table.clear();
        table.reserve_exact(self.size());
        plain::append_table(level, table);
        while table.len() < self.size() {
            table.extend_from_within(..self.places as usize);
        }
    }

    pub fn board(&self) -> Board {
        self.board
    }

    pub fn places(&self) -> u32 {
        self.places
    }

    pub fn columns(&self) -> usize {
        self.columns as usize
    }

    #[inline(always)]
    pub fn id(&self, state: State) -> StateId {
        let own = u32::from(state.is_flipped) << self.item_bits | u32::from(state.held.0);
        self.join(state.minotaur.map_or(0, |pos| self.place(pos)), own, self.place(state.at))
    }

    /// The state of the Minotaur's place, the bits for items and shutters, and the player's place.
    #[inline(always)]
    pub fn join(&self, minotaur: u32, own: u32, player: u32) -> StateId {
        (minotaur << self.state_bits | own) * self.places + player
    }

    /// The inverse of [`Self::join`].
    #[inline(always)]
    pub fn split(&self, id: StateId) -> (u32, u32, u32) {
        let layer = id / self.places;
        (layer >> self.state_bits, layer & ((1 << self.state_bits) - 1), id % self.places)
    }

    #[inline(always)]
    pub fn state(&self, id: StateId) -> State {
        let (minotaur, own, player) = self.split(id);
        State {
            at: self.pos(player),
            held: Items((own & ((1 << self.item_bits) - 1)) as u16),
            minotaur: self.has_minotaur.then(|| self.pos(minotaur)),
            is_flipped: own >> self.item_bits == 1,
        }
    }

    #[inline(always)]
    pub fn place(&self, pos: Pos) -> u32 {
        let (column, row) = self.board.column_and_row(pos);
        let place = row as u32 * self.columns + column as u32;
        self.open_only.as_ref().map_or(place, |open| open.place_of_tile[place as usize])
    }

    #[inline(always)]
    pub fn pos(&self, place: u32) -> Pos {
        match &self.open_only {
            Some(open) => open.pos_of_place[place as usize],
            None => self.board.place((place % self.columns) as i32, (place / self.columns) as i32),
        }
    }
}
