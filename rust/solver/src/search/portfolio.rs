//! Which lanes run, and how they share the threads.

use std::sync::atomic::{AtomicBool, Ordering};

use sokoban::{Level, Position};

use super::arena::{Arena, End, Lane};
use super::greedy::Greedy;
use super::puzzle::Puzzle;
use super::trace;
use crate::budget::Budget;
use crate::engine::{Frame, Way, with_words};
use crate::walk::solution_of;
use crate::{GaveUp, Limits, Verdict};

/// The largest table of distances, as boxes times squares.
const MAX_DISTANCES: usize = 2_000_000;

/// Searches for a win from a position. `should_stop` is polled every few milliseconds at most.
pub fn solve(
    level: &Level,
    from: &Position,
    limits: &Limits,
    should_stop: &(dyn Fn() -> bool + Sync),
) -> Verdict {
    let frame = Frame::new(level);
    with_words!(frame, N in [2, 4, 8, 64] => solve_in::<N>(level, from, frame, limits, should_stop))
        .unwrap_or(Verdict::Unknown(GaveUp::TooLarge))
}

fn solve_in<const N: usize>(
    level: &Level,
    from: &Position,
    frame: Frame,
    limits: &Limits,
    should_stop: &(dyn Fn() -> bool + Sync),
) -> Verdict {
    if level.box_count() * frame.squares > MAX_DISTANCES {
        return Verdict::Unknown(GaveUp::TooLarge);
    }
    let Ok(puzzle) = Puzzle::<N>::new(level, from, frame, &mut Budget::new(should_stop, None))
    else {
        return Verdict::Unknown(GaveUp::Stopped);
    };
    let decided = AtomicBool::new(false);
    let memory = limits.memory_bytes.saturating_sub(puzzle.bytes());
    let should_stop = || decided.load(Ordering::Relaxed) || should_stop();
    let mut arena = Arena::new(&puzzle, memory, Budget::new(&should_stop, limits.max_nodes));
    let Err(end) = take_turns(&mut arena, memory);
    match end {
        End::Met { forward, backward } => trace::pushes(&mut arena, forward, backward)
            .and_then(|pushes| solution_of(level, from, &pushes, &mut arena.budget))
            .map_or(Verdict::Unknown(GaveUp::Stopped), |solution| {
                solution.map_or(Verdict::Unknown(GaveUp::TooLarge), Verdict::Solved)
            }),
        End::Exhausted => Verdict::Unsolvable,
        End::Full => Verdict::Unknown(GaveUp::OutOfMemory),
        End::Stopped => Verdict::Unknown(GaveUp::Stopped),
    }
}

fn take_turns<const N: usize>(
    arena: &mut Arena<N>,
    memory: usize,
) -> Result<std::convert::Infallible, End> {
    arena.restart()?;
    let mut lanes = [Greedy::new(arena, 0, Way::Push), Greedy::new(arena, 1, Way::Pull)];
    loop {
        for lane in &mut lanes {
            let until = arena.budget.work() + 50_000;
            while arena.budget.work() < until {
                lane.advance(arena)?;
            }
        }
        if arena.bytes() + lanes.iter().map(Lane::bytes).sum::<usize>() > memory {
            return Err(End::Full);
        }
    }
}
