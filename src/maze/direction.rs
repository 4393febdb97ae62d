//! The four ways across the grid.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub const fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// The change in x and y. Y runs down.
    pub const fn delta(self) -> (i32, i32) {
        [(0, -1), (0, 1), (-1, 0), (1, 0)][self as usize]
    }

    /// What each direction adds, wrapping, to an index into rows that are `stride` long.
    pub const fn offsets(stride: usize) -> [usize; 4] {
        [stride.wrapping_neg(), stride, usize::MAX, 1]
    }
}

/// A set of directions, one bit each in the order of [`Direction::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Directions(pub u8);

impl Directions {
    pub const fn only(direction: Direction) -> Self {
        Self(1 << direction as u8)
    }

    #[inline]
    pub fn matching(mut test: impl FnMut(Direction) -> bool) -> Self {
        Self(Direction::ALL.into_iter().fold(0, |bits, way| bits | u8::from(test(way)) << way as u8))
    }

    pub const fn contains(self, direction: Direction) -> bool {
        self.0 & Self::only(direction).0 != 0
    }

    pub fn insert(&mut self, direction: Direction) {
        self.0 |= Self::only(direction).0;
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }
}

impl Iterator for Directions {
    type Item = Direction;

    #[inline]
    fn next(&mut self) -> Option<Direction> {
        if self.is_empty() {
            return None;
        }
        let first = Direction::ALL[self.0.trailing_zeros() as usize & 3];
        self.0 &= self.0 - 1;
        Some(first)
    }
}
