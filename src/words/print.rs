//! Levels as they are printed: with their titles, their codes and, if wanted, their routes.

use std::io::{self, Write};

use super::{Language, Said, say};
use crate::{
    formats::{
        Format, Named, Sheet,
        pdf::{self, Paper},
    },
    levels::{
        BuildError, Silhouette, Source, Title,
        booklet::{Kind, booklet},
    },
    maze::{Pos, Task},
    rules::Level,
};

pub struct Page<'a> {
    pub level: &'a Level,
    pub title: &'a Title,
    pub source: Option<&'a Source>,
    /// The tiles of a route to draw. May be empty.
    pub route: Vec<Pos>,
}

/// The levels of a booklet. One that fills a stencil has no code but that of its board.
pub fn booklet_levels(
    kind: Kind,
    count: u32,
    stencil: Option<&dyn Silhouette>,
    task: &Task,
) -> Result<Vec<Named>, BuildError> {
    let levels = booklet(kind, count, stencil, task)?.into_iter();
    Ok(levels
        .map(|(built, recipe)| {
            Named::new(built, recipe.filter(|_| stencil.is_none()).map(Source::Custom), None)
        })
        .collect())
}

/// Writes the pages. Only a PDF holds more than one, and has its routes at the back.
pub fn print(
    pages: &[Page],
    format: Format,
    paper: Paper,
    out: &mut dyn Write,
    task: &Task,
) -> io::Result<()> {
    if format == Format::Pdf && !pdf::has_letters_for(&say!("language-name")) {
        return Language::ENGLISH.during(|| print(pages, format, paper, out, task));
    }
    let words = |(number, page): (u32, &Page)| {
        let title = page.title.said();
        let caption =
            page.source.map(|source| say!("sheet-code", code = source.to_string())).unwrap_or_default();
        (if pages.len() > 1 { say!("sheet-page", number = number, title = title) } else { title }, caption)
    };
    let words: Vec<_> = (1..).zip(pages).map(words).collect();
    let sheets = pages.iter().zip(&words).map(|(page, (title, caption))| Sheet {
        level: page.level,
        title,
        caption,
        source: page.source,
        route: &page.route,
    });
    let sheets: Vec<_> = sheets.collect();
    if format != Format::Pdf {
        return sheets.iter().try_for_each(|sheet| sheet.write(format, out, task));
    }
    let answers = pages.iter().any(|page| !page.route.is_empty()).then(|| say!("sheet-answers"));
    pdf::write(&sheets, paper, answers.as_deref(), out, task)
}
