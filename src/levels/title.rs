//! What a level is called, in no language.

use jiff::civil::Date;

use super::{Form, JourneyLevel, Occasion, RoadLevel};
use crate::maze::Size;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Title {
    Road(RoadLevel),
    Numbered(JourneyLevel),
    Daily(Date),
    Knot(Occasion),
    Board(Size),
    Custom(Form, Size),
    /// With its file's name, if it came from one.
    Drawn(Option<String>),
}

impl Title {
    pub fn occasion(&self) -> Option<Occasion> {
        match *self {
            Self::Knot(occasion) => Some(occasion),
            _ => None,
        }
    }

    /// Whether the Journey's map has a place for it.
    pub fn is_on_map(&self) -> bool {
        matches!(self, Self::Road(_) | Self::Numbered(_) | Self::Knot(Occasion::Endless(_)))
    }
}
