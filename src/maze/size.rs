//! The size of a maze, in cells.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Size {
    width: u32,
    height: u32,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum SizeError {
    #[error("write a size as WxH or N in cells, such as 20x12")]
    Unreadable,
    #[error("a side must be 1 to {} cells", Size::MAX_SIDE)]
    SideOutOfRange,
    #[error("a maze needs at least 2 cells")]
    OneCell,
}

impl Size {
    pub const MAX_SIDE: u32 = 8192;

    pub fn new(width: u32, height: u32) -> Result<Self, SizeError> {
        if [width, height].iter().any(|side| !(1..=Self::MAX_SIDE).contains(side)) {
            Err(SizeError::SideOutOfRange)
        } else if width * height < 2 {
            Err(SizeError::OneCell)
        } else {
            Ok(Self { width, height })
        }
    }

    /// The nearest allowed size.
    pub fn clamped(width: u32, height: u32) -> Self {
        let height = height.clamp(1, Self::MAX_SIDE);
        Self { width: width.clamp(if height == 1 { 2 } else { 1 }, Self::MAX_SIDE), height }
    }

    pub fn width(self) -> u32 {
        self.width
    }

    pub fn height(self) -> u32 {
        self.height
    }

    pub fn cells(self) -> usize {
        self.width as usize * self.height as usize
    }
}

impl Default for Size {
    fn default() -> Self {
        Self { width: 20, height: 12 }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let side = |text: &str| {
            text.trim().parse::<u32>().map_err(|error| match error.kind() {
                std::num::IntErrorKind::PosOverflow => SizeError::SideOutOfRange,
                _ => SizeError::Unreadable,
            })
        };
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        Self::new(side(width)?, side(height)?)
    }
}

impl TryFrom<String> for Size {
    type Error = SizeError;

    fn try_from(text: String) -> Result<Self, SizeError> {
        text.parse()
    }
}

impl From<Size> for String {
    fn from(size: Size) -> Self {
        size.to_string()
    }
}
