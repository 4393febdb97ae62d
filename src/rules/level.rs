//! A level: a grid that has been checked, with its start and the places of its features.

use super::{
    Items, LevelError, State,
    checks::{check_open, check_place},
    passages::Passages,
};
use crate::maze::{Arrows, Board, Direction, Grid, Lock, Pos, Side, Tile};

/// What a level holds besides its tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub board: Board,
    pub start: Pos,
    pub minotaur: Option<Pos>,
    /// How far the player sees, in tiles.
    pub fog: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    grid: Grid,
    marks: Marks,
    first_exit: Pos,
    gems: Vec<Pos>,
    /// The kinds of key that lie in the level.
    keys: Vec<Lock>,
    portals: [Vec<Pos>; Level::MAX_PORTALS],
    landmarks: Vec<Pos>,
    open_tiles: usize,
    has_one_way_moves: bool,
    has_switch: bool,
    /// Whether it is more than walls, floor and exits.
    has_mechanics: bool,
    is_drawn_as_cells: bool,
    /// For each cell of a board that is not square.
    arrows: Vec<Arrows>,
    /// Present on such a board if it has no mechanics.
    passages: Option<Passages>,
}

impl Level {
    pub const MAX_GEMS: usize = 8;
    pub const MAX_PORTALS: usize = 9;
    pub const MAX_FOG: u8 = 99;
    const MAX_LANDMARKS: usize = 64;
    const MAX_STATES: u128 = 1 << 26;

    pub fn new(grid: Grid, marks: Marks) -> Result<Self, LevelError> {
        let board = marks.board;
        [marks.start].into_iter().chain(marks.minotaur).try_for_each(|at| check_open(&grid, board, at))?;
        let (mut has_switch, mut has_mechanics) = (false, marks.minotaur.is_some());
        let mut is_on_cells = board == Board::Tiles && !has_mechanics && Board::Cells.is_place(marks.start);
        let (mut first_exit, mut gems, mut keys) = (None, Vec::new(), Vec::new());
        let mut portals: [Vec<Pos>; Self::MAX_PORTALS] = Default::default();
        let mut has_one_way_moves = marks.minotaur.is_some();
        let mut landmarks = Vec::new();
        for (at, tile) in grid.features() {
            check_place(marks, at, tile)?;
            has_mechanics |= tile != Tile::Exit;
            has_switch |= tile == Tile::Switch;
            is_on_cells &= match tile {
                Tile::Exit | Tile::Gem | Tile::Key(_) | Tile::Portal(_) => Board::Cells.is_place(at),
                _ => tile != Tile::Ice,
            };
            if !matches!(tile, Tile::Ice | Tile::Gate(_) | Tile::Shutter(_) | Tile::Bridge)
                && landmarks.len() < Self::MAX_LANDMARKS
            {
                landmarks.push(at);
            }
            has_one_way_moves |= matches!(tile, Tile::Portal(_) | Tile::Gate(_) | Tile::Ice | Tile::Switch);
            match tile {
                Tile::Exit => first_exit = first_exit.or(Some(at)),
                Tile::Gem if gems.len() == Self::MAX_GEMS => return Err(LevelError::TooManyGems),
                Tile::Gem => gems.push(at),
                Tile::Key(lock) if !keys.contains(&lock) => keys.push(lock),
                Tile::Portal(number) => match &mut portals[usize::from(number - 1)] {
                    ends if ends.len() == 2 => return Err(LevelError::UnpairedPortal { number, at }),
                    ends => ends.push(at),
                },
                _ => {}
            }
        }
        if let Some((number, ends)) = (1..).zip(&portals).find(|(_, ends)| ends.len() == 1) {
            return Err(LevelError::UnpairedPortal { number, at: ends[0] });
        }
        let first_exit = first_exit.ok_or(LevelError::NoExit)?;
        keys.sort_by_key(|&lock| lock as u8);
        let mut level = Self {
            open_tiles: grid.open_tiles(),
            is_drawn_as_cells: is_on_cells && grid.has_every_post(),
            arrows: Vec::new(),
            passages: None,
            grid,
            marks,
            first_exit,
            gems,
            keys,
            portals,
            landmarks,
            has_one_way_moves,
            has_switch,
            has_mechanics,
        };
        Self::check_states(level.places(), level.state_bits(), marks.minotaur.is_some())?;
        level.arrows = level.nearest_arrows()?;
        if !board.is_square() && !has_mechanics {
            level.passages = Some(Passages::of(&level));
        }
        Ok(level)
    }

