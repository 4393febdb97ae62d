//! The `.map` files of the Moving AI pathfinding benchmarks.

use super::{
    Assumption, Expected, Problem, ReadError, ReadOptions, Reading, Wall,
    draft::Draft,
    lines::{Line, Lines, common_indent},
};
use crate::maze::{Activity, Grid, Task, Tile};

/// The line `map`, which ends the header.
fn header_end(lines: &Lines) -> Option<usize> {
    lines.filled.iter().position(|line| line.text.trim_start().eq_ignore_ascii_case("map"))
}

fn field<'a>(header: &[Line<'a>], name: &str) -> Option<(Line<'a>, &'a str)> {
    header.iter().rev().find_map(|&line| {
        let (key, value) = line.text.trim_start().split_once(char::is_whitespace)?;
        key.eq_ignore_ascii_case(name).then_some((line, value.trim()))
    })
}

pub fn recognises(lines: &Lines) -> bool {
    header_end(lines)
        .is_some_and(|end| ["height", "width"].iter().any(|name| field(&lines.filled[..end], name).is_some()))
}

pub fn read(lines: &Lines, options: &ReadOptions, task: &Task) -> Result<Reading, ReadError> {
    let (header, body) = lines.filled.split_at(header_end(lines).ok_or(ReadError::NoMaze)? + 1);
    let map_line = header[header.len() - 1];
    let side = |name: &'static str| {
        let (line, value) = field(header, name).ok_or(map_line.spot(0).error(Problem::NoSide(name)))?;
        match value.parse::<u64>() {
            Ok(side) if side > Grid::MAX_SIDE as u64 => Err(ReadError::TooManyTiles),
            Ok(side) => Ok(side as usize),
            Err(_) => Err(line.spot(0).error(Problem::BadSide(name))),
        }
    };
    let (width, height) = (side("width")?, side("height")?);
    let Some((rows, after)) = body.split_at_checked(height) else {
        let last = body.last().unwrap_or(&map_line);
        return Err(last.spot(0).error(Problem::TooFewRows { found: body.len(), stated: height }));
    };
    let is_row =
        |line: &&Line| !line.is_title() || line.text.trim().bytes().all(|byte| b".GS@OTW".contains(&byte));
    if let Some(extra) = after.iter().find(is_row) {
        return Err(extra.spot(0).error(Problem::TooManyRows { stated: height }));
    }
    let indent = common_indent(rows);
    let mut maze = Draft::default();
    task.begin(Activity::Reading, height);
    for (index, row) in rows.iter().enumerate() {
        if let Some(byte) = row.text.find(|letter: char| !letter.is_ascii()) {
            return Err(row.stray(byte, Expected::Ascii));
        }
        let tiles = row.text[indent..].bytes();
        if tiles.len() != width {
            return Err(row.spot(0).error(Problem::WrongWidth { found: tiles.len(), stated: width }));
        }
        if options.changes_text() {
            for (byte, letter) in row.text.char_indices().skip(indent) {
                match Some(letter) {
                    mark if mark == options.legend.start => maze.push_start(row.spot(byte))?,
                    mark if mark == options.legend.exit => maze.push(Tile::Exit)?,
                    _ => maze.glyphs.extend([Tile::wall_or_floor(is_wall(letter, options))].into_iter())?,
                }
            }
        } else {
            maze.glyphs.extend(tiles.map(|tile| Tile::wall_or_floor(!is_ground(tile))))?;
        }
        maze.glyphs.end_row()?;
        task.report(index)?;
    }
    let mut reading = maze.finish()?;
    if options.is_swapped {
        let walls = ('!'..='~')
            .filter(|&letter| is_wall(letter, options) && rows.iter().any(|row| row.text.contains(letter)));
        reading.assumed.insert(0, Assumption::tiles(reading.level.grid(), Wall::Symbols(walls.collect())));
    }
    Ok(reading)
}

fn is_ground(tile: u8) -> bool {
    matches!(tile, b'.' | b'G' | b'S')
}

fn is_wall(letter: char, ReadOptions { legend, is_swapped, .. }: &ReadOptions) -> bool {
    let is_wall =
        if legend.wall.is_empty() { !is_ground(letter as u8) } else { legend.wall.contains(letter) };
    (is_wall && !legend.floor.contains(letter)) != *is_swapped
}
