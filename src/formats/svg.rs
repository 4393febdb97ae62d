//! Writes a black-on-white sheet that prints on A4 or Letter.

use std::{
    fmt,
    io::{self, Write},
};

use super::{
    Sheet,
    art::{self, Figure, NAMESPACES},
};
use crate::{
    maze::{Activity, Board, Direction, Point, Pos, Region, Task, Tile},
    rules::Level,
};

/// In millimetres. The page fits within the margins of both papers.
const PAGE: (f64, f64) = (190.0, 250.0);
const CAPTION_HEIGHT: f64 = 16.0;
const LONGEST_CAPTION: usize = 44;
/// In a finer maze a wall's round ends and the figure for ice are too small to see, and take most of the time.
const MOST_DETAILED_TILES: usize = 100_000;
/// These two are light enough never to be read back as a wall.
pub(super) const ROUTE_COLOUR: [u8; 3] = [0xff, 0x6e, 0x5a];
pub(super) const PALE_FIGURES: &str = "#888";
/// In tiles.
pub(super) const WALL_WIDTH: f64 = 0.3;
pub(super) const ROUTE_WIDTH: f64 = 0.26;

/// A figure in its place, with the way that its top points.
type Placed = (Pos, (Figure, Point));

/// The corners of all that is drawn, in tiles.
pub(super) fn bounds(level: &Level) -> [Point; 2] {
    let ([least, most], margin) = (level.extent(), Point::new(0.5, 0.5));
    [least - margin, most + margin]
}

pub fn write(sheet: &Sheet, out: &mut dyn Write, task: &Task) -> io::Result<()> {
    let ((width, height), [least, most]) = (PAGE, bounds(sheet.level));
    let size = most - least;
    let tile = ((width - 2.0) / size.x).min((height - CAPTION_HEIGHT - 1.0) / size.y).min(14.0);
    let (left, top) = ((width - tile * (most.x + least.x)) / 2.0, CAPTION_HEIGHT - tile * least.y);
    // The code of a large knot is long.
    let caption_size = (1.5 * width / sheet.caption.chars().count().max(1) as f64).min(3.5);
    writeln!(
        out,
        r##"<svg {NAMESPACES} width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}" color="#000">
<rect width="{width}" height="{height}" fill="#fff"/>
<g font-family="sans-serif"><text x="2" y="6" font-size="5.5">{}</text><text x="2" y="12" font-size="{caption_size}">{}</text></g>
<g transform="translate({left} {top}) scale({tile})">"##,
        as_text(sheet.title),
        html_escape::encode_text(sheet.caption),
    )?;
    write_level(sheet, out, task)?;
    writeln!(out, "</g>\n</svg>")
}

/// A document of the level alone, on white, with a unit to a tile. Its figures are in `ink`.
pub(super) fn drawing(sheet: &Sheet, ink: &str, task: &Task) -> io::Result<String> {
    document(bounds(sheet.level), ink, |out| write_level(sheet, out, task))
}

/// A document of some figures, pale, that shows the part of the plane between two corners.
pub(super) fn figures_alone(
    board: Board,
    figures: impl Iterator<Item = Placed>,
    corners: [Point; 2],
) -> io::Result<String> {
    document(corners, PALE_FIGURES, |out| {
        open_art(out)?;
        write_figures(board, figures, out)?;
        writeln!(out, "</g>")
    })
}

