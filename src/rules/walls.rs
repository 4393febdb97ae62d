//! What there is to draw of a level: how far it reaches, and where its walls stand.

use super::Level;
use crate::maze::{Board, Point, Pos, Region, Side};

impl Level {
    /// The top left and bottom right corners of the smallest box that holds its walls.
    pub fn extent(&self) -> [Point; 2] {
        let (board, grid) = (self.board(), self.grid());
        if board == Board::Tiles {
            return [Point::default(), grid.region().end.offset(-1, -1).into()];
        }
        let centres = board.places(grid).filter(|&cell| !grid.is_wall(cell)).map(|cell| board.centre(cell));
        let [least, most] = centres.fold([board.centre(self.marks().start); 2], |[least, most], at| {
            [Point::new(least.x.min(at.x), least.y.min(at.y)), Point::new(most.x.max(at.x), most.y.max(at.y))]
        });
        [least - board.cell_reach(), most + board.cell_reach()]
    }

    /// The walled sides of a cell, less those that are its neighbours' to draw. A solid cell has none.
    pub fn walls_of(&self, cell: Pos) -> impl Iterator<Item = Side> {
        self.walls_where(cell, |doorway| self.grid().is_wall(doorway))
    }

    /// [`Self::walls_of`], if `is_wall` says which doorways are walled.
    pub fn walls_where(&self, cell: Pos, is_wall: impl Fn(Pos) -> bool) -> impl Iterator<Item = Side> {
        let grid = self.grid();
        let sides = self.board().sides(cell).filter(move |_| !grid.is_wall(cell));
        sides.filter(move |side| grid.is_wall(side.beyond) || side.is_forward() && is_wall(side.doorway))
    }

    /// What there is to draw in a region of the plane: its tiles or, on a shape, its cells.
    pub fn tiles_in(&self, region: Region) -> impl Iterator<Item = Pos> + use<> {
        let is_square = self.board().is_square();
        let cells = (!is_square).then(|| self.board().places_near(self.grid(), region));
        is_square.then(|| region.tiles()).into_iter().flatten().chain(cells.into_iter().flatten())
    }

    /// Whether a tile of a square board is drawn as wall, if `is_wall` says which are. A cell board shows only
    /// the walls that face an open cell, and no post that stands alone.
    pub fn shows_wall(&self, pos: Pos, is_wall: impl Fn(Pos) -> bool) -> bool {
        let is_faced = |doorway: Pos| {
            let [first, second] = Board::Cells.ends(doorway).map(|cell| self.grid().is_wall(cell));
            first != second || !first && is_wall(doorway)
        };
        match (self.board(), pos.x & 1, pos.y & 1) {
            (Board::Tiles, ..) => is_wall(pos),
            (_, 1, 1) => false,
            (_, 0, 0) => Board::Tiles.touching(pos).any(is_faced),
            _ => is_faced(pos),
        }
    }
}
