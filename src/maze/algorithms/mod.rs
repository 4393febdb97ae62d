//! The ways to carve a perfect maze.

mod aldous_broder;
mod binary_tree;
mod dfs;
mod division;
mod eller;
mod growing_tree;
mod hunt_and_kill;
mod kruskal;
mod prim;
mod sidewinder;
mod wilson;

use serde::{Deserialize, Serialize};

use super::{
    Activity, Board, Cancelled, Carving, Grid, Plot, Random, Size, Task, cells::Cells, field::Field,
};

/// Codes hold an algorithm by its place in this list, so a new one goes last.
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
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Algorithm {
    #[default]
    Dfs,
    Prim,
    Kruskal,
    Wilson,
    AldousBroder,
    HuntAndKill,
    GrowingTree,
    Eller,
    Sidewinder,
    BinaryTree,
    Division,
}

type Carve<F> = fn(&mut F, &mut Random, &Task) -> Result<(), Cancelled>;

impl Algorithm {
    /// The most cells that it carves in reasonable time.
    pub fn max_cells(self) -> usize {
        let side = if self == Self::AldousBroder { 2048 } else { Size::MAX_SIDE as usize };
        side * side
    }

    /// Whether it works by rows and columns, and so carves only a whole rectangle of squares.
    pub fn needs_rows(self) -> bool {
        self.by_neighbours::<Cells>().is_none()
    }

    fn by_neighbours<F: Field>(self) -> Option<Carve<F>> {
        Some(match self {
            Self::Dfs => dfs::carve,
            Self::Prim => prim::carve,
            Self::Kruskal => kruskal::carve,
            Self::Wilson => wilson::carve,
            Self::AldousBroder => aldous_broder::carve,
            Self::HuntAndKill => hunt_and_kill::carve,
            Self::GrowingTree => growing_tree::carve,
            Self::Eller | Self::Sidewinder | Self::BinaryTree | Self::Division => return None,
        })
    }

    /// Carves a plot of any shape. The algorithm must not be one that needs rows.
    pub fn carve_plot(
        self,
        mut plot: Plot,
        random: &mut Random,
        task: &Task,
    ) -> Result<(Grid, Carving), Cancelled> {
        task.begin(Activity::Carving, plot.count());
        self.by_neighbours().expect("the recipe has been checked")(&mut plot, random, task)?;
        Ok(plot.into_maze())
    }

    /// Carves a rectangle of squares.
    pub fn carve(self, size: Size, random: &mut Random, task: &Task) -> Result<(Grid, Carving), Cancelled> {
        let carve = self.by_neighbours().unwrap_or(match self {
            Self::Eller => eller::carve,
            Self::Sidewinder => sidewinder::carve,
            Self::BinaryTree => binary_tree::carve,
            _ => division::carve,
        });
        task.begin(Activity::Carving, size.cells());
        let mut cells = Cells::new(size);
        carve(&mut cells, random, task)?;
        Ok(cells.open_up(Board::Cells.walls(size)))
    }
}
