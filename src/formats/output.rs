//! Writing a level in any format.

use std::io::{self, BufWriter, Write};

use super::{art::Figure, png_write, svg, text};
use crate::{
    levels::Source,
    maze::{Pos, Task},
    rules::Level,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Format {
    Text,
    Code,
    Png,
    Svg,
}

impl Format {
    pub fn extension(self) -> &'static str {
        if self == Self::Text { "txt" } else { self.into() }
    }
}

/// A level and what is written with it.
pub struct Sheet<'a> {
    pub level: &'a Level,
    pub title: &'a str,
    /// The line under the title.
    pub caption: &'a str,
    pub source: Option<Source>,
    /// The tiles of a route to draw. May be empty.
    pub route: &'a [Pos],
}

impl Sheet<'_> {
    pub fn write(&self, format: Format, out: &mut dyn Write, task: &Task) -> io::Result<()> {
        let mut out = BufWriter::with_capacity(1 << 16, out);
        match (format, self.source) {
            (Format::Text, _) => text::write(self.level, self.route, &mut out, task)?,
            (Format::Png, _) => png_write::write(self, &mut out, task)?,
            (Format::Svg, _) => svg::write(self, &mut out, task)?,
            (Format::Code, Some(source)) => writeln!(out, "{source}")?,
            (Format::Code, None) => {
                return Err(io::Error::other("only a generated level has a code; choose text, png or svg"));
            }
        }
        out.flush()
    }

    pub(super) fn figures(&self) -> impl Iterator<Item = (Pos, Figure)> {
        let marks = self.level.marks();
        let tiles = self.level.grid().features().map(|(pos, tile)| (pos, Figure::Tile(tile)));
        tiles.chain([(marks.start, Figure::Start)]).chain(marks.minotaur.map(|pos| (pos, Figure::Minotaur)))
    }
}
