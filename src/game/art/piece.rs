//! The pieces that a level is drawn from: walls and thread by their neighbours, and figures.

use super::material::Trim;
use crate::{
    formats::art::{self, Figure},
    maze::{Direction, Directions},
};

const PIECES: &str = include_str!("../../../assets/pieces.svg");

/// In tiles.
const WALL_WIDTH: f32 = 0.42;
pub const ROD_WIDTH: f32 = 0.46;
const THREAD_WIDTH: f32 = 0.21;
/// How far a wall's top lies above its place, its foot below, and its shadow to the right and below.
pub const TOP: f32 = -0.1;
pub const FOOT: f32 = 0.15;
pub const SHADOW: [f32; 2] = [0.14, 0.22];
/// The light catches this much of a wall's upper edge.
pub const RIM: f32 = 0.045;

/// How much darker a wall's face is than its top.
pub const FACE_SHADE: f32 = 0.4;

/// The four corners, each as the side from which the next one clockwise is reached.
pub(super) const CORNERS: [[Direction; 2]; 4] = [
    [Direction::Up, Direction::Right],
    [Direction::Down, Direction::Left],
    [Direction::Left, Direction::Up],
    [Direction::Right, Direction::Down],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Art {
    /// A wall, by the sides on which it goes on and the corners in which it is solid.
    Wall {
        sides: Directions,
        corners: Directions,
    },
    Thread(Directions),
    /// A tile's length of wall at any angle: one of its lower layers, or its top.
    Rod {
        is_top: bool,
    },
    /// The same of thread.
    Strand,
    /// A plain square.
    Fill,
    Figure(Figure),
    Toy(Toy),
}

/// A drawing in `pieces.svg` that print has no use for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Toy {
    Bars,
    Gloss,
    Hoofprints,
    Lamplight,
    MinotaurBeaten,
    MinotaurCharging,
    MinotaurStuck,
    Mist,
    RoundShutter,
    RoundSlot,
    Shadow,
    SquareShutter,
    SquareSlot,
}

/// An SVG document in which `body` can use all the game's art.
pub fn document(body: &str, width: f32, height: f32) -> String {
    art::document(&[art::definitions(PIECES), body].concat(), width, height)
}

/// The element that draws a figure as the game shows it.
pub fn element_of(figure: Figure) -> String {
    let printed = figure.element();
    let has_toy =
        printed.split(['#', '"']).nth(2).is_some_and(|id| PIECES.contains(&format!(r#""toy-{id}""#)));
    if has_toy { printed.replace('#', "#toy-") } else { printed }
}

impl Trim {
    /// The attributes of the stroke that draws it, in the greys that a wall's colour tints.
    fn stroke(self) -> &'static str {
        match self {
            Self::Blocks => r##"stroke="#b8b8b8" stroke-width="40" stroke-dasharray="3.5 46.5""##,
            Self::Inlay => r##"stroke="#b4b4b4" stroke-width="11" stroke-dasharray="11 39""##,
            Self::Leaves => {
                r##"stroke="#fff" stroke-width="21" stroke-dasharray="3 47" stroke-linecap="round""##
            }
            Self::Snow => r##"stroke="#fff" stroke-width="24""##,
            Self::Rivets => {
                r##"stroke="#a4a4a4" stroke-width="11" stroke-dasharray=".1 49.9" stroke-linecap="round""##
            }
        }
    }
}

impl Art {
    /// The wall that joins up with those among its eight neighbours, given by offset.
    pub fn wall(is_wall: impl Fn(i32, i32) -> bool) -> Self {
        let sides = Directions::matching(|way| is_wall(way.delta().0, way.delta().1));
        let corners = Directions::matching(|way| {
            let [first, second] = CORNERS[way as usize];
            let (dx, dy) = (first.delta().0 + second.delta().0, first.delta().1 + second.delta().1);
            sides.contains(first) && sides.contains(second) && is_wall(dx, dy)
        });
        Self::Wall { sides, corners }
    }

    pub(super) fn svg(self, tile: u32, trim: Trim) -> String {
        // Edges that fall between pixels stay sharp, and pieces overlap there without a bump.
        let pixel = 100.0 / tile as f32;
        let width =
            |share: f32| pixel * (tile as f32 - 2.0 * (tile as f32 * (1.0 - share) / 2.0).round()).max(1.0);
        let layer = |pieces: &str, share: f32, grey: &str, [x, y]: [f32; 2]| {
            let [x, y] = [x, y].map(|offset| pixel * (offset * tile as f32).round());
            format!(
                r#"<g transform="translate({x} {y})" fill="{grey}" stroke="{grey}" stroke-width="{}">{pieces}</g>"#,
                width(share)
            )
        };
        let trimmed = |pieces: &str, y: f32| {
            format!(r#"<g transform="translate(0 {})" fill="none" {}>{pieces}</g>"#, 100.0 * y, trim.stroke())
        };
        let strokes = |sides: Directions| match CORNERS
            .iter()
            .find(|pair| sides == Directions::matching(|way| pair.contains(&way)))
        {
            Some([first, _]) => art::turned("bend", *first),
            None => sides.map(|way| art::turned("arm", way)).collect(),
        };
        // Hedges bend. What is built meets in square corners.
        let walls = |sides: Directions| {
            if trim == Trim::Leaves {
                return strokes(sides);
            }
            let side = width(WALL_WIDTH);
            let post = format!(
                r#"<rect x="{0}" y="{0}" width="{side}" height="{side}" rx="7" stroke="none"/>"#,
                -side / 2.0
            );
            sides.map(|way| art::turned("run", way)).chain([post]).collect()
        };
        let raised = |pieces: &str| {
            let shadow = layer(pieces, WALL_WIDTH, "#000", SHADOW);
            let tiers = [("#868686", FOOT), ("#a6a6a6", FOOT - RIM), ("#fff", TOP - RIM), ("#e2e2e2", TOP)];
            format!(r#"<g opacity=".2">{shadow}</g>"#)
                + &tiers.map(|(grey, y)| layer(pieces, WALL_WIDTH, grey, [0.0, y])).concat()
        };
        let rod = art::turned("rod", Direction::Up);
        let capped =
            |share, grey| format!(r#"<g stroke-linecap="round">{}</g>"#, layer(&rod, share, grey, [0.0; 2]));
        match self {
            Self::Wall { sides, .. } if sides.is_empty() => raised(&art::turned("rock", Direction::Up)),
            Self::Wall { sides, corners } if corners.is_empty() => {
                raised(&walls(sides)) + &trimmed(&walls(sides), TOP)
            }
            Self::Wall { sides, corners } => {
                let arms = sides.map(|way| art::turned("arm", way));
                raised(&arms.chain(corners.map(|way| art::turned("solid", way))).collect::<String>())
            }
            Self::Thread(sides) => layer(&strokes(sides), THREAD_WIDTH, "url(#twist)", [0.0; 2]),
            Self::Rod { is_top: false } => capped(ROD_WIDTH, "#fff"),
            Self::Rod { is_top: true } => capped(ROD_WIDTH, "#e2e2e2") + &trimmed(&rod, 0.0),
            Self::Strand => capped(THREAD_WIDTH + 0.05, "#fff"),
            Self::Fill => r##"<path d="M-70-70H70V70H-70Z" fill="#fff"/>"##.into(),
            Self::Figure(figure) => element_of(figure),
            Self::Toy(toy) => format!(r##"<use xlink:href="#toy-{}"/>"##, <&str>::from(toy)),
        }
    }
}
