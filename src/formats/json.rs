//! Rings, hexagons and triangles as JSON: each cell's centre, and the cell that each arrow leads to.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use super::{Contradiction, Problem, ReadError, Spot};
use crate::{
    levels::Shape,
    maze::{Arrows, Board, Direction, Grid, Lock, Point, Pos, Side, Size, Tile},
    rules::{Level, Marks},
};

/// How far a centre may lie from its true place, in tiles.
const TOLERANCE: f64 = 0.1;

/// A cell is its place in `cells`.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Document {
    shape: Shape,
    /// The columns and rows of the board, which an outline may not fill.
    size: Option<Size>,
    cells: Vec<[f64; 2]>,
    ways: Vec<Ways>,
    start: usize,
    exits: Vec<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    gems: Vec<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    keys: Vec<Key>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    doors: Vec<Door>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    portals: Vec<[usize; 2]>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    fog: Option<u8>,
    /// Written for a solution, and not read.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    solution: Vec<usize>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "UPPERCASE")]
struct Ways {
    #[serde(skip_serializing_if = "Option::is_none")]
    u: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    d: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    l: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    r: Option<u32>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Key {
    cell: usize,
    lock: Lock,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Door {
    between: [usize; 2],
    lock: Lock,
}

/// A cell's centre as it is written, with neighbours one apart.
pub fn written_centre(board: Board, cell: Pos) -> [f64; 2] {
    let Point { x, y } = board.centre(cell);
    // Adding zero turns a negative zero into a plain one.
    [x, y].map(|tiles| (tiles * 5000.0).round() / 10_000.0 + 0.0)
}

pub fn write(level: &Level, route: &[Pos], out: &mut dyn Write) -> io::Result<()> {
    let (board, grid, (columns, rows)) = (level.board(), level.grid(), level.board().span(level.grid()));
    let cells: Vec<Pos> = board.places(grid).filter(|&cell| !grid.is_wall(cell)).collect();
    let mut indices = vec![0; columns * rows];
    (0..).zip(&cells).for_each(|(index, &cell)| indices[board.number(grid, cell)] = index);
    let index = |cell: Pos| indices[board.number(grid, cell)] as usize;
    let ways = |&cell: &Pos| {
        let [u, d, l, r] =
            Direction::ALL.map(|way| Some(indices[board.number(grid, level.side(cell, way)?.beyond)]));
        Ways { u, d, l, r }
    };
    let mut document = Document {
        shape: Shape::of(board),
        size: Some(Size::clamped(if board == Board::Rings { rows } else { columns } as u32, rows as u32)),
        cells: cells.iter().map(|&cell| written_centre(board, cell)).collect(),
        ways: cells.iter().map(ways).collect(),
        start: index(level.marks().start),
        fog: level.marks().fog,
        solution: route.iter().filter(|&&pos| board.is_place(pos)).map(|&cell| index(cell)).collect(),
        ..Document::default()
    };
    let mut features: Vec<_> = grid.features().collect();
    features.sort_by_key(|&(_, tile)| tile.glyph());
    for (pos, tile) in features {
        match tile {
            Tile::Exit => document.exits.push(index(pos)),
            Tile::Gem => document.gems.push(index(pos)),
            Tile::Key(lock) => document.keys.push(Key { cell: index(pos), lock }),
            Tile::Door(lock) => document.doors.push(Door { between: board.ends(pos).map(index), lock }),
            Tile::Portal(_) => document
                .portals
                .extend(level.twin(pos).map(|twin| [index(pos), index(twin)]).filter(|[a, b]| a < b)),
            _ => {}
        }
    }
    serde_json::to_writer(&mut *out, &document)?;
    writeln!(out)
}

/// A list of rows may be in an object too, even under `"cells"` or beside a `"shape"`.
pub fn recognises(text: &str) -> bool {
    let head = &text[..text.floor_char_boundary(4096)];
    let names_shape = ["\"hex\"", "\"triangle\"", "\"rings\""].iter().any(|shape| head.contains(shape));
    head.contains('{') && (names_shape || text.contains("\"ways\""))
}

/// The object in the text, which may have a title or a code fence around it, as level text may.
fn parse(text: &str) -> Result<Document, ReadError> {
    let start = text.find('{').map_or(0, |brace| text[..brace].rfind('\n').map_or(0, |end| end + 1));
    let end = text.rfind('}').filter(|&brace| brace > start).map_or(text.len(), |brace| brace + 1);
    serde_json::from_str(&text[start..end]).map_err(|error| {
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        let cause = cause.chars().filter(|letter| !letter.is_control()).take(200).collect();
        let line = text[..start].lines().count() + error.line();
        Spot { line, column: error.column().max(1) }.error(Problem::Json(cause))
    })
}

pub fn read(text: &str) -> Result<Level, ReadError> {
    let document = parse(text)?;
    let board =
        Some(document.shape.board()).filter(|board| !board.is_square()).ok_or(Contradiction::Square.at(0))?;
    if document.ways.len() != document.cells.len() {
        return Err(Contradiction::WaysAndCellsDiffer.at(0));
    }
    let mut maze = Maze::of_cells(board, &document)?;
    let arrows = maze.open_ways(&document.ways)?;
    let start = maze.cell(document.start)?;
    let portals =
        (1..).zip(&document.portals).flat_map(|(number, ends)| ends.map(|end| (end, Tile::Portal(number))));
    if document.portals.len() > Level::MAX_PORTALS || document.fog > Some(Level::MAX_FOG) {
        return Err(Contradiction::PastLimit.at(0));
    }
    let exits = document.exits.iter().map(|&exit| (exit, Tile::Exit));
    let items = document
        .gems
        .iter()
        .map(|&gem| (gem, Tile::Gem))
        .chain(document.keys.iter().map(|key| (key.cell, Tile::Key(key.lock))));
    for (index, tile) in exits.chain(items).chain(portals) {
        let cell =
            Some(maze.cell(index)?).filter(|&cell| cell != start && maze.grid.tile(cell) == Tile::Floor);
        maze.grid.set(cell.ok_or(Contradiction::TwoThings.at(index))?, tile);
    }
    for &Door { between: [from, to], lock } in &document.doors {
        let doorway =
            Some(maze.side(from, to)?.1.doorway).filter(|&doorway| maze.grid.tile(doorway) == Tile::Floor);
        maze.grid.set(doorway.ok_or(Contradiction::DoorWithoutPassage.at(from))?, Tile::Door(lock));
    }
    let mut level = Level::new(
        maze.grid,
        Marks { board, start, minotaur: None, fog: document.fog.filter(|&fog| fog > 0) },
    )?;
    maze.cells.into_iter().zip(arrows).for_each(|(cell, arrows)| level.set_arrows(cell, arrows));
    Ok(level)
}

struct Maze {
    board: Board,
    grid: Grid,
    cells: Vec<Pos>,
}

impl Maze {
    fn of_cells(board: Board, document: &Document) -> Result<Self, ReadError> {
        let snap = |(index, &[x, y]): (usize, &[f64; 2])| {
            let point = Point::new(x, y) * 2.0;
            let (cell, (column, row)) = (board.nearest(point), board.column_and_row(board.nearest(point)));
            let is_on_board = column >= 0 && row >= 0 && (board.centre(cell) - point).length() < TOLERANCE;
            is_on_board.then_some(cell).ok_or(Contradiction::OffBoard.at(index))
        };
        let cells: Vec<Pos> = document.cells.iter().enumerate().map(snap).collect::<Result<_, _>>()?;
        let needed = cells
            .iter()
            .map(|&cell| board.column_and_row(cell))
            .fold((0, 0), |a, b| (a.0.max(b.0), a.1.max(b.1)));
        let (columns, rows) =
            ((if board == Board::Rings { needed.1 } else { needed.0 }) as u32 + 1, needed.1 as u32 + 1);
        let size = document.size.or(Size::new(columns, rows).ok());
        let size = size
            .filter(|&size| board.cell_count(size) <= Shape::MAX_CELLS)
            .ok_or(Contradiction::PastLimit.at(0))?;
        let mut grid = board.walls(size);
        for (index, &cell) in cells.iter().enumerate() {
            if !grid.region().grown(-1).contains(cell)
                || board.column_and_row(cell).0 as usize >= board.span(&grid).0
            {
                return Err(Contradiction::OffBoard.at(index));
            } else if !grid.is_wall(cell) {
                return Err(Contradiction::SameCentre.at(index));
            }
            grid.set(cell, Tile::Floor);
        }
        Ok(Self { board, grid, cells })
    }

    fn cell(&self, index: usize) -> Result<Pos, ReadError> {
        self.cells.get(index).copied().ok_or(Contradiction::NoSuchCell.at(index))
    }

    fn side(&self, from: usize, to: usize) -> Result<(u8, Side), ReadError> {
        let (cell, beyond) = (self.cell(from)?, self.cell(to)?);
        (0..)
            .zip(self.board.sides(cell))
            .find(|(_, side)| side.beyond == beyond)
            .ok_or(Contradiction::NotNeighbours.at(from))
    }

    /// A passage that has an arrow at one end only is a gate.
    fn open_ways(&mut self, ways: &[Ways]) -> Result<Vec<Arrows>, ReadError> {
        let mut all = vec![Arrows::default(); ways.len()];
        for (from, (&Ways { u, d, l, r }, arrows)) in ways.iter().zip(&mut all).enumerate() {
            for (way, to) in
                Direction::ALL.into_iter().zip([u, d, l, r]).filter_map(|(way, to)| Some((way, to?)))
            {
                let (number, side) = self.side(from, to as usize)?;
                if arrows.0.contains(&Some(number)) {
                    return Err(Contradiction::TwoArrows.at(from));
                } else if !self.board.arrow_suits(side.from, number, way) {
                    return Err(Contradiction::WrongArrow.at(from));
                }
                arrows.0[way as usize] = Some(number);
                self.grid.set(
                    side.doorway,
                    if self.grid.is_wall(side.doorway) { Tile::Gate(side.heading) } else { Tile::Floor },
                );
            }
        }
        Ok(all)
    }
}
