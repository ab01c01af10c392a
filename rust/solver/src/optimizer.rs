//! Shortens a solution.

use sokoban::{Level, Position, Solution};

use crate::budget::Budget;
use crate::walk::{pushes_of, solution_of};
use crate::{Limits, Metric};

/// A solution from `from` that is no worse than the one given.
pub fn optimize(
    level: &Level,
    from: &Position,
    solution: &Solution,
    by: Metric,
    limits: &Limits,
    should_stop: &(dyn Fn() -> bool + Sync),
) -> Solution {
    let mut budget = Budget::new(should_stop, limits.max_nodes);
    match solution_of(level, from, &pushes_of(level, from, solution), &mut budget) {
        Ok(Some(new)) if by.key(new.score()) < by.key(solution.score()) => new,
        _ => solution.clone(),
    }
}
