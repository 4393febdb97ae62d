//! Measures a level by sending a simulated, fallible player down the wrong turns of its best route.

use crate::{
    maze::{Direction, Random, Task},
    rules::{Distances, Level, Move, Outcome, State, onward_moves, step},
};

/// How often each wrong turn is tried.
const TRIALS: u32 = 4;
/// How far the player goes down a wrong turn before seeing the mistake, in the open and in fog.
const PATIENCE: [u32; 2] = [24, 60];
/// What being caught or trapped costs beyond the walk back, in moves.
const SETBACK: u32 = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Difficulty {
    pub par: u32,
    /// The places on the best route where another way is open and worse.
    pub choices: u32,
    /// The moves that the simulated player can expect to waste.
    pub wasted: u32,
    /// The seconds spent on each choice: two, or four with a Minotaur to think about.
    thought: u32,
}

impl Difficulty {
    pub fn of(level: &Level, best: &[Move]) -> Self {
        let distances = Task::unwatched(|task| Distances::of(level, task));
        let mut player = Player { level, distances: &distances, random: Random::new(0) };
        let (mut choices, mut wasted_hundredths) = (0, 0);
        let (mut state, mut back) = (level.start(), None);
        for &made in best {
            let Some(right) = step(level, state, made) else { break };
            let mut is_choice = false;
            for (wrong, turn) in onward_moves(level, state, back) {
                if turn.outcome == Outcome::Caught
                    || distances.from(turn.state) != distances.from(right.state)
                {
                    is_choice = true;
                    let waste: u32 = (0..TRIALS).map(|_| player.waste(state, wrong)).sum();
                    wasted_hundredths += temptation(level, turn.state, right.state) * waste / TRIALS;
                }
            }
            choices += u32::from(is_choice);
            (state, back) = (right.state, made.direction().map(Direction::opposite));
        }
        let thought = if level.marks().minotaur.is_some() { 4 } else { 2 };
        Self { par: best.len() as u32, choices, wasted: wasted_hundredths / 100, thought }
    }

    /// The time that the simulated player takes: five moves a second, and some thought at each choice.
    pub fn seconds(self) -> u32 {
        (self.par + self.wasted) / 5 + self.thought * self.choices
    }

    /// By how many moves the stretches between choices are longer than is fun.
    pub(super) fn dullness(self) -> u32 {
        (self.par / self.choices.max(1)).saturating_sub(14)
    }
}

/// The percent chance of taking a wrong turn. One that heads for the exit tempts more.
fn temptation(level: &Level, wrong: State, right: State) -> u32 {
    let to_exit = |state: State| state.at.manhattan(level.first_exit());
    if level.marks().fog.is_some() || to_exit(wrong) < to_exit(right) { 50 } else { 25 }
}

struct Player<'a> {
    level: &'a Level,
    distances: &'a Distances,
    random: Random,
}

impl Player<'_> {
    /// Takes the `wrong` move, wanders on without turning back, and counts the moves that this lost.
    fn waste(&mut self, from: State, wrong: Direction) -> u32 {
        let patience = PATIENCE[usize::from(self.level.marks().fog.is_some())];
        let before = self.distances.from(from).unwrap_or(0);
        let mut next = step(self.level, from, Move::Go(wrong)).map(|turn| (wrong, turn));
        let (mut walked, mut after) = (0, before);
        while let Some((way, turn)) = next.filter(|_| walked < patience && after > 0) {
            walked += 1;
            match self.distances.from(turn.state).filter(|_| turn.outcome != Outcome::Caught) {
                Some(distance) => after = distance,
                None => return 2 * walked + SETBACK,
            }
            next = self.random.sample(onward_moves(self.level, turn.state, Some(way.opposite())), 1).pop();
        }
        (walked + after - before).min(2 * walked)
    }
}
