//! The seeded random source behind every level.
//!
//! Codes freeze its output. It takes only raw 64-bit draws, which `rand` keeps stable, and shapes them
//! with integers.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Direction, Directions, SideSet};

/// Twelve slots share evenly among one, two, three or four directions.
const SLOTS: usize = 12;

/// For each slot, the direction that it picks from each of the sixteen sets, in two bits apiece. Shifting
/// a word by the set is quicker than a load that has to wait for the set.
const PICKS_BY_SLOT: [u32; SLOTS] = {
    let mut table = [0; SLOTS];
    let mut set = 1;
    while set < 16 {
        let (mut slot, mut way) = (0, 0);
        while slot < SLOTS {
            if Directions(set).contains(Direction::ALL[way % 4]) {
                table[slot] |= (way as u32 % 4) << (2 * set);
                slot += 1;
            }
            way += 1;
        }
        set += 1;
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
    pub fn direction(&mut self, among: Directions) -> Direction {
        Direction::nth((PICKS_BY_SLOT[self.below(SLOTS)] >> (2 * among.0)) as u8)
    }

    /// One of `among`, which must not be empty, in one draw. Of the first four sides it picks as
    /// [`Self::direction`] does.
    #[inline]
    pub fn side(&mut self, mut among: SideSet) -> u8 {
        if among.0 < 16 {
            return self.direction(Directions(among.0)) as u8;
        }
        among.nth(self.below(among.count())).unwrap_or_default()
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
