//! What `examples/train.rs` needs to train the SameGame network.

use std::cell::RefCell;

use super::beam::{self, Beam, Space, UNIT, Width};
pub use super::features::{FEATURES, Features};
pub use super::network::{HIDDEN, Network};
use super::packed::{Packed, Position};
use crate::game::Game;

/// A position that a search expanded.
pub struct Visit {
    pub features: Features,
    pub score: i32,
    /// Positions of one level compete for a place in the beam.
    pub level: usize,
    /// The place of the position before it among the visits.
    pub parent: Option<usize>,
    /// The final score that the network expects after its best move.
    pub best_move: f32,
}

struct Recorder<'a> {
    packed: Packed<'a>,
    visits: RefCell<Vec<Visit>>,
}

impl Space for Recorder<'_> {
    type Position = Position;

    fn start(&self) -> Position {
        self.packed.start()
    }

    fn levels(&self) -> usize {
        self.packed.levels()
    }

    fn heap_bytes(&self) -> usize {
        0
    }

    fn family(&self, position: &Position) -> u64 {
        self.packed.family(position)
    }

    fn expand(&self, position: &Position, beam: &mut Beam<Position>) {
        let best_move = self.packed.expand_natively(position, beam) as f32 / UNIT as f32;
        let (score, level, parent) = (position.score, beam.level(), beam.parent());
        let visit = |features| Visit { features, score, level, parent, best_move };
        self.visits.borrow_mut().extend(position.features().map(visit));
    }
}

/// Searches with a beam of a fixed width. Gives every position expanded, and the final score.
pub fn play(game: &Game, network: &Network, width: usize) -> Option<(Vec<Visit>, i32)> {
    let recorder = Recorder { packed: Packed::new(game, network)?, visits: RefCell::default() };
    let line = beam::search(&recorder, Width::Fixed(width), 0).finished?;
    Some((recorder.visits.into_inner(), line.score))
}
