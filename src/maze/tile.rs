//! What can lie at a place, and the glyph that stands for it.

use super::Direction;

/// Which key fits which door.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lock {
    A,
    B,
    C,
}

impl Lock {
    pub const ALL: [Self; 3] = [Self::A, Self::B, Self::C];
}

/// How a shutter stands at the start. Every switch flips them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shutter {
    Shut,
    Open,
}

impl Shutter {
    #[inline]
    pub fn is_shut(self, is_flipped: bool) -> bool {
        (self == Self::Shut) != is_flipped
    }
}

/// The start and the Minotaur's start are floor, so they belong to the level and not to a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    Wall,
    Floor,
    Exit,
    Gem,
    Key(Lock),
    Door(Lock),
    /// Numbered 1 to 9.
    Portal(u8),
    Gate(Direction),
    Ice,
    Switch,
    Shutter(Shutter),
    Bridge,
}

impl Tile {
    pub const fn glyph(self) -> u8 {
        match self {
            Self::Wall => b'#',
            Self::Floor => b' ',
            Self::Exit => b'E',
            Self::Gem => b'*',
            Self::Key(lock) => b'a' + lock as u8,
            Self::Door(lock) => b'A' + lock as u8,
            Self::Portal(number) => b'0' + number,
            Self::Gate(direction) => b"^v<>"[direction as usize],
            Self::Ice => b'~',
            Self::Switch => b'!',
            Self::Shutter(shutter) => b"=:"[shutter as usize],
            Self::Bridge => b'+',
        }
    }

    pub const fn from_glyph(glyph: u8) -> Option<Self> {
        Some(match glyph {
            b'#' => Self::Wall,
            b' ' => Self::Floor,
            b'E' => Self::Exit,
            b'*' => Self::Gem,
            b'a'..=b'c' => Self::Key(Lock::ALL[(glyph - b'a') as usize]),
            b'A'..=b'C' => Self::Door(Lock::ALL[(glyph - b'A') as usize]),
            b'1'..=b'9' => Self::Portal(glyph - b'0'),
            b'^' => Self::Gate(Direction::Up),
            b'v' => Self::Gate(Direction::Down),
            b'<' => Self::Gate(Direction::Left),
            b'>' => Self::Gate(Direction::Right),
            b'~' => Self::Ice,
            b'!' => Self::Switch,
            b'=' => Self::Shutter(Shutter::Shut),
            b':' => Self::Shutter(Shutter::Open),
            b'+' => Self::Bridge,
            _ => return None,
        })
    }

    /// Whether, on a board of cells, it belongs between two cells and not on one.
    pub fn is_for_doorway(self) -> bool {
        matches!(self, Self::Door(_) | Self::Gate(_) | Self::Shutter(_))
    }

    /// One of every tile there is.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=u8::MAX).filter_map(Self::from_glyph)
    }

    /// The glyph of a wall or of floor.
    pub const fn wall_or_floor(is_wall: bool) -> u8 {
        if is_wall { Self::Wall.glyph() } else { Self::Floor.glyph() }
    }
}
