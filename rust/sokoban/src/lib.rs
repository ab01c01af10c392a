//! The rules of Sokoban: levels, history, paths and editing. No I/O, and no clock.

mod board;
mod geometry;
mod level;
mod moves;
mod position;

pub use board::{Board, MAX_SIDE, Tile};
pub use geometry::{Cell, Dir, Size};
pub use level::{Ground, Level, Problem};
pub use moves::{MAX_MOVES, Score, Solution, Step, lurd, parse_lurd};
pub use position::Position;
