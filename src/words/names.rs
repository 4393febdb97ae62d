//! The names of things.

use jiff::civil::Date;

use super::{messages, say};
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
    messages().get(&format!("{group}-{}", key.into()))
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

impl Said for Date {
    fn said(&self) -> String {
        let [month, day] = [self.month(), self.day()].map(|number| format!("{number:02}"));
        say!("date", year = format!("{:04}", self.year()), month = month, day = day)
    }
}

impl Said for Title {
    fn said(&self) -> String {
        match self {
            Self::Numbered(level) => say!("title-numbered", number = level.to_string()),
            Self::Daily(date) => say!("title-daily", date = date.said()),
            Self::Road(level) => keyed("level", level.key()),
            Self::Knot(Occasion::Daily(date)) => say!("title-daily-knot", date = date.said()),
            &Self::Knot(Occasion::Endless(number)) => say!("title-endless-knot", number = number),
            Self::Board(size) => say!("title-knot", size = size.to_string()),
            Self::Custom(form, size) => {
                let named = |name: String| say!("title-shape", shape = name, size = size.to_string());
                match form.shape {
                    Shape::Rings => say!("title-rings", count = size.height()),
                    _ if form.outline != Outline::None => named(form.outline.said()),
                    Shape::Square if form.bridges > 0 => named(say!("custom-bridges")),
                    Shape::Square => say!("title-custom", size = size.to_string()),
                    shape => named(shape.said()),
                }
            }
            Self::Drawn(name) => name.clone().unwrap_or_else(|| say!("title-drawn")),
        }
    }
}
