//! The rules of Bubbles in its six styles, and a search for high scores. No I/O, and no clock.

mod board;
mod deal;
mod game;
mod search;
mod settle;
mod style;

pub use board::{Board, Cell, Colour, MAX_SIDE, ReadError};
pub use deal::COLOURS;
pub use game::{Burst, Game, Travel};
pub use search::{Plan, hint, solve, training};
pub use style::Style;
