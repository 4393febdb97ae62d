//! A level made ready to play: named, solved, and with its traps known.

use super::{Lesson, LevelId};
use crate::{
    formats::{Input, Named},
    levels::{BuildError, Built, Source, Title},
    maze::{Board, Cancelled, Point, Pos, Task},
    rules::{Compass, Level, Route, State, Winnable, shortest_route},
};

pub struct Puzzle {
    pub id: LevelId,
    pub title: Title,
    pub level: Level,
    /// The tiles that changed as the maze was made, in order, and whether they became wall or floor.
    pub carved: Vec<Pos>,
    pub builds_walls: bool,
    pub best: Route,
    /// The corners of the box that it fills.
    pub extent: [Point; 2],
    pub lessons: Vec<(Lesson, Pos)>,
    /// Present in a level of walls and floor.
    pub compass: Option<Compass>,
    /// Absent where every move can be walked back, so that no state is a trap.
    winnable: Option<Winnable>,
}

#[derive(Debug, thiserror::Error)]
pub enum PuzzleError {
    NoRoute(Title),
    Build(#[from] BuildError),
    Cancelled(#[from] Cancelled),
}

impl Puzzle {
    pub fn prepare(input: Input, task: &Task) -> Result<Self, PuzzleError> {
        let Named { built: Built { level, carving, .. }, source, title } = input.build(task)?;
        let compass = Compass::of(&level, task)?;
        let best = match &compass {
            Some(compass) => compass.route_out(&level, level.start()),
            None => shortest_route(&level, level.start(), task)?,
        };
        let Some(best) = best else { return Err(PuzzleError::NoRoute(title)) };
        // A generated tile board traps nobody unless it has a Minotaur.
        let is_fair = source.is_some() && level.board() == Board::Tiles && level.marks().minotaur.is_none();
        let winnable =
            (level.has_one_way_moves() && !is_fair).then(|| Winnable::of(&level, task)).transpose()?;
        Ok(Self {
            id: source.map_or_else(|| LevelId::of_drawn(&level), LevelId::Coded),
            title,
            extent: level.extent(),
            lessons: Lesson::all_in(&level),
            level,
            carved: carving.changes().collect(),
            builds_walls: carving.builds_walls,
            best,
            compass,
            winnable,
        })
    }

    pub fn par(&self) -> usize {
        self.best.len()
    }

    /// Whether a route out is left from a state that play has reached.
    pub fn has_route_from(&self, state: State) -> bool {
        self.winnable.as_ref().is_none_or(|winnable| winnable.contains(state))
    }

    /// Whether it teaches something, so that help is free in it.
    pub fn is_lesson(&self) -> bool {
        match self.title {
            Title::Road(level) => level.is_lesson(),
            _ => self.id.journey().is_some_and(|level| level.is_lesson()),
        }
    }

    pub fn is_knot(&self) -> bool {
        matches!(self.id.source(), Some(Source::Board(_)))
    }
}
