//! The seeded random source behind every level.
//!
//! Codes freeze its output. It takes only raw 64-bit draws, which `rand` keeps stable, and shapes them
//! with integers.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Direction, Directions, SideSet};

/// Sixty slots share evenly among any number of sides up to six.
const SLOTS: usize = 60;

/// For each slot, the side that it picks from each set.
static PICKS_BY_SLOT: [[u8; 64]; SLOTS] = {
    let mut table = [[0; 64]; SLOTS];
    let mut index = 0;
    while index < 64 * SLOTS {
        let (slot, mut set) = (index / 64, index % 64);
        let count = set.count_ones() as usize;
        // Sets of the first four sides are dealt round in twelfths, and the rest are cut into even runs.
        let mut passed = if set < 16 && count > 0 { slot / 5 % count } else { slot * count / SLOTS };
        while passed > 0 {
            (set, passed) = (set & (set - 1), passed - 1);
        }
        table[slot][index % 64] = (set.trailing_zeros() % 8) as u8;
        index += 1;
    }
    table
};

/// The same for sets of directions, in two bits apiece. Shifting a word by the set is quicker than a load that
/// has to wait for the set.
static DIRECTIONS_BY_SLOT: [u32; SLOTS] = {
    let mut table = [0; SLOTS];
    let mut index = 0;
    while index < 16 * SLOTS {
        table[index / 16] |= (PICKS_BY_SLOT[index / 16][index % 16] as u32) << (2 * (index % 16));
        index += 1;
    }
    table
};

#[derive(Clone)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A number in `0..bound`. The bound must fit 32 bits.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        (((self.0.next_u64() >> 32) * bound as u64) >> 32) as usize
    }

    #[inline]
    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    /// One of `among`, which must not be empty, in one draw.
    #[inline]
    pub fn side(&mut self, among: SideSet) -> u8 {
        PICKS_BY_SLOT[self.below(SLOTS)][usize::from(among.0 % 64)]
    }

    /// [`Self::side`], for a square.
    #[inline]
    pub fn direction(&mut self, among: Directions) -> Direction {
        Direction::nth((DIRECTIONS_BY_SLOT[self.below(SLOTS)] >> (2 * among.0)) as u8)
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    /// Removes one of `items`.
    pub fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }

    /// `count` of `items`, or all if there are fewer, in no set order.
    pub fn sample<T>(&mut self, items: impl Iterator<Item = T>, count: usize) -> Vec<T> {
        let mut kept = Vec::new();
        for (passed, item) in items.enumerate() {
            let slot = self.below(passed + 1);
            if passed < count {
                kept.push(item);
                kept.swap(slot, passed);
            } else if slot < count {
                kept[slot] = item;
            }
        }
        kept
    }
}
