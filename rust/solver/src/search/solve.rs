//! Runs the searches on their threads, and turns how they end into a verdict.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use sokoban::{Level, Position};

use super::arena::{Arena, End};
use super::puzzle::Puzzle;
use super::schedule::{Schedule, Share};
use super::trace;
use crate::budget::Budget;
use crate::engine::{Frame, with_words};
use crate::walk::solution_of;
use crate::{GaveUp, Limits, Verdict};

/// The largest table of distances, as boxes times squares.
const MAX_DISTANCES: usize = 2_000_000;

/// With less memory than this, another thread would do more harm than good.
const MIN_THREAD_BYTES: usize = 8 << 20;

/// Searches for a win from a position. `should_stop` is polled every few milliseconds at most.
pub fn solve(
    level: &Level,
    from: &Position,
    limits: &Limits,
    should_stop: &(dyn Fn() -> bool + Sync),
) -> Verdict {
    let frame = Frame::new(level);
    with_words!(frame, N in [2, 5, 8, 20, 64] => solve_in::<N>(level, from, frame, limits, should_stop))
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
    let shares = shares(&puzzle, limits);
    let (decided, attempts) = (AtomicBool::new(false), AtomicUsize::new(0));
    let work = |share: Share| {
        let should_stop = || decided.load(Ordering::Relaxed) || should_stop();
        let budget = Budget::new(&should_stop, limits.max_nodes);
        let mut arena = Arena::new(&puzzle, share.memory_bytes, budget);
        let end = Schedule::new(share, &attempts).run(&mut arena);
        let verdict = verdict(level, from, &mut arena, end);
        decided.fetch_or(!matches!(verdict, Verdict::Unknown(_)), Ordering::Relaxed);
        verdict
    };
    std::thread::scope(|scope| {
        // If the system refuses a thread, the others carry on without it.
        let spawn =
            |&share| std::thread::Builder::new().spawn_scoped(scope, move || work(share)).ok();
        let others: Vec<_> = shares[1..].iter().filter_map(spawn).collect();
        let first = work(shares[0]);
        let others = others.into_iter().filter_map(|thread| thread.join().ok());
        others
            .fold(first, |best, next| if matches!(next, Verdict::Unknown(_)) { best } else { next })
    })
}

/// Only the first thread runs greedy lanes. The fewer positions a level has, the better they do,
/// and the more of the time and memory they get.
fn shares<const N: usize>(puzzle: &Puzzle<N>, limits: &Limits) -> Vec<Share> {
    let (greedy_percent, portions) = match puzzle.log_positions() {
        ..36 => (200, 4),
        36..52 => (50, 1),
        _ => (15, 1),
    };
    let memory = limits.memory_bytes.saturating_sub(puzzle.bytes());
    let least = MIN_THREAD_BYTES + puzzle.bytes();
    let threads = limits.threads.min(memory / least).max(1);
    let each = (memory / (threads * portions)).max(least);
    let mut shares = vec![Share { memory_bytes: each, greedy_percent: 0 }; threads];
    shares[0] = Share {
        memory_bytes: memory - each * (threads - 1),
        greedy_percent: greedy_percent * threads.pow(2) as u64,
    };
    shares
}

fn verdict<const N: usize>(
    level: &Level,
    from: &Position,
    arena: &mut Arena<N>,
    end: End,
) -> Verdict {
    match end {
        End::Met { forward, backward } => {
            let solution = trace::pushes(arena, forward, backward)
                .and_then(|pushes| solution_of(level, from, &pushes, &mut arena.budget));
            match solution {
                Ok(Some(solution)) => Verdict::Solved(solution),
                Ok(None) => Verdict::Unknown(GaveUp::TooLarge),
                Err(_) => Verdict::Unknown(GaveUp::Stopped),
            }
        }
        End::Exhausted => Verdict::Unsolvable,
        End::Full => Verdict::Unknown(GaveUp::OutOfMemory),
        End::Stopped => Verdict::Unknown(GaveUp::Stopped),
    }
}
