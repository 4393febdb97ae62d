//! The pieces that a level is drawn from: walls and thread by their neighbours, and figures.

use crate::{
    formats::art::{self, Figure},
    maze::{Direction, Directions},
};

/// In tiles.
const WALL_WIDTH: f32 = 0.36;
const THREAD_WIDTH: f32 = 0.19;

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
    Figure(Figure),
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

    pub(super) fn svg(self, tile: u32) -> String {
        // Edges that fall between pixels stay sharp, and pieces overlap there without a bump.
        let stroked = |share: f32, pieces: String| {
            let pixels = (tile as f32 - 2.0 * (tile as f32 * (1.0 - share) / 2.0).round()).max(1.0);
            format!(r##"<g stroke="#fff" stroke-width="{}">{pieces}</g>"##, 100.0 * pixels / tile as f32)
        };
        let strokes = |sides: Directions| match CORNERS
            .iter()
            .find(|pair| sides == Directions::matching(|way| pair.contains(&way)))
        {
            Some([first, _]) => art::turned("bend", *first),
            None => sides.map(|way| art::turned("arm", way)).collect(),
        };
        match self {
            Self::Wall { sides, .. } if sides.is_empty() => art::turned("rock", Direction::Up),
            Self::Wall { sides, corners } if corners.is_empty() => stroked(WALL_WIDTH, strokes(sides)),
            Self::Wall { sides, corners } => {
                let arms = sides.map(|way| art::turned("arm", way));
                stroked(WALL_WIDTH, arms.chain(corners.map(|way| art::turned("solid", way))).collect())
            }
            Self::Thread(sides) => stroked(THREAD_WIDTH, strokes(sides)),
            Self::Figure(figure) => figure.element(),
        }
    }
}
