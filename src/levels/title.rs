//! What a level is called, in no language.

use jiff::civil::Date;

use super::JourneyLevel;
use crate::maze::Size;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Title {
    Numbered(JourneyLevel),
    Daily(Date),
    Custom(Size),
    /// With its file's name, if it came from one.
    Drawn(Option<String>),
}
