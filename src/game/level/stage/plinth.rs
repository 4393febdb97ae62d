//! A board's floor and the plinth that it lies on, as SVG in tiles.

use bevy::prelude::*;

use super::BORDER;
use crate::{
    game::{
        art::{
            palette::{Palette, Rgb},
            piece::{FACE_SHADE, FOOT, RIM, ROD_WIDTH, SHADOW, TOP},
        },
        camera::view::View,
        level::CurrentLevel,
    },
    maze::{Board, Point, Pos, Random},
    rules::Level,
};

/// From the outer walls to the middle of the border.
const FRIEZE: f32 = 0.62;

fn path(points: impl IntoIterator<Item = Point>) -> String {
    let commands = std::iter::once('M').chain(std::iter::repeat('L'));
    commands.zip(points).map(|(command, Point { x, y })| format!("{command}{x:.3} {y:.3}")).collect()
}

fn outline_of(board: Board, cell: Pos) -> String {
    let centre = board.centre(cell);
    let mut corners: Vec<_> = match board {
        Board::Tiles => [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]
            .map(|(x, y)| centre + Point::new(x, y))
            .into(),
        _ => board
            .sides(cell)
            .map(|side| board.wall(side))
            .flat_map(|[from, to]| board.line(from, to, 0.02))
            .collect(),
    };
    corners.sort_by(|&a, &b| (a - centre).turns().total_cmp(&(b - centre).turns()));
    path(corners) + "Z"
}

/// A cell's tone, which no neighbour shares where the board allows that.
fn tone(board: Board, cell: Pos) -> usize {
    let (column, row) = board.column_and_row(cell);
    (if board == Board::Hex { (column + 2 * (row & 1)) % 3 } else { (column + row) & 1 }) as usize
}

