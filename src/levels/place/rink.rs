//! Lays out the rocks of one ice room, so that it takes thought to cross and traps nobody.

use super::Draft;
use crate::{
    maze::{Grid, Pos, Random, Region, Task, Tile},
    rules::{Distances, Level, Marks},
};

const WANTED_SLIDES: u32 = 8;

/// A room with its walls, moved to the origin so that it can be searched alone.
#[derive(Clone)]
struct Rink {
    grid: Grid,
    /// Its doorways, and the start or exit if they lie in it.
    stops: Vec<Pos>,
    crossing: [Pos; 2],
}

/// Ices `floor`. `crossing` is where the route comes in and goes out, if it passes through.
pub fn freeze(
    draft: &mut Draft,
    floor: Region,
    crossing: Option<[Pos; 2]>,
    tries: usize,
    random: &mut Random,
) {
    let walls = floor.grown(1);
    let local = |pos: Pos| pos.offset(-walls.start.x, -walls.start.y);
    let is_end = |pos: Pos| pos == draft.marks.start || draft.grid.tile(pos) == Tile::Exit;
    let ice: Vec<Pos> = floor.tiles().filter(|&pos| !is_end(pos)).collect();
    let doorways = walls.rim().filter(|&pos| !draft.grid.is_wall(pos));
    let stops: Vec<Pos> = doorways.chain(floor.tiles().filter(|&pos| is_end(pos))).map(local).collect();

    let mut grid = Grid::filled(walls.width() as usize, walls.height() as usize, Tile::Wall);
    let spots: Vec<Pos> = ice.iter().copied().map(local).collect();
    spots.iter().for_each(|&pos| grid.set(pos, Tile::Ice));
    stops.iter().for_each(|&pos| grid.set(pos, Tile::Floor));
    let crossing = crossing.map_or([stops[0], stops[stops.len() - 1]], |ends| ends.map(local));

    let rink = best_layout(Rink { grid, stops, crossing }, &spots, tries, random);
    for pos in ice {
        let tile = match &rink {
            Some(rink) => rink.grid.tile(local(pos)),
            // A bare pond inside a path can always be left.
            None if floor.grown(-1).contains(pos) => Tile::Ice,
            None => Tile::Floor,
        };
        draft.grid.set(pos, tile);
    }
}

/// Moves rocks about, keeping each change that makes the room no worse.
fn best_layout(bare: Rink, spots: &[Pos], tries: usize, random: &mut Random) -> Option<Rink> {
    let mut rocks = random.sample(spots.iter().copied(), if tries > 0 { spots.len() / 7 + 1 } else { 0 });
    let (mut best, mut best_score) = (None, Score::default());
    for _ in 0..tries {
        let mut moved = rocks.clone();
        for _ in 0..=random.below(3) {
            moved[random.below(rocks.len())] = random.pick(spots)?;
        }
        let mut rink = bare.clone();
        moved.iter().for_each(|&rock| rink.grid.set(rock, Tile::Wall));
        let score = rink.score();
        if score >= best_score {
            (rocks, best_score) = (moved, score);
            best = (score.fair_slides > 0).then_some(rink);
        }
        if score.fair_slides >= WANTED_SLIDES {
            break;
        }
    }
    best
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    /// The slides it takes to cross, or zero if the room is unfair.
    fair_slides: u32,
    stops_reached: usize,
}

impl Rink {
    fn score(&self) -> Score {
        let [entry, exit] = self.crossing;
        // With one doorway, the way out is the way in.
        let there = self.survey(entry, exit);
        let is_reached = |stop: Pos| match &there {
            Some((distances, slides)) if stop == exit => slides.is_some() && !distances.has_trap(),
            Some((distances, _)) => distances.reachable().any(|state| state.at == stop),
            None => false,
        };
        let stops_reached = self.stops.iter().filter(|&&stop| is_reached(stop)).count();
        let is_fair = stops_reached == self.stops.len()
            && self.survey(exit, entry).is_some_and(|(back, _)| !back.has_trap());
        let slides = there.and_then(|(_, slides)| slides).filter(|_| is_fair);
        let fair_slides = slides.map_or(0, |slides| if entry == exit { WANTED_SLIDES } else { slides });
        Score { fair_slides, stops_reached }
    }

    fn survey(&self, start: Pos, exit: Pos) -> Option<(Distances, Option<u32>)> {
        let mut grid = self.grid.clone();
        grid.set(exit, Tile::Exit);
        let level = Level::new(grid, Marks { start, ..Marks::default() }).ok()?;
        let distances = Task::unwatched(|task| Distances::of(&level, task));
        let slides = distances.from(level.start());
        Some((distances, slides))
    }
}
