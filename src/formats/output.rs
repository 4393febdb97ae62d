//! Writing a level in any format.

use std::io::{self, BufWriter, Write};

use super::{
    art::{self, Figure},
    pdf::{self, Paper},
    png_write, svg, text,
};
use crate::{
    levels::Source,
    maze::{Direction, Point, Pos, Task},
    rules::Level,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Format {
    Text,
    Code,
    Png,
    /// A PNG with the thin walls of the printed sheet.
    #[strum(serialize = "sheet-png")]
    SheetPng,
    Svg,
    Pdf,
    Json,
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Text => "txt",
            Self::SheetPng => "png",
            _ => self.into(),
        }
    }
}

/// A level and what is written with it.
#[derive(Clone, Copy)]
pub struct Sheet<'a> {
    pub level: &'a Level,
    pub title: &'a str,
    /// The line under the title.
    pub caption: &'a str,
    pub source: Option<&'a Source>,
    /// The tiles of a route to draw. May be empty.
    pub route: &'a [Pos],
}

impl Sheet<'_> {
    pub fn write(&self, format: Format, out: &mut dyn Write, task: &Task) -> io::Result<()> {
        let mut out = BufWriter::with_capacity(1 << 16, out);
        match (format, self.source) {
            (Format::Json, _) if self.level.board().is_square() => {
                return Err(io::Error::other(
                    "JSON holds rings, hexagons and triangles; for squares, choose text",
                ));
            }
            (Format::Pdf, _) => {
                pdf::write(std::slice::from_ref(self), Paper::default(), None, &mut out, task)?
            }
            (Format::Png | Format::SheetPng, _)
                if png_write::has_thin_walls(self.level, format == Format::SheetPng) =>
            {
                png_write::write_shape(self, &mut out, task)?
            }
            (Format::Text | Format::Json, _) => text::write(self.level, self.route, &mut out, task)?,
            (Format::Png | Format::SheetPng, _) => png_write::write(self, &mut out, task)?,
            (Format::Svg, _) => svg::write(self, &mut out, task)?,
            (Format::Code, Some(source)) => writeln!(out, "{source}")?,
            (Format::Code, None) => {
                return Err(io::Error::other(
                    "only a generated level or a small cell board has a code; choose text, png or svg",
                ));
            }
        }
        out.flush()
    }

    /// Each figure, with the way that its top points.
    pub(super) fn figures(&self) -> impl Iterator<Item = (Pos, (Figure, Point))> {
        let marks = self.level.marks();
        let tiles = self.level.grid().features().map(|(pos, _)| (pos, art::pose(self.level, pos)));
        let pieces = [(marks.start, Figure::Start)]
            .into_iter()
            .chain(marks.minotaur.map(|pos| (pos, Figure::Minotaur)));
        tiles.chain(pieces.map(|(pos, figure)| (pos, (figure, Direction::Up.into()))))
    }
}