    pub(super) fn passages(&self) -> Option<&Passages> {
        self.passages.as_ref()
    }

    fn nearest_arrows(&self) -> Result<Vec<Arrows>, LevelError> {
        let (board, grid) = (self.board(), &self.grid);
        if board.is_square() {
            return Ok(Vec::new());
        } else if self.marks.minotaur.is_some() {
            return Err(LevelError::NeedsSquares);
        }
        let mut arrows = vec![Arrows::default(); self.places()];
        for cell in board.places(grid).filter(|&cell| !grid.is_wall(cell)) {
            let leads_on = |side: Side| {
                ![Tile::Wall, Tile::Gate(side.heading.opposite())].contains(&grid.tile(side.doorway))
            };
            arrows[board.number(grid, cell)] =
                board.arrows(cell, board.sides_where(cell, leads_on)).ok_or(LevelError::TooManyWays(cell))?;
        }
        Ok(arrows)
    }

    /// Gives a cell other arrows than the nearest, as a file may.
    pub fn set_arrows(&mut self, cell: Pos, arrows: Arrows) {
        self.arrows[self.marks.board.number(&self.grid, cell)] = arrows;
        if let Some(mut passages) = self.passages.take() {
            passages.note(self, cell);
            self.passages = Some(passages);
        }
    }

    /// Refuses a level whose search would be too large.
    pub fn check_states(open_tiles: usize, items: usize, minotaur: bool) -> Result<(), LevelError> {
        let states = count_states(open_tiles, items, minotaur);
        if (items > 0 || minotaur) && states > Self::MAX_STATES {
            return Err(LevelError::TooManyStates(states));
        }
        Ok(())
    }

