//! The long mazes, by number: seven series that each bring a mechanic, then mixes without end.

use std::{fmt, num::NonZeroU32, ops::RangeInclusive, str::FromStr};

use super::{
    Chapter, Mechanics,
    plan::{MIXES, Mix, Plan},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct JourneyLevel(NonZeroU32);

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Series {
    #[default]
    Thread,
    Gems,
    Keys,
    Minotaur,
    Ice,
    Portals,
    Fog,
    Endless,
}

impl Series {
    pub fn numbers(self) -> RangeInclusive<u32> {
        match self {
            Self::Thread => 1..=4,
            Self::Endless => 53..=u32::MAX,
            _ => 8 * self as u32 - 3..=8 * self as u32 + 4,
        }
    }

    pub fn levels(self) -> impl Iterator<Item = JourneyLevel> {
        self.numbers().filter_map(JourneyLevel::new)
    }

    /// The chapter of the road that it is a side path from.
    pub fn chapter(self) -> Chapter {
        match self {
            Self::Thread => Chapter::Shore,
            Self::Gems | Self::Keys => Chapter::Treasury,
            Self::Minotaur => Chapter::Palace,
            Self::Ice => Chapter::Mountain,
            Self::Portals => Chapter::Springs,
            Self::Fog => Chapter::Crypt,
            Self::Endless => Chapter::Heart,
        }
    }
}

impl JourneyLevel {
    pub fn new(number: u32) -> Option<Self> {
        NonZeroU32::new(number).map(Self)
    }

    pub fn number(self) -> u32 {
        self.0.get()
    }

    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    pub fn series(self) -> Series {
        let mut all = <Series as strum::VariantArray>::VARIANTS.iter().copied();
        all.find(|series| series.numbers().contains(&self.number())).unwrap_or(Series::Endless)
    }

    /// How many levels of its series come before it.
    fn rung(self) -> u32 {
        self.number() - self.series().numbers().start()
    }

    /// Whether it opens one of the seven series, so that help is free in it.
    pub fn is_lesson(self) -> bool {
        self.series() != Series::Endless && self.rung() == 0
    }

    pub(super) fn plan(self) -> Plan {
        const NONE: Mechanics = Mechanics::NONE;
        let rung = self.rung();
        let by_rung = |amounts: [u8; 8]| amounts[rung as usize];
        // Each row is the mechanics, the cells a minute, and the seconds of the second and the last level.
        let (mechanics, cells_per_minute, second, last) = match self.series() {
            Series::Thread => (NONE, 180, 30, 60),
            Series::Gems => {
                (Mechanics { gems: by_rung([1, 3, 3, 3, 4, 4, 4, 5]), loops: 60, ..NONE }, 75, 45, 120)
            }
            Series::Keys => {
                let (keys, loops) =
                    (by_rung([1, 1, 2, 2, 2, 3, 3, 3]), by_rung([0, 0, 0, 30, 30, 30, 40, 40]));
                (Mechanics { keys, loops, ..NONE }, 110, 45, 135)
            }
            Series::Minotaur => (Mechanics { minotaur: true, loops: 100, ..NONE }, 38, 55, 150),
            Series::Ice => {
                (Mechanics { ice: by_rung([100, 25, 25, 25, 25, 25, 25, 25]), ..NONE }, 145, 50, 150)
            }
            Series::Portals => {
                let (portals, gates) =
                    (by_rung([1, 2, 2, 3, 3, 4, 4, 5]), by_rung([1, 2, 3, 4, 5, 6, 7, 8]).into());
                (Mechanics { portals, gates, ..NONE }, 250, 40, 100)
            }
            Series::Fog => {
                let (fog, keys) = (by_rung([4, 6, 6, 5, 5, 5, 4, 4]), by_rung([0, 0, 0, 0, 1, 1, 1, 2]));
                (Mechanics { fog, keys, ..NONE }, 110, 55, 170)
            }
            Series::Endless => return self.endless_plan(),
        };
        let climbs = self.series().numbers().count() as u32 - 2;
        let seconds = if rung == 0 { 22 } else { second + (last - second) * (rung - 1) / climbs };
        let cells_per_minute = if rung == 0 { 66 } else { cells_per_minute };
        Plan { seed: self.number().into(), mix: Mix { mechanics, cells_per_minute }, seconds }
    }

    /// Climbs in waves of seven levels, which rise until they are about three minutes long.
    fn endless_plan(self) -> Plan {
        let rung = self.rung();
        let seconds = 90 + rung.min(40) + 10 * (rung % 7);
        Plan { seed: self.number().into(), mix: MIXES[rung as usize % MIXES.len()], seconds }
    }
}

impl fmt::Display for JourneyLevel {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for JourneyLevel {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.trim().parse().map(Self).map_err(|_| "the long mazes are numbered 1 to 4294967295")
    }
}
