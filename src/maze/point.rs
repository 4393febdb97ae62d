//! Points of the plane that boards are drawn on.

use std::ops::{Add, Mul, Sub};

use super::{Direction, Pos};

/// In tiles, with y running down. The centres of neighbouring cells are about two apart on every board.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// `turns` clockwise from the bottom. `libm` gives the same digits on every platform, as codes need.
    pub fn polar(radius: f64, turns: f64) -> Self {
        let (sine, cosine) = libm::sincos(turns * std::f64::consts::TAU);
        Self::new(-sine, cosine) * radius
    }

    /// The inverse of [`Self::polar`]'s angle, from 0 up to 1.
    pub fn turns(self) -> f64 {
        (libm::atan2(-self.x, self.y) / std::f64::consts::TAU).rem_euclid(1.0)
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// The cosine of the angle between two directions.
    pub fn alignment(self, other: Self) -> f64 {
        self.dot(other) / (self.length() * other.length())
    }

    pub fn rounded(self) -> Pos {
        Pos::new(self.x.round() as i32, self.y.round() as i32)
    }
}

impl From<Pos> for Point {
    fn from(pos: Pos) -> Self {
        Self::new(pos.x.into(), pos.y.into())
    }
}

impl From<Direction> for Point {
    fn from(way: Direction) -> Self {
        Pos::default().toward(way).into()
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, scale: f64) -> Self {
        Self::new(self.x * scale, self.y * scale)
    }
}
