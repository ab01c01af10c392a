//! Positions as bit sets, and the pushes and pulls between them.

mod assignment;
mod bits;
mod course;
mod grid;
mod mover;
mod peel;
mod ring;

pub use assignment::Assignment;
pub use bits::Bits;
pub use course::{Course, Way};
pub(crate) use grid::with_words;
pub use grid::{Frame, Grid, Square};
pub use mover::{Landing, Mover};
pub use peel::{Group, peel};
