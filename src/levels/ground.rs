//! Carves the bare maze of a recipe, in its shape and within its outline, and gives it a start and an exit.

use super::{
    BuildError, Form, Outline, Recipe, Shape, Silhouette,
    place::{self, Draft},
};
use crate::maze::{Board, Carving, Plot, Point, Pos, Random, Size, Task};

/// An outline must leave at least one wall to choose for this many cells.
const THINNEST: usize = 16;
/// The height of a row of triangles, in tiles.
const TRIANGLE_ROW: f64 = 3.0;

pub(super) struct Ground {
    pub draft: Draft,
    pub carving: Carving,
    pub pieces_left_out: usize,
}

impl Recipe {
    /// `stencil` stands in for the recipe's own outline.
    pub(super) fn ground(
        self,
        stencil: Option<&dyn Silhouette>,
        random: &mut Random,
        task: &Task,
    ) -> Result<Ground, BuildError> {
        let Form { shape, outline, bridges } = self.form;
        let silhouette = stencil.or((outline != Outline::None).then_some(&outline));
        let cells = shape.board();
        let (mut pieces_left_out, mut ends) = (0, corners(cells, self.size));
        let (grid, carving) = match silhouette {
            None if shape == Shape::Square => self.algorithm.carve(self.size, random, task)?,
            None => {
                let plot = Plot::whole(cells, self.size).ok_or(BuildError::OneTriangleWide)?;
                self.algorithm.carve_plot(plot, random, task)?
            }
            Some(silhouette) => {
                let plot = Plot::new(cells, self.size, fitted(silhouette, cells, self.size));
                let plot = plot.filter(|plot| THINNEST * plot.spare_walls() >= plot.cells().len());
                let plot = plot.ok_or(BuildError::ThinOutline { size: self.size })?;
                (pieces_left_out, ends) = (plot.pieces_left_out, far_apart(&plot, cells));
                self.algorithm.carve_plot(plot, random, task)?
            }
        };
        let board = if self.form == Form::default() && stencil.is_none() { Board::Tiles } else { cells };
        let mut draft = Draft::new(self.size, grid, board, ends);
        if !board.is_square() {
            place::make_room_for_arrows(&mut draft, random)?;
        }
        if bridges > 0 {
            place::bridges(&mut draft, bridges, random)?;
        }
        Ok(Ground { draft, carving, pieces_left_out })
    }
}

/// The top left and bottom right cells, or the foot of the rim and the centre.
fn corners(board: Board, size: Size) -> [Pos; 2] {
    let (last_column, last_row) = (size.width() as i32 - 1, size.height() as i32 - 1);
    match board {
        Board::Rings => [board.place(0, last_row), board.place(0, 0)],
        _ => [board.place(0, 0), board.place(last_column, last_row)],
    }
}

/// Whether a cell lies within the silhouette, drawn as large as fits in the middle of the board.
fn fitted(silhouette: &dyn Silhouette, board: Board, size: Size) -> impl Fn(Pos) -> bool {
    let [first, last] = corners(board, size).map(|cell| board.centre(cell));
    let (middle, room) = ((first + last) * 0.5, (last - first) * 0.5 + Point::new(1.0, 1.0));
    let pivot = pivot(board, middle);
    let room = room - Point::new((pivot.x - middle.x).abs(), (pivot.y - middle.y).abs());
    let mut half_height = room.y.min(room.x / silhouette.aspect());
    if board == Board::Triangle {
        // An edge that ends on a whole row is straight, and any other is toothed.
        half_height = ((half_height + 1.0) / TRIANGLE_ROW).floor() * TRIANGLE_ROW;
    }
    move |cell| {
        let offset = board.centre(cell) - pivot;
        silhouette.contains(Point::new(offset.x / silhouette.aspect() / half_height, offset.y / half_height))
    }
}

/// A point near `middle` about which the cells are symmetrical, so that an outline's two sides match.
fn pivot(board: Board, middle: Point) -> Point {
    // The nudge settles ties, as the middle often lies between two cells.
    let cell = board.nearest(middle + Point::new(-0.01, -0.02));
    let centre = board.centre(cell);
    match board {
        Board::Hex => centre,
        // A triangle's tip lies opposite its level side.
        Board::Triangle => centre + (centre - board.centre(board.side(cell, 2).doorway)) * 2.0,
        _ => middle,
    }
}

/// Two cells that are far apart. The furthest cell from anywhere lies on the edge.
fn far_apart(plot: &Plot, board: Board) -> [Pos; 2] {
    let furthest_from = |from: Pos| {
        let distance = |&cell: &Pos| ((board.centre(cell) - board.centre(from)).length() * 1000.0) as u64;
        plot.cells().max_by_key(distance).unwrap_or(from)
    };
    let exit = furthest_from(plot.cells().next().unwrap_or_default());
    [furthest_from(exit), exit]
}
