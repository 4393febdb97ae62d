//! Writes a PDF: one level to a page, and the answers at the back. The drawing is the SVG sheet's.

use std::io::{self, Write};

use flate2::{Compression, write::ZlibEncoder};
use pdf_writer::{
    Content, Filter, Name, Pdf, Rect, Ref, Str,
    types::{LineCapStyle, LineJoinStyle},
};
use resvg::{
    tiny_skia::PathSegment,
    usvg::{self, FillRule, Node, Paint},
};

use super::{Sheet, art, svg};
use crate::{
    levels::Source,
    maze::{Activity, Task, Tile},
    rules::shortest_route,
};

/// The most cells on a page. Finer walls than that would not print.
pub const MAX_CELLS: usize = 512 * 512;
/// The SVG parser takes a million elements at most, and a figure has up to five.
const MAX_FIGURES: usize = 150_000;
/// In points.
const MARGIN: f32 = 42.0;
const LARGEST_TILE: f32 = 36.0;
const FONT: Name = Name(b"F");

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

/// `answers` is the heading of the pages that show the sheets' routes, six to a page. Without it a route
/// is drawn on its own level.
pub fn write(
    sheets: &[Sheet],
    paper: Paper,
    answers: Option<&str>,
    out: &mut dyn Write,
    task: &Task,
) -> io::Result<()> {
    let is_too_fine = |sheet: &Sheet| {
        let figures = sheet.level.grid().features().filter(|&(_, tile)| tile != Tile::Ice);
        sheet.level.open_tiles() > 3 * MAX_CELLS || figures.count() > MAX_FIGURES
    };
    if sheets.iter().any(is_too_fine) {
        return Err(io::Error::new(
            io::ErrorKind::FileTooLarge,
            "the maze is too fine for a page; choose svg or png",
        ));
    }
    let (width, height) = if paper == Paper::A4 { (595.28, 841.89) } else { (612.0, 792.0) };
    let room = Rect::new(MARGIN, MARGIN, width - MARGIN, height - MARGIN);
    let mut pages = Vec::new();
    task.begin(Activity::Drawing, 2 * sheets.len());
    for (drawn, sheet) in sheets.iter().enumerate() {
        let mut page = Content::new();
        place(
            &mut page,
            &Sheet { route: if answers.is_some() { &[] } else { sheet.route }, ..*sheet },
            room,
            18.0,
        )?;
        pages.push(packed(page)?);
        task.report(drawn).map_err(io::Error::other)?;
    }
    for (heading, six) in answers.iter().flat_map(|heading| sheets.chunks(6).map(move |six| (heading, six))) {
        let mut page = Content::new();
        print(&mut page, heading, 18.0, room.x1, room.y2 - 18.0);
        let (across, down) = ((room.x2 - room.x1) / 2.0, (room.y2 - room.y1 - 30.0) / 3.0);
        for (slot, sheet) in (0..6u8).zip(six) {
            let (left, top) =
                (room.x1 + across * f32::from(slot % 2), room.y2 - 30.0 - down * f32::from(slot / 2));
            place(
                &mut page,
                &Sheet { caption: &moves_of_knot(sheet), ..*sheet },
                Rect::new(left + 8.0, top - down + 8.0, left + across - 8.0, top),
                10.0,
            )?;
        }
        pages.push(packed(page)?);
        task.report(sheets.len() + 6 * (pages.len() - sheets.len())).map_err(io::Error::other)?;
    }
    out.write_all(&bound(&pages, Rect::new(0.0, 0.0, width, height)))
}

/// A knot's route crosses itself and waits, so its line alone is no answer.
fn moves_of_knot(&Sheet { level, source, .. }: &Sheet) -> String {
    let is_knot = matches!(source, Some(Source::Board(_))) && level.has_one_way_moves();
    let route = is_knot.then(|| Task::unwatched(|task| shortest_route(level, level.start(), task)));
    route.flatten().unwrap_or_default().to_string()
}

fn packed(page: Content) -> io::Result<Vec<u8>> {
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::default());
    packer.write_all(&page.finish())?;
    packer.finish()
}

fn bound(pages: &[Vec<u8>], paper: Rect) -> Vec<u8> {
    let (mut pdf, [catalogue, tree, font]) = (Pdf::new(), [1, 2, 3].map(Ref::new));
    let ids = (2..).map(|page| [Ref::new(2 * page), Ref::new(2 * page + 1)]).take(pages.len());
    pdf.catalog(catalogue).pages(tree);
    pdf.pages(tree).kids(ids.clone().map(|[page, _]| page)).count(pages.len() as i32);
    // Every reader has this font, so none is embedded.
    pdf.type1_font(font).base_font(Name(b"Helvetica")).encoding_predefined(Name(b"WinAnsiEncoding"));
    for ([page, contents], bytes) in ids.zip(pages) {
        pdf.page(page).parent(tree).media_box(paper).contents(contents).resources().fonts().pair(FONT, font);
        pdf.stream(contents, bytes).filter(Filter::FlateDecode);
    }
    pdf.finish()
}

