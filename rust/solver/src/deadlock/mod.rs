//! Proofs that a position can't be won. None of them ever rejects a position that can.

mod corral;
mod forced;
mod freeze;
mod learner;
mod matching;
mod patterns;
mod plain;
mod warning;

pub use corral::Corrals;
pub use forced::worth_moving;
pub use freeze::{frozen, frozen_fault};
pub use learner::Learner;
pub use matching::{shortfall, unmatched};
pub use warning::Deadlocks;
