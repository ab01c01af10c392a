//! A queue that shares its time between kinds of position.
//!
//! No single number says how near a Sokoban position is to a win, because preparation looks like
//! a step back. So untried moves are filed in cells, one for each combination of features seen.
//! Every other turn goes to the best cell, and the rest go round them all.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};
use std::ops::Bound::{Excluded, Unbounded};

/// The features that a cell stands for. Less is better.
pub type CellKey = u64;

pub struct Cells<T> {
    heaps: BTreeMap<CellKey, BinaryHeap<Reverse<T>>>,
    /// The cell that the round has come to.
    cursor: CellKey,
    turns: u64,
    capacity: usize,
}

impl<T: Ord> Cells<T> {
    pub fn new() -> Self {
        Cells { heaps: BTreeMap::new(), cursor: 0, turns: 0, capacity: 0 }
    }

    pub fn push(&mut self, key: CellKey, entry: T) {
        let cell = self.heaps.entry(key).or_default();
        self.capacity -= cell.capacity();
        cell.push(Reverse(entry));
        self.capacity += cell.capacity();
    }

    /// The least entry of the cell whose turn it is.
    pub fn pop(&mut self) -> Option<(CellKey, T)> {
        self.turns += 1;
        let mut key = *self.heaps.first_key_value()?.0;
        if self.turns.is_multiple_of(2) {
            let next = self.heaps.range((Excluded(self.cursor), Unbounded)).next();
            key = next.map_or(key, |(&next, _)| next);
            self.cursor = key;
        }
        let cell = self.heaps.get_mut(&key)?;
        let Reverse(entry) = cell.pop()?;
        if cell.is_empty() {
            self.capacity -= cell.capacity();
            self.heaps.remove(&key);
        }
        Some((key, entry))
    }

    pub fn bytes(&self) -> usize {
        self.capacity * size_of::<T>() + 64 * self.heaps.len()
    }
}
