//! Everything that changes as a level is played.

use crate::maze::Pos;

/// Gems and keys, one bit each. The level says which bit is which.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Items(pub(super) u16);

impl Items {
    pub fn includes(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct State {
    pub at: Pos,
    pub held: Items,
    pub minotaur: Option<Pos>,
    /// Whether the shutters stand the other way from how they began.
    pub is_flipped: bool,
}