pub(super) fn svg(current: &CurrentLevel, palette: &Palette) -> String {
    let (level, walls) = (current.level(), current.walls());
    let board = if level.is_drawn_as_cells() { Board::Cells } else { level.board() };
    let is_open = |cell: &Pos| !level.grid().is_wall(*cell);
    let is_oblong = current.is_oblong();
    let cells: Vec<Pos> = board.places(level.grid()).filter(|cell| is_oblong || is_open(cell)).collect();
    let (area, edge) = if is_oblong {
        let whole =
            format!("M{} {}h{}v{}H{}Z", walls.min.x, walls.min.y, walls.width(), walls.height(), walls.min.x);
        (whole.clone(), whole)
    } else {
        let outer = cells.iter().flat_map(|&cell| board.sides(cell)).filter(|side| !is_open(&side.beyond));
        let edge =
            outer.map(|side| board.wall(side)).map(|[from, to]| path(board.line(from, to, 0.01))).collect();
        (cells.iter().map(|&cell| outline_of(board, cell)).collect(), edge)
    };
    let tiers = [
        (Rgb::BLACK, 0.22, BORDER, Vec2::new(0.2, 0.5)),
        (palette.plinth.toward(Rgb::BLACK, 0.3), 1.0, BORDER, Vec2::Y * 0.28),
        (palette.plinth.toward(Rgb::WHITE, 0.2), 1.0, BORDER, Vec2::ZERO),
        (palette.plinth, 1.0, BORDER - 0.05, Vec2::ZERO),
    ];
    let mut svg = String::new();
    for (colour, opacity, reach, Vec2 { x, y }) in tiers {
        // An oblong's corners stay nearly square, to hold its border.
        let (edge, reach) = match walls.inflate(reach - 0.3) {
            Rect { min, max } if is_oblong => {
                (&format!("M{} {}H{}V{}H{}Z", min.x, min.y, max.x, max.y, min.x), 0.3)
            }
            _ => (&edge, reach),
        };
        let fill = if is_oblong { colour.to_string() } else { "none".into() };
        svg += &format!(
            r#"<path d="{edge}" transform="translate({x} {y})" fill="{fill}" stroke="{colour}" opacity="{opacity}" stroke-width="{}" stroke-linecap="round" stroke-linejoin="round"/>"#,
            2.0 * reach
        );
    }
    if is_oblong {
        svg += &border(walls.inflate(FRIEZE), palette.frieze);
    } else if board == Board::Rings {
        let radius = walls.width() / 2.0 + FRIEZE;
        let gap = std::f32::consts::TAU * radius / (12.0 * radius).round();
        svg += &format!(
            r#"<circle r="{radius}" fill="none" stroke="{}" stroke-width=".17" stroke-linecap="round" stroke-dasharray="0 {gap}"/>"#,
            palette.frieze
        );
    }
    if level.marks().fog.is_some() {
        let outer = palette.wall.toward(palette.mist, 0.65);
        let outer = format!(
            r#"<path d="{edge}" transform="translate(0 {TOP})" fill="none" stroke="{outer}" stroke-width=".44" stroke-linecap="round"/>"#
        );
        return svg + &mist(&area, walls, palette) + &outer;
    }
    svg += &format!(r#"<path d="{area}" fill="{0}" stroke="{0}" stroke-width=".05"/>"#, palette.floor);
    for shade in 1..3 {
        let is_inside = |cell: Pos| walls.inflate(-0.4).contains(View::centre_of(board, cell));
        let paved = cells.iter().filter(|&&cell| tone(board, cell) == shade && is_inside(cell));
        let paved: String = paved.map(|&cell| outline_of(board, cell)).collect();
        let colour =
            palette.floor.toward(palette.paving(palette.floor, 1), if shade == 1 { 1.0 } else { 0.5 });
        svg += &format!(r#"<path d="{paved}" fill="{colour}"/>"#);
    }
    if current.has_walls_on_stage() { svg + &wall_sides(level, palette) } else { svg }
}

/// The shadow, the face and the lit edge of each of a shape's walls.
fn wall_sides(level: &Level, palette: &Palette) -> String {
    let board = level.board();
    let walls = board.places(level.grid()).flat_map(|cell| level.walls_of(cell)).map(|side| board.wall(side));
    let walls: String = walls.map(|[from, to]| path(board.line(from, to, 0.01))).collect();
    let tiers = [
        (Rgb::BLACK, 0.15, SHADOW),
        (palette.wall.toward(Rgb::BLACK, FACE_SHADE), 1.0, [0.0, FOOT]),
        (palette.wall.toward(Rgb::BLACK, FACE_SHADE / 1.3), 1.0, [0.0; 2]),
        (palette.wall.toward(Rgb::WHITE, 0.2), 1.0, [0.0, TOP - RIM]),
    ];
    let tier = |(colour, opacity, [x, y]): (Rgb, f32, [f32; 2])| {
        format!(
            r#"<path d="{walls}" transform="translate({x} {y})" fill="none" stroke="{colour}" stroke-opacity="{opacity}" stroke-width="{ROD_WIDTH}" stroke-linecap="round" stroke-linejoin="round"/>"#
        )
    };
    tiers.map(tier).concat()
}

/// A meander along each side of a box, with a stud in each corner.
fn border(line: Rect, colour: Rgb) -> String {
    const CORNER: f32 = 0.3;
    let corners = [line.min, Vec2::new(line.max.x, line.min.y), line.max, Vec2::new(line.min.x, line.max.y)];
    let sides = corners.into_iter().zip([line.width(), line.height()].repeat(2)).zip([0, 90, 180, 270]);
    let side = |((Vec2 { x, y }, length), angle): ((Vec2, f32), i32)| {
        let count = ((length - 2.0 * CORNER) / 0.7).round().max(1.0);
        let turns: String = (0..count as u32)
            .map(|turn| format!(r##"<use xlink:href="#meander" x="{}"/>"##, 100 * turn))
            .collect();
        format!(
            r#"<g transform="translate({x} {y}) rotate({angle})" color="{colour}"><circle r=".13" fill="{colour}"/><g transform="translate({CORNER}) scale({} .009)">{turns}</g></g>"#,
            (length - 2.0 * CORNER) / count / 100.0
        )
    };
    sides.map(side).collect()
}

/// Banks of mist over the whole floor. What has been seen is laid on top of it.
fn mist(area: &str, walls: Rect, palette: &Palette) -> String {
    let mut random = Random::new(1);
    let mut share = || random.below(1000) as f32 / 1000.0;
    let bank = |_| {
        let Vec2 { x, y } = walls.min + walls.size() * Vec2::new(share(), share());
        let radius = walls.size().min_element() * (0.06 + 0.07 * share());
        format!(
            r#"<ellipse cx="{x}" cy="{y}" rx="{}" ry="{radius}" fill="white" fill-opacity="{}"/>"#,
            3.0 * radius,
            if palette.is_light { 0.12 } else { 0.012 }
        )
    };
    let banks: String = (0..12).map(bank).collect();
    format!(
        r#"<clipPath id="floor"><path d="{area}"/></clipPath><path d="{area}" fill="{}"/><g clip-path="url(#floor)">{banks}</g>"#,
        palette.mist
    )
}
