//! The searches, and how they share positions, time and memory.

mod arena;
mod greedy;
mod puzzle;
mod schedule;
mod solve;
#[cfg(test)]
mod tests;
mod trace;
mod tree;

pub use arena::{Arena, End, Lane, Move};
pub use solve::solve;
pub use tree::{NodeId, NodeSet};
