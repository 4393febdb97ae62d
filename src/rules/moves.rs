//! Moves, and routes made of them.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::maze::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Go(Direction),
    Wait,
}

impl Move {
    pub const ALL: [Self; 5] = [
        Self::Go(Direction::Up),
        Self::Go(Direction::Down),
        Self::Go(Direction::Left),
        Self::Go(Direction::Right),
        Self::Wait,
    ];

    pub fn letter(self) -> char {
        char::from(self.direction().map_or(b'W', |way| b"UDLR"[way as usize]))
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|candidate| candidate.letter() == letter.to_ascii_uppercase())
    }

    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::Go(way) => Some(way),
            Self::Wait => None,
        }
    }

    /// Whether this move goes straight back after `previous`, on a square board.
    pub fn reverses(self, previous: Self) -> bool {
        previous.direction().is_some_and(|way| self == Self::Go(way.opposite()))
    }
}

/// Moves in order. As text, `RRDDL`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Route(pub Vec<Move>);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a move; use U, D, L, R and W")]
pub struct RouteError(char);

impl std::ops::Deref for Route {
    type Target = [Move];

    fn deref(&self) -> &[Move] {
        &self.0
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.iter().map(|made| made.letter()).collect::<String>())
    }
}

impl FromStr for Route {
    type Err = RouteError;

    fn from_str(text: &str) -> Result<Self, RouteError> {
        let letters = text.chars().filter(|letter| !letter.is_whitespace());
        letters
            .map(|letter| Move::from_letter(letter).ok_or(RouteError(letter)))
            .collect::<Result<_, _>>()
            .map(Self)
    }
}

impl TryFrom<String> for Route {
    type Error = RouteError;

    fn try_from(text: String) -> Result<Self, RouteError> {
        text.parse()
    }
}

impl From<Route> for String {
    fn from(route: Route) -> Self {
        route.to_string()
    }
}
