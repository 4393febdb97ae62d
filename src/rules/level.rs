//! A level: a grid that has been checked, with its start and the places of its features.

use super::{Items, State};
use crate::maze::{Grid, Lock, Pos, Tile};

/// What a level holds besides its tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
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
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LevelError {
    NoExit,
    TooManyGems,
    UnpairedPortal { number: u8, at: Pos },
    TooManyStates(u128),
    Outside { at: Pos, width: usize, height: usize },
    InWall(Pos),
    Occupied(Pos),
}

impl Level {
    pub const MAX_GEMS: usize = 8;
    pub const MAX_PORTALS: usize = 9;
    pub const MAX_FOG: u8 = 99;
    const MAX_LANDMARKS: usize = 64;
    const MAX_STATES: u128 = 1 << 26;

    pub fn new(grid: Grid, marks: Marks) -> Result<Self, LevelError> {
        check_open(&grid, marks.start)?;
        let (mut first_exit, mut gems, mut keys) = (None, Vec::new(), Vec::new());
        let mut portals: [Vec<Pos>; Self::MAX_PORTALS] = Default::default();
        let mut has_one_way_moves = marks.minotaur.is_some();
        let mut landmarks = Vec::new();
        for (at, tile) in grid.features() {
            if !matches!(tile, Tile::Ice | Tile::Gate(_)) && landmarks.len() < Self::MAX_LANDMARKS {
                landmarks.push(at);
            }
            has_one_way_moves |= matches!(tile, Tile::Portal(_) | Tile::Gate(_) | Tile::Ice);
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
        let open_tiles = grid.open_tiles();
        Self::check_states(open_tiles, gems.len() + keys.len(), marks.minotaur.is_some())?;
        keys.sort_by_key(|&lock| lock as u8);
        Ok(Self { grid, marks, first_exit, gems, keys, portals, landmarks, open_tiles, has_one_way_moves })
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
        let Self { mut grid, mut marks, .. } = self;
        if let Some(exit) = exit {
            check_open(&grid, exit)?;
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
        Self::new(grid, marks)
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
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
        State { at, held: self.item_at(at).unwrap_or_default(), minotaur: self.marks.minotaur }
    }

    pub fn first_exit(&self) -> Pos {
        self.first_exit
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

    /// A bound on how many states a search can meet.
    pub fn states(&self) -> usize {
        count_states(self.open_tiles, self.item_count(), self.marks.minotaur.is_some()) as usize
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

fn count_states(open_tiles: usize, items: usize, minotaur: bool) -> u128 {
    (open_tiles as u128).pow(1 + u32::from(minotaur)) << items
}

fn check_open(grid: &Grid, at: Pos) -> Result<(), LevelError> {
    if !grid.region().contains(at) {
        Err(LevelError::Outside { at, width: grid.width(), height: grid.height() })
    } else if grid.is_wall(at) {
        Err(LevelError::InWall(at))
    } else {
        Ok(())
    }
}
