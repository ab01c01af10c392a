//! Notices moves that make something new happen nearby.
//!
//! Most moves of a large level have nothing to do with each other, and trying them in every
//! combination drowns the few that matter. A move is novel if its cell has not seen the same
//! boxes round the square that it leaves, or round the one that it arrives on.

use super::cells::CellKey;
use crate::engine::{Bits, Grid};
use crate::search::Move;

/// The size of the filter. Once it fills up, fewer moves look novel, and that is all.
const WORDS: usize = 1 << 15;

/// How many steps away a box is still nearby.
const RADIUS: usize = 4;

/// For each square, the floor near it.
pub fn windows<const N: usize>(grid: &Grid<N>) -> Vec<Bits<N>> {
    let widen = |window: Bits<N>, _| (window | grid.beside(window)) & grid.floor;
    (0..grid.frame.squares).map(|square| (0..RADIUS).fold(Bits::single(square), widen)).collect()
}

pub struct Novelty(Vec<u64>);

impl Novelty {
    pub const BYTES: usize = 8 * WORDS;

    pub fn new() -> Novelty {
        Novelty(vec![0; WORDS])
    }

    /// Whether a box's departure from its square is novel. From now on it isn't.
    pub fn departs<const N: usize>(&mut self, cell: CellKey, nearby: Bits<N>, step: Move) -> bool {
        self.insert(nearby.digest((cell as usize) << 25 | 1 << 24 | usize::from(step.from)))
    }

    /// Whether a box's arrival is novel. From now on it isn't.
    pub fn arrives<const N: usize>(&mut self, cell: CellKey, nearby: Bits<N>, step: Move) -> bool {
        let place = usize::from(step.to) << 12 | usize::from(step.worker);
        self.insert(nearby.digest((cell as usize) << 25 | place))
    }

    fn insert(&mut self, hash: u64) -> bool {
        let (word, bit) = (&mut self.0[(hash >> 6) as usize % WORDS], 1 << (hash % 64));
        std::mem::replace(word, *word | bit) & bit == 0
    }
}
