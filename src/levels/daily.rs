//! The Daily: one level for each date, easiest on Monday and hardest on Sunday.

use jiff::civil::Date;

use super::plan::{MIXES, Plan};
use crate::maze::Random;

/// The local date.
pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

pub(super) fn plan(date: Date) -> Plan {
    // The high bit keeps these seeds apart from the Journey's.
    let seed = 1 << 63 | u64::from(date.year() as u16) << 16 | date.day_of_year() as u64;
    let seconds = 60 + 22 * date.weekday().to_monday_zero_offset() as u32;
    Plan { seed, mix: MIXES[Random::new(!seed).below(MIXES.len())], seconds }
}
