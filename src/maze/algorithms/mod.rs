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

use super::{Activity, Cancelled, Carving, Grid, Random, Size, Task, Tile, cells::Cells};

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

impl Algorithm {
    /// The most cells that it carves in reasonable time.
    pub fn max_cells(self) -> usize {
        let side = if self == Self::AldousBroder { 2048 } else { Size::MAX_SIDE as usize };
        side * side
    }

    pub fn carve(self, size: Size, random: &mut Random, task: &Task) -> Result<(Grid, Carving), Cancelled> {
        let carve = match self {
            Self::Dfs => dfs::carve,
            Self::Prim => prim::carve,
            Self::Kruskal => kruskal::carve,
            Self::Wilson => wilson::carve,
            Self::AldousBroder => aldous_broder::carve,
            Self::HuntAndKill => hunt_and_kill::carve,
            Self::GrowingTree => growing_tree::carve,
            Self::Eller => eller::carve,
            Self::Sidewinder => sidewinder::carve,
            Self::BinaryTree => binary_tree::carve,
            Self::Division => division::carve,
        };
        task.begin(Activity::Carving, size.cells());
        let mut cells = Cells::new(size);
        let walls =
            move || Grid::filled(2 * size.width() as usize + 1, 2 * size.height() as usize + 1, Tile::Wall);
        // Touching fresh memory takes a quarter as long as carving, so for a large maze another core does it.
        let helper = (size.cells() > 500_000).then(|| std::thread::spawn(walls));
        carve(&mut cells, random, task)?;
        Ok(cells.open_up(helper.and_then(|helper| helper.join().ok()).unwrap_or_else(walls)))
    }
}
