//! A board while it is being knotted, and the small changes that the climb tries on it.

use super::Knot;
use crate::{
    maze::{Algorithm, Board, Direction, Grid, Lock, Pos, Random, Shutter, Task, Tile},
    rules::{Level, Marks},
};

#[derive(Clone)]
pub struct Tangle {
    pub grid: Grid,
    pub marks: Marks,
}

/// Makes and changes the tangles of one knot.
pub struct Tangler {
    knot: Knot,
    cells: Vec<Pos>,
    doorways: Vec<Pos>,
    pub random: Random,
}

impl Tangle {
    pub fn level(&self) -> Option<Level> {
        Level::new(self.grid.clone(), self.marks).ok()
    }

    pub fn count(&self, test: impl Fn(Tile) -> bool) -> usize {
        self.grid.features().filter(|&(_, tile)| test(tile)).count()
    }

    fn is_free(&self, cell: Pos) -> bool {
        matches!(self.grid.tile(cell), Tile::Floor | Tile::Ice)
            && cell != self.marks.start
            && Some(cell) != self.marks.minotaur
    }

    /// Swaps what lies at two places, and whoever stands there.
    fn swap(&mut self, a: Pos, b: Pos) {
        let (at_a, at_b) = (self.grid.tile(a), self.grid.tile(b));
        self.put(a, at_b);
        self.put(b, at_a);
        for mark in [&mut self.marks.start].into_iter().chain(&mut self.marks.minotaur) {
            *mark = if *mark == a {
                b
            } else if *mark == b {
                a
            } else {
                *mark
            };
        }
    }

    /// A gate is turned to lie along its doorway.
    fn put(&mut self, pos: Pos, tile: Tile) {
        let along = |arrow: Direction| Direction::nth(arrow as u8 & 1 | (pos.y as u8 & 1) << 1);
        self.grid.set(pos, if let Tile::Gate(arrow) = tile { Tile::Gate(along(arrow)) } else { tile });
    }
}

impl Tangler {
    pub fn new(knot: Knot) -> Self {
        let grid = Board::Cells.walls(knot.size);
        let doorways = grid.region().grown(-1).tiles().filter(|pos| (pos.x + pos.y) % 2 == 1).collect();
        Self {
            knot,
            cells: Board::Cells.places(&grid).collect(),
            doorways,
            random: Random::new(knot.seed.0.into()),
        }
    }

    /// What a cell is when it holds nothing.
    pub fn ground(&self) -> Tile {
        if self.knot.mechanics.ice == 100 { Tile::Ice } else { Tile::Floor }
    }

    /// A DFS maze with some walls opened, and the pieces anywhere.
    pub fn fresh(&mut self) -> Tangle {
        let Self { knot: Knot { size, mechanics: m, switches, .. }, ref mut random, .. } = *self;
        let (mut grid, _) = Task::unwatched(|task| Algorithm::Dfs.carve(size, random, task));
        self.doorways
            .iter()
            .filter(|_| random.chance(35))
            .for_each(|&doorway| grid.set(doorway, Tile::Floor));
        let mut cells = random.sample(self.cells.iter().copied(), self.cells.len());
        let mut take = || cells.pop().expect("the knot has room for its pieces");
        let marks = Marks {
            board: Board::Cells,
            start: take(),
            minotaur: m.minotaur.then(take),
            fog: (m.fog > 0).then_some(m.fog),
        };
        let mut tangle = Tangle { grid, marks };
        let locks = || Lock::ALL.into_iter().take(m.keys.into());
        let many = |tile, count: usize| std::iter::repeat_n(tile, count);
        let portals = (1..=m.portals).flat_map(|number| many(Tile::Portal(number), 2));
        let pieces = many(Tile::Exit, 1)
            .chain(many(Tile::Gem, m.gems.into()))
            .chain(locks().map(Tile::Key))
            .chain(portals);
        let pieces = pieces.chain(many(Tile::Switch, switches.min(1).into()));
        let ice = many(Tile::Ice, (size.cells() * usize::from(m.ice)).div_ceil(100));
        cells.into_iter().zip(pieces.chain(ice)).for_each(|(cell, tile)| tangle.put(cell, tile));
        let gates = (0..m.gates).map(|number| Tile::Gate(Direction::nth(number as u8)));
        let barriers = locks()
            .map(Tile::Door)
            .chain(gates)
            .chain(many(Tile::Shutter(Shutter::Shut), switches.min(1).into()));
        let doorways = random.sample(self.doorways.iter().copied(), self.doorways.len());
        doorways.into_iter().zip(barriers).for_each(|(doorway, tile)| tangle.put(doorway, tile));
        tangle
    }

    /// Changes one to three things.
    pub fn vary(&mut self, tangle: &mut Tangle) {
        for _ in 0..[1, 1, 1, 2, 2, 3][self.random.below(6)] {
            while !self.change(tangle) {}
        }
    }

    /// Says whether it found something to change.
    fn change(&mut self, tangle: &mut Tangle) -> bool {
        let mut pick = |places: &[Pos]| [(); 2].map(|()| places[self.random.below(places.len())]);
        let ([cell, other_cell], [doorway, other_doorway]) = (pick(&self.cells), pick(&self.doorways));
        let (on_cell, in_doorway, has_switches) =
            (tangle.grid.tile(cell), tangle.grid.tile(doorway), self.knot.switches > 0);
        match (self.random.below(16), in_doorway) {
            (0..3, Tile::Wall | Tile::Shutter(_)) => tangle.put(doorway, Tile::Floor),
            (0..3, Tile::Floor) | (3, Tile::Shutter(_)) => tangle.put(doorway, Tile::Wall),
            (0..3, Tile::Gate(arrow)) => tangle.put(doorway, Tile::Gate(arrow.opposite())),
            (4, Tile::Wall | Tile::Floor | Tile::Shutter(_)) if has_switches => {
                tangle.put(
                    doorway,
                    Tile::Shutter(if self.random.chance(50) { Shutter::Shut } else { Shutter::Open }),
                );
            }
            (5..7, _) if in_doorway != tangle.grid.tile(other_doorway) => tangle.swap(doorway, other_doorway),
            (7, _) if has_switches => {
                let switches = tangle.count(|tile| tile == Tile::Switch);
                match on_cell {
                    Tile::Switch if switches > 1 => tangle.put(cell, self.ground()),
                    _ if switches < self.knot.switches.into()
                        && on_cell == self.ground()
                        && tangle.is_free(cell) =>
                    {
                        tangle.put(cell, Tile::Switch)
                    }
                    _ => return false,
                }
            }
            (8.., _) if cell != other_cell && !tangle.is_free(cell) => tangle.swap(cell, other_cell),
            (8, _) if on_cell != tangle.grid.tile(other_cell) => tangle.swap(cell, other_cell),
            _ => return false,
        }
        true
    }
}
