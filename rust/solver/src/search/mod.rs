//! The searches, and how they share positions, time and memory.

mod arena;
mod greedy;
mod portfolio;
mod puzzle;
mod trace;
mod tree;

pub use portfolio::solve;
