//! The art in `assets/`, which the game and the printed sheets share.

use resvg::{tiny_skia, usvg};

use crate::{
    maze::{Board, Direction, Point, Pos, Shutter, Tile},
    rules::Level,
};

const FIGURES: &str = include_str!("../../assets/figures.svg");
const STROKES: &str = include_str!("../../assets/strokes.svg");
pub const ICON: &str = include_str!("../../assets/icon.svg");

/// Older programs follow only `xlink:href`, and would lose the start and the exit.
pub const NAMESPACES: &str =
    r#"xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink""#;

/// A drawing in `figures.svg`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Figure {
    /// Any tile but wall and floor.
    Tile(Tile),
    Start,
    Ball,
    Minotaur,
    ShutExit,
    Arrow,
    Pointer,
    Wait,
    Dot,
    Ring,
    Glow,
}

impl Figure {
    pub fn all() -> impl Iterator<Item = Self> {
        let tiles = Tile::all().filter(|tile| !matches!(tile, Tile::Wall | Tile::Floor)).map(Self::Tile);
        let pieces = [Self::Start, Self::Ball, Self::Minotaur, Self::ShutExit];
        tiles.chain(pieces).chain([Self::Arrow, Self::Pointer, Self::Wait, Self::Dot, Self::Ring, Self::Glow])
    }

    /// The SVG element that draws it at the origin, 100 units to a tile.
    pub fn element(self) -> String {
        let letter = |lock| char::from(Tile::Key(lock).glyph());
        let id = match self {
            Self::Tile(Tile::Gate(way)) => return turned("gate", way),
            Self::Tile(Tile::Key(lock)) => &format!("key-{}", letter(lock)),
            Self::Tile(Tile::Door(lock)) => &format!("door-{}", letter(lock)),
            Self::Tile(Tile::Portal(number)) => &format!("portal-{number}"),
            Self::Tile(Tile::Exit) => "exit",
            Self::Tile(Tile::Gem) => "gem",
            Self::Tile(Tile::Ice) => "ice",
            Self::Tile(Tile::Wall | Tile::Floor) | Self::Dot => "dot",
            Self::Tile(Tile::Switch) => "switch",
            Self::Tile(Tile::Shutter(Shutter::Shut)) => "shutter-shut",
            Self::Tile(Tile::Shutter(Shutter::Open)) => "shutter-open",
            Self::Tile(Tile::Bridge) => "bridge",
            Self::Start => "start",
            Self::Ball => "ball",
            Self::Minotaur => "minotaur",
            Self::ShutExit => "exit-shut",
            Self::Arrow => "arrow",
            Self::Pointer => "pointer",
            Self::Wait => "wait",
            Self::Ring => "ring",
            Self::Glow => "glow",
        };
        format!(r##"<use xlink:href="#{id}"/>"##)
    }
}

/// How much larger figures are drawn where a place is a cell, which is two tiles across.
pub fn figure_scale(board: Board) -> f32 {
    match board {
        Board::Tiles => 1.0,
        Board::Cells => 1.25,
        _ => 1.05,
    }
}

/// The figure for the tile at `pos`, and the way that its top points: along the passage, if it bars one.
pub fn pose(level: &Level, pos: Pos) -> (Figure, Point) {
    let (board, tile) = (level.board(), level.tile(pos));
    let along_passage = || match board {
        Board::Tiles if level.grid().is_wall(pos.toward(Direction::Left)) => Direction::Up.into(),
        Board::Tiles => Direction::Right.into(),
        _ => {
            let side = board.sides(board.ends(pos)[0]).find(|side| side.doorway == pos);
            let [from, to] = side.map(|side| board.wall(side)).unwrap_or_default();
            let across = Point::new(to.y - from.y, from.x - to.x);
            across * side.map_or(1.0, |side| across.dot(board.travel(side)).signum())
        }
    };
    match tile {
        Tile::Gate(arrow) if !board.is_square() => {
            let is_forward = matches!(arrow, Direction::Right | Direction::Down);
            (Figure::Tile(Tile::Gate(Direction::Up)), along_passage() * if is_forward { 1.0 } else { -1.0 })
        }
        Tile::Door(_) | Tile::Shutter(_) => (Figure::Tile(tile), along_passage()),
        _ => (Figure::Tile(tile), Direction::Up.into()),
    }
}

/// The element that draws `id`, which points up, turned to point `way`.
pub fn turned(id: &str, way: Direction) -> String {
    format!(r##"<use xlink:href="#{id}" transform="rotate({})"/>"##, [0, 180, 270, 90][way as usize])
}

pub fn definitions(file: &'static str) -> &'static str {
    let (start, end) = file.find("<defs>").zip(file.find("</defs>")).expect("the art has definitions");
    &file[start..end + "</defs>".len()]
}

pub fn figure_definitions() -> &'static str {
    definitions(FIGURES)
}

/// An SVG document in which `body` can use all the art, in white.
pub fn document(body: &str, width: f32, height: f32) -> String {
    format!(
        r##"<svg {NAMESPACES} viewBox="0 0 {width} {height}" color="#fff">{}{}{body}</svg>"##,
        definitions(FIGURES),
        definitions(STROKES)
    )
}

pub fn parse(svg: &str) -> usvg::Tree {
    usvg::Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default())
        .expect("the art is valid SVG")
}

/// The RGBA pixels, not premultiplied, of one of our own documents.
pub fn rasterise(svg: &str, width: u32, height: u32) -> Vec<u8> {
    let tree = parse(svg);
    let mut pixmap = tiny_skia::Pixmap::new(width, height).expect("the picture has an area");
    let scale = tiny_skia::Transform::from_scale(
        width as f32 / tree.size().width(),
        height as f32 / tree.size().height(),
    );
    resvg::render(&tree, scale, &mut pixmap.as_mut());
    pixmap.take_demultiplied()
}
