//! Why a file is refused, and what was left out of one that is not.

use sokoban::{MAX_MOVES, MAX_SIDE};

use crate::{MAX_BYTES, MAX_DEPTH, MAX_LEVELS};

/// Why nothing was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("it is empty, so it holds no level (a level is rows of # @ $ and .)")]
    Empty,
    #[error(
        "no level found: a level is three or more rows like #@$.# \
         (# wall, @ worker, $ box, . goal)"
    )]
    NoLevel,
    #[error("it is too large: the limit is {} MB after unpacking", MAX_BYTES >> 20)]
    TooLarge,
    #[error("it has too many levels: the limit is {} a file", grouped(MAX_LEVELS))]
    TooManyLevels,
    #[error("a board is too large: the limit is {MAX_SIDE} by {MAX_SIDE} cells")]
    BoardTooLarge,
    #[error("run-length groups nest too deep: the limit is {MAX_DEPTH}")]
    TooDeep,
    #[error("there are too many moves: the limit is {} a game", grouped(MAX_MOVES))]
    TooManyMoves,
    #[error("no moves found: moves are the letters l, u, r and d")]
    NoMoves,
    #[error("the archive is damaged or cut short")]
    Damaged,
    #[error("the archive has a password, or a compression other than deflate: unpack it first")]
    Unsupported,
    #[error("reading was cancelled")]
    Cancelled,
}

/// Something left out of a file whose other levels were read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Warning {
    /// Levels count from 1, through all of the file's packs.
    #[error("moves of level {level} were left out, because {cause}")]
    Moves { level: usize, cause: Error },
    #[error("{name} was left out, because {cause}")]
    Member { name: String, cause: Error },
    #[error("the XML is damaged or cut short after level {level}, and the rest was left out")]
    CutShort { level: usize },
}

/// A limit as it is named to people: `100,000`.
pub fn grouped(number: usize) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