fn document(
    [least, most]: [Point; 2],
    ink: &str,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<String> {
    let (Point { x, y }, Point { x: width, y: height }) = (least, most - least);
    let mut svg =
        format!(r#"<svg {NAMESPACES} viewBox="{x} {y} {width} {height}" color="{ink}">"#).into_bytes();
    fill(&mut svg)?;
    Ok(String::from_utf8_lossy(&svg).into_owned() + "</svg>")
}

fn open_art(out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, r#"{}<g stroke-linecap="round" stroke-linejoin="round">"#, art::figure_definitions())
}

fn write_level(sheet: &Sheet, out: &mut dyn Write, task: &Task) -> io::Result<()> {
    let board = sheet.level.board();
    open_art(out)?;
    // Ice is ground. In a PDF it is opaque, and would hide the walls and the route.
    let is_ice = |&(_, (figure, _)): &Placed| figure == Figure::Tile(Tile::Ice);
    if is_fine(sheet.level) {
        write_ice_patches(sheet.level, out)?;
    } else {
        write_figures(board, sheet.figures().filter(is_ice), out)?;
    }
    if board == Board::Cells && sheet.level.marks().minotaur.is_some() {
        write_dots(sheet.level, out)?;
    }
    if board == Board::Tiles { write_walls(sheet, out, task) } else { write_sides(sheet.level, out, task) }?;
    if !sheet.route.is_empty() {
        let colour = data_encoding::HEXLOWER.encode(&ROUTE_COLOUR);
        write!(out, r##"<path fill="none" stroke="#{colour}" stroke-width="{ROUTE_WIDTH}" d=""##)?;
        sheet
            .route
            .chunk_by(|&from, &to| board.touch(from, to))
            .try_for_each(|stretch| write_stretch(board, stretch, out))?;
        writeln!(out, r#""/>"#)?;
    }
    write_figures(board, sheet.figures().filter(|figure| !is_ice(figure)), out)?;
    writeln!(out, "</g>")
}

fn is_fine(level: &Level) -> bool {
    level.open_tiles() > MOST_DETAILED_TILES
}

/// Ice as plain pale strips, one path for each row that has any.
fn write_ice_patches(level: &Level, out: &mut dyn Write) -> io::Result<()> {
    let (ice, side) = (Tile::Ice.glyph(), if level.board() == Board::Tiles { 1.0 } else { 1.8 });
    for (y, row) in level.grid().rows().enumerate().filter(|(_, row)| row.contains(&ice)) {
        write!(out, r##"<path stroke="#ddd" stroke-width="{side}" stroke-linecap="square" d=""##)?;
        let mut x = 0;
        for run in row.chunk_by(|a, b| a == b) {
            if run[0] == ice {
                write!(out, "M{x},{y}h{}.01", run.len() - 1)?;
            }
            x += run.len();
        }
        writeln!(out, r#"" fill="none"/>"#)?;
    }
    Ok(())
}

/// A dot on each cell, by which to count the Minotaur's steps.
fn write_dots(level: &Level, out: &mut dyn Write) -> io::Result<()> {
    write!(out, r##"<path stroke="#bbb" stroke-width=".16" fill="none" d=""##)?;
    let mut bare = level.board().places(level.grid()).filter(|&cell| level.tile(cell) == Tile::Floor);
    bare.try_for_each(|cell| write!(out, "M{cell}h.01"))?;
    writeln!(out, r#""/>"#)
}

fn write_figures(board: Board, figures: impl Iterator<Item = Placed>, out: &mut dyn Write) -> io::Result<()> {
    for (pos, (figure, up)) in figures {
        let is_ice = figure == Figure::Tile(Tile::Ice);
        let pale = if is_ice { r#" opacity=".3""# } else { "" };
        let scale = if is_ice && board == Board::Cells { 0.018 } else { 0.01 * art::figure_scale(board) };
        let degrees = (360.0 * up.turns() + 180.0).round() % 360.0;
        let place = Rounded(board.centre(pos));
        writeln!(
            out,
            r#"<g transform="translate({place}) rotate({degrees}) scale({scale})"{pale}>{}</g>"#,
            figure.element()
        )?;
    }
    Ok(())
}

struct Rounded(Point);

impl fmt::Display for Rounded {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [x, y] = [self.0.x, self.0.y].map(|value| (value * 100.0).round() / 100.0);
        write!(f, "{x},{y}")
    }
}

fn write_line(board: Board, [from, to]: [Point; 2], out: &mut dyn Write) -> io::Result<()> {
    board.line(from, to, 0.01).skip(1).try_for_each(|point| write!(out, " {}", Rounded(point)))
}

fn write_stretch(board: Board, stretch: &[Pos], out: &mut dyn Write) -> io::Result<()> {
    write!(out, "M{}", Rounded(board.centre(stretch[0])))?;
    if !board.is_square() {
        return stretch
            .windows(2)
            .try_for_each(|pair| write_line(board, [pair[0], pair[1]].map(|pos| board.centre(pos)), out));
    }
    let is_bend = |three: &&[Pos]| three[0].direction_to(three[1]) != three[1].direction_to(three[2]);
    let mut corners = stretch.windows(3).filter(is_bend).map(|three| three[1]).chain(stretch.last().copied());
    corners.try_for_each(|pos| write!(out, " {pos}"))
}

/// The walls of a board of cells, in paths of modest length.
fn write_sides(level: &Level, out: &mut dyn Write, task: &Task) -> io::Result<()> {
    let board = level.board();
    task.begin(Activity::Drawing, level.open_tiles());
    let cap = if is_fine(level) { "butt" } else { "round" };
    write!(
        out,
        r##"<g stroke="#000" stroke-width="{WALL_WIDTH}" stroke-linecap="{cap}" fill="none"><path d=""##
    )?;
    for (drawn, side) in (1usize..).zip(board.places(level.grid()).flat_map(|cell| level.walls_of(cell))) {
        write!(out, "M{}", Rounded(board.wall(side)[0]))?;
        write_line(board, board.wall(side), out)?;
        if drawn.is_multiple_of(1000) {
            write!(out, "\"/>\n<path d=\"")?;
            task.report(2 * drawn).map_err(io::Error::other)?;
        }
    }
    writeln!(out, r#""/></g>"#)
}

/// One path for each row, as some viewers refuse very long attributes.
fn write_walls(sheet: &Sheet, out: &mut dyn Write, task: &Task) -> io::Result<()> {
    let grid = sheet.level.grid();
    task.begin(Activity::Drawing, grid.height());
    writeln!(out, r##"<g stroke="#000" stroke-width="{WALL_WIDTH}">"##)?;
    for y in 0..grid.height() as i32 {
        write!(out, r#"<path d=""#)?;
        for pos in (0..grid.width() as i32).map(|x| Pos::new(x, y)).filter(|&pos| grid.is_wall(pos)) {
            for (way, command) in [(Direction::Right, 'h'), (Direction::Down, 'v')] {
                let is_drawn = |pos: &Pos| grid.region().contains(*pos) && grid.is_wall(*pos);
                if !is_drawn(&pos.toward(way.opposite())) {
                    let length = std::iter::successors(Some(pos), |pos| Some(pos.toward(way)))
                        .take_while(is_drawn)
                        .count();
                    if length > 1 {
                        write!(out, "M{pos}{command}{}", length - 1)?;
                    }
                }
            }
            let block = Region::sized(pos, 2, 2);
            if block.within(grid.region()) == block && block.tiles().all(|pos| grid.is_wall(pos)) {
                write!(out, "M{pos}h1v1h-1z")?;
            } else if grid.openings(pos).count() == 4 {
                write!(out, "M{},{}h.3v.3h-.3z", pos.x as f32 - 0.15, pos.y as f32 - 0.15)?;
            }
        }
        writeln!(out, r#""/>"#)?;
        task.report(y as usize).map_err(io::Error::other)?;
    }
    if !grid.is_enclosed() {
        let (width, height) = (grid.width(), grid.height());
        writeln!(
            out,
            r#"<rect x="-.5" y="-.5" width="{width}" height="{height}" fill="none" stroke-width=".08"/>"#
        )?;
    }
    writeln!(out, "</g>")
}

/// A player's text, escaped, without the characters that XML forbids, and short enough for the page.
fn as_text(text: &str) -> String {
    let is_allowed = |letter: &char| !letter.is_control() && !matches!(letter, '\u{fffe}' | '\u{ffff}');
    let kept: String = text.chars().filter(is_allowed).take(LONGEST_CAPTION).collect();
    html_escape::encode_text(&kept).into_owned()
}
