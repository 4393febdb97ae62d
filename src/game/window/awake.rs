//! The time, less what the computer has spent suspended, which `Instant` counts on Windows.
//!
//! A long gap between frames may be a player thinking. So the clock is also read at every [`PULSE`], and
//! only a suspend leaves a gap between those.

use std::time::{Duration, Instant};

pub const PULSE: Duration = Duration::from_secs(1);
/// A busy machine may be this late.
const LONGEST_GAP: Duration = Duration::from_secs(3);

pub struct AwakeClock {
    last_read: Instant,
    shows: Instant,
}

impl AwakeClock {
    pub fn new(now: Instant) -> Self {
        Self { last_read: now, shows: now }
    }

    pub fn read(&mut self, now: Instant) -> Instant {
        let gap = now - std::mem::replace(&mut self.last_read, now);
        self.shows += if gap > LONGEST_GAP { Duration::ZERO } else { gap };
        self.shows
    }
}
