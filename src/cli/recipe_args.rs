//! The options of `clew generate` that describe a new level.

use std::path::PathBuf;

use super::{Failure, by_name};
use crate::{
    formats::{InputError, ReadError, read_stencil},
    levels::{Form, Knot, Mechanics, Outline, Recipe, Seed, Shape, Stencil, booklet::Kind},
    maze::{Algorithm, Size},
};

#[derive(clap::Args)]
pub struct RecipeArgs {
    /// Cells across and down, or one number for a square or for rings [default: 20x12; 6x6 for a knot, 10
    /// rings, and about 24 for an outline]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// Any text; the same seed and options give the same level [default: random]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub seed: Option<String>,
    /// How the maze is carved
    #[arg(long, value_name = "NAME", default_value_t, ignore_case = true, value_parser = by_name::<Algorithm>())]
    algorithm: Algorithm,
    /// The shape of the cells
    #[arg(long, default_value = "square", ignore_case = true, value_parser = by_name::<Shape>())]
    shape: Shape,
    /// Fill a circle, heart, star or hexagon, or the dark part of a picture
    #[arg(long, value_name = "NAME|FILE")]
    outline: Option<PathBuf>,
    /// The share of straight passages that another crosses
    #[arg(long, value_name = "PERCENT", default_value_t, value_parser = amount)]
    bridges: u8,
    /// The share of dead ends opened into loops
    #[arg(long, value_name = "PERCENT", default_value_t, value_parser = amount)]
    loops: u8,
    /// Gems to collect before the exit opens, up to 8
    #[arg(long, value_name = "N", default_value_t, value_parser = amount)]
    gems: u8,
    /// Keys, each with its door, up to 3
    #[arg(long, value_name = "N", default_value_t, value_parser = amount)]
    keys: u8,
    /// Pairs of portals, up to 9
    #[arg(long, value_name = "N", default_value_t, value_parser = amount)]
    portals: u8,
    /// One-way gates
    #[arg(long, value_name = "N", default_value_t)]
    gates: u32,
    /// The share of the maze that is ice
    #[arg(long, value_name = "PERCENT", default_value_t, value_parser = amount)]
    ice: u8,
    /// How many tiles the player sees, up to 99; 0 for no fog
    #[arg(long, value_name = "RADIUS", default_value_t, value_parser = amount)]
    fog: u8,
    /// Add the Minotaur
    #[arg(long)]
    minotaur: bool,
    /// In a knot, up to this many switches with their shutters; 4 at most
    #[arg(long, value_name = "N", default_value_t, value_parser = amount)]
    switches: u8,
    /// In a knot, the twists to aim for [default: as many as can be found]
    #[arg(long, value_name = "N", value_parser = amount)]
    twists: Option<u8>,
}

/// Any large number stays large, so that the recipe refuses it with the real limit.
fn amount(text: &str) -> Result<u8, &'static str> {
    let number: u128 = text.trim_end_matches('%').parse().map_err(|_| "give a whole number, 0 or more")?;
    Ok(number.try_into().unwrap_or(u8::MAX))
}

impl RecipeArgs {
    /// The level that they describe, and the stencil that it fills if its outline is a picture.
    pub fn kind(&self, is_knot: bool) -> Result<(Kind, Option<Stencil>), Failure> {
        let Self {
            algorithm,
            shape,
            bridges,
            loops,
            gems,
            keys,
            portals,
            gates,
            ice,
            fog,
            minotaur,
            switches,
            ..
        } = *self;
        let seed = self.seed.as_deref().map_or_else(Seed::random, Seed::from_text);
        let mechanics = Mechanics { loops, gems, keys, portals, gates, ice, fog, minotaur };
        let refusal = if !is_knot {
            (switches > 0 || self.twists.is_some()).then_some("--switches and --twists need --knot")
        } else if shape != Shape::Square || bridges > 0 || self.outline.is_some() {
            Some("a knot is a rectangle of squares, so it takes no --shape, --outline or --bridges")
        } else {
            (algorithm != Algorithm::Dfs)
                .then_some("a knot starts from a dfs maze, so it takes no other --algorithm")
        };
        if let Some(refusal) = refusal {
            return Err(Failure::Usage(refusal.into()));
        } else if is_knot {
            let size = self.size.unwrap_or_else(Knot::default_size);
            return Ok((
                Kind::Knot(Knot { size, seed, mechanics, switches, twists: self.twists.map(u32::from) }),
                None,
            ));
        }
        let (outline, stencil) = self.outline()?;
        let size = self.size.unwrap_or(match (shape, self.outline.is_some()) {
            (Shape::Rings, _) => Size::clamped(10, 10),
            (Shape::Triangle, true) => Size::clamped(40, 22),
            (_, true) => Size::clamped(26, 24),
            _ => Size::default(),
        });
        Ok((
            Kind::Maze(Recipe { size, algorithm, seed, mechanics, form: Form { shape, outline, bridges } }),
            stencil,
        ))
    }

    fn outline(&self) -> Result<(Outline, Option<Stencil>), Failure> {
        let Some(path) = &self.outline else { return Ok((Outline::None, None)) };
        let name = path.to_string_lossy();
        match name.parse().map_err(|_| read_stencil(path)) {
            Ok(outline) => Ok((outline, None)),
            Err(Ok(stencil)) => Ok((Outline::None, Some(stencil))),
            Err(Err(ReadError::Io(error))) if error.kind() == std::io::ErrorKind::NotFound => {
                Err(Failure::Usage(format!(
                    "the outline {name:?} is not a file, and not circle, heart, star or hexagon"
                )))
            }
            Err(Err(cause)) => Err(InputError::Unreadable { name: Some(name.into()), cause }.into()),
        }
    }
}
