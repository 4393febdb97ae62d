//! What a player can do in a level. An attempt is the sum of its acts, and is stored as them.

use std::{fmt::Write, time::Duration};

use crate::rules::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Move(Move),
    /// A move that undoes together with the one before it, as in a run.
    RunOn(Move),
    Undo,
    Restart,
    Hint,
    Nudge,
    /// Sets the clock.
    Clock(Duration),
}

impl Act {
    /// The acts that make `moves` as one run.
    pub fn run(moves: &[Move]) -> impl Iterator<Item = Self> {
        moves
            .iter()
            .enumerate()
            .map(|(index, &made)| if index == 0 { Self::Move(made) } else { Self::RunOn(made) })
    }
}

const PLAIN_ACTS: [(Act, char); 4] =
    [(Act::Undo, 'z'), (Act::Restart, 'x'), (Act::Hint, 'h'), (Act::Nudge, 'n')];

/// Acts as text: one letter each, and the clock as milliseconds followed by `t`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History(pub String);

impl History {
    pub fn push(&mut self, act: Act) {
        match act {
            Act::Move(made) => self.0.push(made.letter()),
            Act::RunOn(made) => self.0.push(made.letter().to_ascii_lowercase()),
            Act::Clock(time) => {
                write!(self.0, "{}t", time.as_millis()).expect("writing to memory cannot fail")
            }
            _ => {
                self.0.extend(PLAIN_ACTS.iter().filter(|(plain, _)| *plain == act).map(|(_, letter)| letter))
            }
        }
    }

    /// The acts, up to any that cannot be read.
    pub fn acts(&self) -> impl Iterator<Item = Act> {
        self.0.split_inclusive(|letter: char| !letter.is_ascii_digit()).map_while(|token| {
            if let Some(millis) = token.strip_suffix('t') {
                return Some(Act::Clock(Duration::from_millis(millis.parse().ok()?)));
            }
            let letter = token.chars().next()?;
            let moved =
                Move::from_letter(letter).map(if letter.is_uppercase() { Act::Move } else { Act::RunOn });
            moved.or_else(|| PLAIN_ACTS.iter().find(|(_, plain)| *plain == letter).map(|&(act, _)| act))
        })
    }
}
