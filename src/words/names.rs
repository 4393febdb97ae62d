//! The names of things.

use super::{MESSAGES, say};
use crate::{
    attempt::Medal,
    formats::{Expected, Flaw, Inference, Refusal},
    levels::{Amount, Chapter, Clash, Occasion, Outline, Series, Shape, Title},
    maze::{Activity, Algorithm},
    profile::{Action, Theme},
};

pub trait Said {
    fn said(&self) -> String;
}

/// The message `group-key`. Unlike `say!` it cannot be checked when compiling, so a test does that.
pub fn keyed(group: &str, key: impl Into<&'static str>) -> String {
    MESSAGES.get(&format!("{group}-{}", key.into()))
}

macro_rules! said_by_variant {
    ($($kind:ty => $group:literal,)*) => {
        $(impl Said for $kind {
            fn said(&self) -> String {
                keyed($group, self)
            }
        })*
    };
}

said_by_variant! {
    Action => "action",
    Activity => "activity",
    Algorithm => "algorithm",
    Amount => "amount",
    Chapter => "chapter",
    Clash => "clash",
    Outline => "outline",
    Series => "series",
    Shape => "shape",
    Expected => "expected",
    Flaw => "flaw",
    Inference => "inference",
    Refusal => "refusal",
    Medal => "medal",
    Theme => "theme",
}

impl Said for Title {
    fn said(&self) -> String {
        match self {
            Self::Numbered(level) => say!("title-numbered", number = level.to_string()),
            Self::Daily(date) => say!("title-daily", date = date.to_string()),
            Self::Road(level) => keyed("level", level.key()),
            Self::Knot(Occasion::Daily(date)) => say!("title-daily-knot", date = date.to_string()),
            &Self::Knot(Occasion::Endless(number)) => say!("title-endless-knot", number = number),
            Self::Board(size) => say!("title-knot", size = size.to_string()),
            Self::Custom(Shape::Square, size) => say!("title-custom", size = size.to_string()),
            Self::Custom(Shape::Rings, size) => say!("title-rings", count = size.height()),
            Self::Custom(shape, size) => say!("title-shape", shape = shape.said(), size = size.to_string()),
            Self::Drawn(name) => name.clone().unwrap_or_else(|| say!("title-drawn")),
        }
    }
}
