//! Writes a black-on-white sheet that prints on A4 or Letter.

use std::io::{self, Write};

use super::{
    Sheet,
    art::{self, Figure},
};
use crate::maze::{Activity, Direction, Pos, Region, Task, Tile};

/// In millimetres. The page fits within the margins of both papers.
const PAGE: (f64, f64) = (190.0, 250.0);
const CAPTION_HEIGHT: f64 = 16.0;
const LONGEST_CAPTION: usize = 44;

pub fn write(sheet: &Sheet, out: &mut dyn Write, task: &Task) -> io::Result<()> {
    let grid = sheet.level.grid();
    let (columns, rows) = (grid.width() as f64, grid.height() as f64);
    let (width, height) = PAGE;
    let tile = ((width - 2.0) / columns).min((height - CAPTION_HEIGHT - 1.0) / rows).min(14.0);
    let (left, top) = ((width - tile * (columns - 1.0)) / 2.0, CAPTION_HEIGHT + tile / 2.0);
    writeln!(
        out,
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}" color="#000">
<rect width="{width}" height="{height}" fill="#fff"/>
<g font-family="sans-serif"><text x="2" y="6" font-size="5.5">{}</text><text x="2" y="12" font-size="3.5">{}</text></g>
{}
<g transform="translate({left} {top}) scale({tile})" stroke-linecap="round" stroke-linejoin="round">"##,
        as_text(sheet.title),
        html_escape::encode_text(sheet.caption),
        art::figure_definitions(),
    )?;
    write_walls(sheet, out, task)?;
    if !sheet.route.is_empty() {
        write!(out, r##"<path fill="none" stroke="#d23b2e" stroke-width=".22" d=""##)?;
        for stretch in sheet.route.chunk_by(|from, to| from.manhattan(*to) == 1) {
            write!(out, "M{}", stretch[0])?;
            let is_bend = |three: &&[Pos]| three[0].direction_to(three[1]) != three[1].direction_to(three[2]);
            for pos in stretch.windows(3).filter(is_bend).map(|three| three[1]).chain(stretch.last().copied())
            {
                write!(out, " {pos}")?;
            }
        }
        writeln!(out, r#""/>"#)?;
    }
    for (pos, figure) in sheet.figures() {
        let pale = if figure == Figure::Tile(Tile::Ice) { r#" opacity=".3""# } else { "" };
        writeln!(out, r#"<g transform="translate({pos}) scale(.01)"{pale}>{}</g>"#, figure.element())?;
    }
    writeln!(out, "</g>\n</svg>")
}

/// One path for each row, as some viewers refuse very long attributes.
fn write_walls(sheet: &Sheet, out: &mut dyn Write, task: &Task) -> io::Result<()> {
    let grid = sheet.level.grid();
    task.begin(Activity::Drawing, grid.height());
    writeln!(out, r##"<g stroke="#000" stroke-width=".3">"##)?;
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
