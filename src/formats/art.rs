//! The art in `assets/`, which the game and the printed sheets share.

use resvg::{tiny_skia, usvg};

use crate::maze::{Direction, Tile};

const FIGURES: &str = include_str!("../../assets/figures.svg");
const STROKES: &str = include_str!("../../assets/strokes.svg");
pub const ICON: &str = include_str!("../../assets/icon.svg");

/// A drawing in `figures.svg`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Figure {
    /// Any tile but wall and floor.
    Tile(Tile),
    Start,
    Ball,
    Minotaur,
    ShutExit,
    OpenDoor,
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
        let pieces = [Self::Start, Self::Ball, Self::Minotaur, Self::ShutExit, Self::OpenDoor];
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
            Self::Start => "start",
            Self::Ball => "ball",
            Self::Minotaur => "minotaur",
            Self::ShutExit => "exit-shut",
            Self::OpenDoor => "door-open",
            Self::Arrow => "arrow",
            Self::Pointer => "pointer",
            Self::Wait => "wait",
            Self::Ring => "ring",
            Self::Glow => "glow",
        };
        format!(r##"<use href="#{id}"/>"##)
    }
}

/// The element that draws `id`, which points up, turned to point `way`.
pub fn turned(id: &str, way: Direction) -> String {
    format!(r##"<use href="#{id}" transform="rotate({})"/>"##, [0, 180, 270, 90][way as usize])
}

fn definitions(file: &'static str) -> &'static str {
    let (start, end) = file.find("<defs>").zip(file.find("</defs>")).expect("the art has definitions");
    &file[start..end + "</defs>".len()]
}

pub fn figure_definitions() -> &'static str {
    definitions(FIGURES)
}

/// An SVG document in which `body` can use all the art, in white.
pub fn document(body: &str, width: f32, height: f32) -> String {
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" color="#fff">{}{}{body}</svg>"##,
        definitions(FIGURES),
        definitions(STROKES)
    )
}

/// The RGBA pixels, not premultiplied, of one of our own documents.
pub fn rasterise(svg: &str, width: u32, height: u32) -> Vec<u8> {
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default())
        .expect("the art is valid SVG");
    let mut pixmap = tiny_skia::Pixmap::new(width, height).expect("the picture has an area");
    let scale = tiny_skia::Transform::from_scale(
        width as f32 / tree.size().width(),
        height as f32 / tree.size().height(),
    );
    resvg::render(&tree, scale, &mut pixmap.as_mut());
    pixmap.take_demultiplied()
}
