//! The tile grid, and the algorithms that carve mazes into it.

mod algorithms;
mod board;
mod carving;
mod cells;
mod direction;
mod field;
mod grid;
mod neighbours;
mod numbering;
mod plot;
mod point;
mod pos;
mod random;
mod sets;
mod size;
mod task;
mod tile;

pub use algorithms::Algorithm;
pub use board::{Arrows, Board, Side};
pub use carving::Carving;
pub use direction::{Direction, Directions, SideSet, Stride};
pub use grid::Grid;
pub use plot::Plot;
pub use point::Point;
pub use pos::{Pos, Region};
pub use random::Random;
pub use sets::Sets;
pub use size::{Size, SizeError};
pub use task::{Activity, Cancelled, Task};
pub use tile::{Lock, Shutter, Tile};
