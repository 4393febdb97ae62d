//! A level made ready to play: named, solved, and with its traps known.

use super::LevelId;
use crate::{
    formats::Input,
    levels::{BuildError, Chapter, Title},
    maze::{Cancelled, Pos, Task},
    rules::{Level, Route, State, Winnable, shortest_route},
};

pub struct Puzzle {
    pub id: LevelId,
    pub title: Title,
    pub level: Level,
    /// The tiles that changed as the maze was made, in order, and whether they became wall or floor.
    pub carved: Vec<Pos>,
    pub builds_walls: bool,
    pub best: Route,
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
        let (source, title) = (input.source(), input.title());
        let built = input.build(task)?;
        let level = built.level;
        let Some(best) = shortest_route(&level, level.start(), task)? else {
            return Err(PuzzleError::NoRoute(title));
        };
        // A generated level traps nobody unless it has a Minotaur.
        let can_trap =
            if source.is_some() { level.marks().minotaur.is_some() } else { level.has_one_way_moves() };
        let winnable = can_trap.then(|| Winnable::of(&level, task)).transpose()?;
        let id = source.map_or_else(|| LevelId::of_drawn(&level), LevelId::Generated);
        Ok(Self {
            id,
            title,
            level,
            carved: built.carving.changes().collect(),
            builds_walls: built.carving.builds_walls,
            best,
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

    /// The chapter that this level opens with a lesson.
    pub fn lesson(&self) -> Option<Chapter> {
        self.id.journey()?.lesson()
    }
}
