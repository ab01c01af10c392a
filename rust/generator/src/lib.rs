//! New Sokoban levels from a seed. No I/O, no clock and no floating point.

mod bits;
mod breed;
mod dice;
mod graded;
mod measures;
mod plan;
mod puzzle;
mod search;
mod warehouse;

pub use breed::Recipe;
pub use graded::{Difficulty, VERSION, daily, generate};
pub use measures::Measures;
pub use plan::{Goals, Outline, Style, Symmetry};
pub use puzzle::{Puzzle, best_solution};
pub use warehouse::Warehouse;