pub fn has_letters_for(text: &str) -> bool {
    !encoding_rs::WINDOWS_1252.encode(text).2
}

/// What the font lacks becomes a question mark.
fn print(page: &mut Content, text: &str, size: f32, x: f32, y: f32) {
    let encode = |letter: char| match encoding_rs::WINDOWS_1252.encode(letter.encode_utf8(&mut [0; 4])) {
        (bytes, _, false) if !letter.is_control() => bytes[0],
        _ => b'?',
    };
    let bytes: Vec<u8> = text.chars().map(encode).collect();
    page.set_fill_gray(0.0).begin_text().set_font(FONT, size).next_line(x, y).show(Str(&bytes)).end_text();
}

/// Draws a level under its title, as large as fits.
fn place(page: &mut Content, sheet: &Sheet, room: Rect, title_size: f32) -> io::Result<()> {
    let (width, mut top) = (room.x2 - room.x1, room.y2);
    for (line, size) in [(sheet.title, title_size), (sheet.caption, (0.55 * title_size).max(7.0))] {
        top -= if line.is_empty() { 0.0 } else { 1.2 * size };
        print(page, line, size.min(1.35 * width / line.chars().count().max(1) as f32), room.x1, top);
    }
    let height = top - 0.8 * title_size - room.y1;
    let tree = art::parse(&svg::drawing(sheet, "#000", &Task::default())?);
    let size = tree.size();
    let scale = (width / size.width()).min(height / size.height()).min(LARGEST_TILE);
    let (left, top) =
        (room.x1 + (width - scale * size.width()) / 2.0, room.y1 + (height + scale * size.height()) / 2.0);
    page.save_state().transform([scale, 0.0, 0.0, -scale, left, top]);
    page.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
    draw(page, tree.root(), 1.0);
    page.restore_state();
    Ok(())
}

/// Our sheets hold only flat paths. What is see-through is paled, as the paper is white.
fn draw(page: &mut Content, group: &usvg::Group, opacity: f32) {
    let opacity = opacity * group.opacity().get();
    for node in group.children() {
        match node {
            Node::Group(inner) => draw(page, inner, opacity),
            Node::Path(path) => draw_path(page, path, opacity),
            _ => {}
        }
    }
}

fn draw_path(page: &mut Content, path: &usvg::Path, opacity: f32) {
    let ink = |paint: &Paint, own: f32| match paint {
        Paint::Color(colour) => [colour.red, colour.green, colour.blue]
            .map(|part| 1.0 - opacity * own * (1.0 - f32::from(part) / 255.0)),
        _ => [0.0; 3],
    };
    let place = path.abs_transform();
    page.save_state().transform([place.sx, place.ky, place.kx, place.sy, place.tx, place.ty]);
    if let Some([red, green, blue]) = path.fill().map(|fill| ink(fill.paint(), fill.opacity().get())) {
        page.set_fill_rgb(red, green, blue);
    }
    if let Some(stroke) = path.stroke() {
        let [red, green, blue] = ink(stroke.paint(), stroke.opacity().get());
        page.set_stroke_rgb(red, green, blue).set_line_width(stroke.width().get());
        page.set_dash_pattern(stroke.dasharray().unwrap_or_default().iter().copied(), 0.0);
    }
    let mut at = Default::default();
    for segment in path.data().segments() {
        match segment {
            PathSegment::MoveTo(to) => page.move_to(to.x, to.y),
            PathSegment::LineTo(to) => page.line_to(to.x, to.y),
            PathSegment::CubicTo(a, b, to) => page.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            PathSegment::QuadTo(pull, to) => {
                let [a, b] = [at, to].map(|end| [(end.x + 2.0 * pull.x) / 3.0, (end.y + 2.0 * pull.y) / 3.0]);
                page.cubic_to(a[0], a[1], b[0], b[1], to.x, to.y)
            }
            PathSegment::Close => page.close_path(),
        };
        if let PathSegment::MoveTo(to)
        | PathSegment::LineTo(to)
        | PathSegment::QuadTo(_, to)
        | PathSegment::CubicTo(.., to) = segment
        {
            at = to;
        }
    }
    match (path.fill().map(usvg::Fill::rule), path.stroke()) {
        (None, _) => page.stroke(),
        (Some(FillRule::EvenOdd), None) => page.fill_even_odd(),
        (Some(FillRule::NonZero), None) => page.fill_nonzero(),
        (Some(_), Some(_)) => page.fill_nonzero_and_stroke(),
    }
    .restore_state();
}
