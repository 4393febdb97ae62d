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

    /// The direction that the low two bits number. A match compiles to nothing, where a table would be a load.
    #[inline]
    pub const fn nth(bits: u8) -> Self {
        match bits & 3 {
            0 => Self::Up,
            1 => Self::Down,
            2 => Self::Left,
            _ => Self::Right,
        }
    }

    #[inline]
    pub const fn opposite(self) -> Self {
        Self::nth(self as u8 ^ 1)
    }

    /// The change in x and y. Y runs down.
    pub const fn delta(self) -> (i32, i32) {
        [(0, -1), (0, 1), (-1, 0), (1, 0)][self as usize]
    }
}

/// What a step in each direction adds to an index. Each must be below 2^15.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Stride {
    /// In sixteen bits apiece, so that they all fit one register.
    offsets: u64,
}

impl Stride {
    /// For rows of this length.
    pub fn new(row: usize) -> Self {
        Self::adding(|way| way.delta().0 + way.delta().1 * row as i32)
    }

    pub fn adding(offset: impl Fn(Direction) -> i32) -> Self {
        let field = |way: Direction| u64::from(offset(way) as u16) << (16 * way as u8);
        Self { offsets: Direction::ALL.into_iter().fold(0, |all, way| all | field(way)) }
    }

    #[inline]
    pub fn offset(self, way: Direction) -> i16 {
        (self.offsets >> (16 * way as u8)) as i16
    }

    /// The first direction that adds `offset`, which one must.
    #[inline]
    pub fn way_adding(self, offset: i16) -> Direction {
        const EACH: u64 = 0x0001_0001_0001_0001;
        // The fields that match become zero, and the first of those is the first to borrow.
        let fields = self.offsets ^ (EACH * u64::from(offset as u16));
        Direction::nth(((fields.wrapping_sub(EACH) & !fields & EACH << 15).trailing_zeros() / 16) as u8)
    }

    #[inline]
    pub fn beside(self, index: usize, way: Direction) -> usize {
        index.wrapping_add_signed(self.offset(way).into())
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
}

impl Iterator for Directions {
    type Item = Direction;

    #[inline]
    fn next(&mut self) -> Option<Direction> {
        let mut sides = SideSet(self.0);
        let first = sides.next()?;
        self.0 = sides.0;
        Some(Direction::nth(first))
    }
}

/// A set of a cell's sides, one bit each by their numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SideSet(pub u8);

impl SideSet {
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }
}

impl Iterator for SideSet {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        let first = (self.0 != 0).then(|| self.0.trailing_zeros() as u8)?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}