    /// The same level with another start, or with one exit in place of all it has.
    pub fn with_ends(self, start: Option<Pos>, exit: Option<Pos>) -> Result<Self, LevelError> {
        let Self { mut grid, mut marks, arrows, passages, .. } = self;
        if let Some(exit) = exit {
            check_open(&grid, marks.board, exit)?;
            grid.clear(|tile| tile == Tile::Exit);
            if !matches!(grid.tile(exit), Tile::Floor | Tile::Ice) {
                return Err(LevelError::Occupied(exit));
            }
            grid.set(exit, Tile::Exit);
        }
        marks.start = start.unwrap_or(marks.start);
        if marks.minotaur == Some(marks.start) {
            return Err(LevelError::Occupied(marks.start));
        }
        Ok(Self { arrows, passages, ..Self::new(grid, marks)? })
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn into_grid(self) -> Grid {
        self.grid
    }

    pub fn marks(&self) -> Marks {
        self.marks
    }

    #[inline]
    pub fn tile(&self, pos: Pos) -> Tile {
        self.grid.tile(pos)
    }

    pub fn start(&self) -> State {
        let at = self.marks.start;
        State {
            at,
            held: self.item_at(at).unwrap_or_default(),
            minotaur: self.marks.minotaur,
            is_flipped: false,
        }
    }

    pub fn first_exit(&self) -> Pos {
        self.first_exit
    }

    /// In reading order.
    pub fn exits(&self) -> impl Iterator<Item = Pos> {
        let (noted, found) = match self.landmarks.len() {
            Self::MAX_LANDMARKS => (&[][..], Some(self.grid.features().map(|(pos, _)| pos))),
            _ => (&self.landmarks[..], None),
        };
        noted.iter().copied().chain(found.into_iter().flatten()).filter(|&pos| self.tile(pos) == Tile::Exit)
    }

    /// The first few exits, gems, keys, doors and portals: what a map of the whole level should mark.
    pub fn landmarks(&self) -> &[Pos] {
        &self.landmarks
    }

    pub fn gems(&self) -> &[Pos] {
        &self.gems
    }

    pub fn keys(&self) -> &[Lock] {
        &self.keys
    }

    pub fn open_tiles(&self) -> usize {
        self.open_tiles
    }

    pub fn item_count(&self) -> usize {
        self.gems.len() + self.keys.len()
    }

    /// The bits that a state needs for its items and its shutters.
    pub fn state_bits(&self) -> usize {
        self.item_count() + usize::from(self.has_switch)
    }

    /// A bound on how many places a ball can rest on.
    fn places(&self) -> usize {
        let (columns, rows) = self.board().span(&self.grid);
        if self.board() == Board::Tiles { self.open_tiles } else { columns * rows }
    }

    #[inline]
    pub fn board(&self) -> Board {
        self.marks.board
    }

    /// Where an arrow leads from a place, if it has a side there at all.
    #[inline(always)]
    pub fn side(&self, from: Pos, way: Direction) -> Option<Side> {
        match self.board() {
            Board::Tiles => Some(Board::Tiles.side(from, way as u8)),
            Board::Cells => Some(Board::Cells.side(from, way as u8)),
            _ => self.side_of_shape(from, way),
        }
    }

    #[inline(never)]
    fn side_of_shape(&self, from: Pos, way: Direction) -> Option<Side> {
        Some(self.board().side(from, self.arrows[self.board().number(&self.grid, from)].0[way as usize]?))
    }

    /// The arrow that leads straight back after going `way` from a place. It need not be the opposite one.
    pub fn way_back(&self, from: Pos, way: Direction) -> Option<Direction> {
        if self.board().is_square() {
            return Some(way.opposite());
        }
        let Side { doorway, beyond, .. } = self.side(from, way)?;
        Direction::ALL
            .into_iter()
            .find(|&back| self.side(beyond, back).is_some_and(|back| back.doorway == doorway))
    }

    pub fn has_switch(&self) -> bool {
        self.has_switch
    }

    pub fn has_mechanics(&self) -> bool {
        self.has_mechanics
    }

    /// Whether it is a tile board whose tiles make cells and doorways, so that a tap goes two of them.
    pub fn is_drawn_as_cells(&self) -> bool {
        self.is_drawn_as_cells
    }

    /// A number of moves as the screen counts them.
    pub fn counted(&self, moves: usize) -> usize {
        counted(moves, self.is_drawn_as_cells)
    }

    /// A bound on how many states a search can meet.
    pub fn states(&self) -> usize {
        count_states(self.places(), self.state_bits(), self.marks.minotaur.is_some()) as usize
    }

    /// Whether some move may be impossible to walk back, so that a player can be trapped.
    pub fn has_one_way_moves(&self) -> bool {
        self.has_one_way_moves
    }

    /// The gem or key that the level puts at `pos`.
    pub fn item_at(&self, pos: Pos) -> Option<Items> {
        match self.tile(pos) {
            Tile::Gem => self.gems.iter().position(|&gem| gem == pos).map(|bit| Items(1 << bit)),
            Tile::Key(lock) => self.key(lock),
            _ => None,
        }
    }

    /// Whether `pos` had a gem or a key that is now among `held`.
    pub fn is_taken(&self, pos: Pos, held: Items) -> bool {
        self.item_at(pos).is_some_and(|item| held.includes(item))
    }

    fn key(&self, lock: Lock) -> Option<Items> {
        self.keys.iter().position(|&key| key == lock).map(|bit| Items(1 << (self.gems.len() + bit)))
    }

    pub fn holds_key(&self, held: Items, lock: Lock) -> bool {
        self.key(lock).is_some_and(|key| held.includes(key))
    }

    pub fn gems_left(&self, held: Items) -> usize {
        (!held.0 & ((1 << self.gems.len()) - 1)).count_ones() as usize
    }

    /// The other end of the portal at `pos`.
    pub fn twin(&self, pos: Pos) -> Option<Pos> {
        let Tile::Portal(number) = self.tile(pos) else { return None };
        self.portals[usize::from(number - 1)].iter().copied().find(|&end| end != pos)
    }
}

pub fn counted(moves: usize, in_cells: bool) -> usize {
    if in_cells { moves.div_ceil(2) } else { moves }
}

fn count_states(open_tiles: usize, items: usize, minotaur: bool) -> u128 {
    (open_tiles as u128).pow(1 + u32::from(minotaur)) << items
}
