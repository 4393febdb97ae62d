//! The Journey's road: named levels in chapters, from the list of codes in `assets/road.tsv`.

use std::sync::LazyLock;

use super::Source;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Chapter {
    #[default]
    Shore,
    Palace,
    Treasury,
    Garden,
    Mountain,
    Workshop,
    Springs,
    Crypt,
    Heart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RoadLevel(usize);

struct Stop {
    chapter: Chapter,
    key: &'static str,
    source: Source,
}

static STOPS: LazyLock<Vec<Stop>> = LazyLock::new(|| {
    let stop = |row: &'static str| {
        let mut fields = row.split('\t');
        let (chapter, key) = (fields.next()?.parse().ok()?, fields.next()?);
        Some(Stop { chapter, key, source: fields.next()?.parse().ok()? })
    };
    let rows = include_str!("../../assets/road.tsv").lines().skip(1);
    rows.map(|row| stop(row).expect("each row of the road is a chapter, a key and a code")).collect()
});

impl Chapter {
    pub fn levels(self) -> impl Iterator<Item = RoadLevel> {
        RoadLevel::all().filter(move |level| level.chapter() == self)
    }
}

impl RoadLevel {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..STOPS.len()).map(Self)
    }

    pub fn of(source: &Source) -> Option<Self> {
        Self::all().find(|level| level.source() == source)
    }

    pub fn chapter(self) -> Chapter {
        STOPS[self.0].chapter
    }

    /// What its name is filed under among the words.
    pub fn key(self) -> &'static str {
        STOPS[self.0].key
    }

    pub fn source(self) -> &'static Source {
        &STOPS[self.0].source
    }

    /// Its place in its chapter, from 1.
    pub fn number(self) -> usize {
        self.chapter().levels().take_while(|&level| level <= self).count()
    }

    /// Whether it teaches something, so that help is free in it.
    pub fn is_lesson(self) -> bool {
        self.chapter() == Chapter::Shore || self.number() == 1
    }
}
