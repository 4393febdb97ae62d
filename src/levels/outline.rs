//! The outlines that a maze can fill.

use serde::{Deserialize, Serialize};

use crate::maze::Point;

/// Codes hold an outline by its place in this list, and freeze what it contains.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Outline {
    #[default]
    None,
    Circle,
    Heart,
    Star,
    Hexagon,
}

/// A figure that fills a box from (-1, -1) to (1, 1), before it is stretched to its own proportions.
pub trait Silhouette {
    /// Its width over its height.
    fn aspect(&self) -> f64;
    fn contains(&self, point: Point) -> bool;
}

impl Silhouette for Outline {
    fn aspect(&self) -> f64 {
        match self {
            Self::None | Self::Circle => 1.0,
            Self::Heart => 1.1,
            Self::Star => 1.05,
            Self::Hexagon => 1.155,
        }
    }

    fn contains(&self, Point { x, y }: Point) -> bool {
        let x = x.abs();
        match self {
            Self::None => true,
            Self::Circle => x * x + y * y <= 1.0,
            Self::Hexagon => y.abs() <= 1.0 && x + y.abs() / 2.0 <= 1.0,
            Self::Heart => {
                // Two round lobes on a square that stands on its corner.
                let (x, y) = (x * 1.207, y * 1.1035 - 0.1035);
                (x - 0.5) * (x - 0.5) + (y + 0.5) * (y + 0.5) <= 0.5 || x + y.abs() <= 1.0
            }
            Self::Star => {
                // Folded into the half of one arm, where the edge runs from the tip to the notch.
                let point = Point::new(x * 0.951, y * 0.905 - 0.095);
                let from_tip = (((point.turns() - 0.5) * 5.0 + 0.5).rem_euclid(1.0) - 0.5).abs() / 5.0;
                let [folded, notch] = [Point::polar(point.length(), -from_tip), Point::polar(0.52, -0.1)];
                folded.x * (1.0 - notch.y) <= notch.x * (1.0 - folded.y)
            }
        }
    }
}

/// The dark part of a picture, cropped to it.
pub struct Stencil {
    pub width: usize,
    pub dark: Vec<bool>,
}

impl Silhouette for Stencil {
    fn aspect(&self) -> f64 {
        self.width as f64 / (self.dark.len() / self.width) as f64
    }

    fn contains(&self, Point { x, y }: Point) -> bool {
        let pixel = |share: f64, pixels: usize| ((share + 1.0) / 2.0 * pixels as f64) as usize;
        x.abs() < 1.0
            && y.abs() < 1.0
            && self.dark[pixel(y, self.dark.len() / self.width) * self.width + pixel(x, self.width)]
    }
}
