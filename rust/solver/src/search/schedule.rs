//! Which lanes a thread runs, and for how long.
//!
//! No one style of search suits every level, and one that suits a level keeps making progress. So a
//! thread makes attempt after attempt, each in a new style, and gives one up when it stalls. Between
//! their turns it runs two greedy lanes.

use std::convert::Infallible;
use std::rc::Rc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::arena::{Arena, End, Lane};
use super::greedy::Greedy;
use crate::engine::Way;
use crate::fess::{Fess, Hotspots, Style};

/// The work between two looks at the memory.
const TURN: u64 = 200_000;

/// The work that the first attempt may do without progress, and how much more each later one may.
const FIRST_PATIENCE: u64 = 5_000_000;
const MORE_PATIENCE: u64 = 600_000;

/// How often a thread fills its memory and starts afresh before it gives up.
const MAX_FILLS: usize = 40;

/// What one thread is given.
#[derive(Clone, Copy)]
pub struct Share {
    pub memory_bytes: usize,
    /// The greedy lanes' work for each hundred of the attempts'.
    pub greedy_percent: u64,
}

struct Attempt<'a, const N: usize> {
    lane: Fess<'a, N>,
    patience: u64,
    /// The work since its last progress.
    stalled: u64,
}

pub struct Schedule<'a, const N: usize> {
    share: Share,
    /// How many attempts all threads have begun.
    attempts: &'a AtomicUsize,
    hotspots: [Option<Rc<Hotspots<N>>>; 2],
}

impl<'a, const N: usize> Schedule<'a, N> {
    pub fn new(share: Share, attempts: &'a AtomicUsize) -> Self {
        Schedule { share, attempts, hotspots: [None, None] }
    }

    pub fn run(mut self, arena: &mut Arena<N>) -> End {
        for _ in 0..MAX_FILLS {
            match self.fill_memory(arena) {
                // The greedy lanes would only do the same again.
                Err(End::Full) => self.share.greedy_percent = 0,
                Err(end) => {
                    return end;
                }
            }
        }
        End::Full
    }

    fn fill_memory(&mut self, arena: &mut Arena<N>) -> Result<Infallible, End> {
        arena.restart()?;
        let mut greedy = [Way::Push, Way::Pull].map(|way| Greedy::new(arena, way));
        // With a head start, they finish an easy level before anything has been planned.
        let mut owed = self.share.greedy_percent.min(100) * 10 * TURN / 100;
        let mut attempt: Option<Attempt<N>> = None;
        loop {
            let used = arena.bytes()
                + greedy.iter().map(Lane::bytes).sum::<usize>()
                + self.hotspots.iter().flatten().map(|hotspots| hotspots.bytes()).sum::<usize>()
                + attempt.as_ref().map_or(0, |attempt| attempt.lane.bytes());
            let spare = self.share.memory_bytes.checked_sub(used).ok_or(End::Full)?;
            if owed >= TURN {
                for lane in &mut greedy {
                    take_turn(lane, arena, TURN / 2)?;
                }
                owed -= TURN;
                continue;
            }
            let before = arena.budget.work();
            match &mut attempt {
                None => attempt = Some(self.begin_attempt(arena, spare)?),
                Some(Attempt { patience, stalled, .. }) if *stalled >= *patience => attempt = None,
                Some(Attempt { lane, stalled, .. }) => {
                    let best = lane.best_cell();
                    take_turn(lane, arena, TURN)?;
                    let work = arena.budget.work() - before;
                    *stalled = if lane.best_cell() < best { 0 } else { *stalled + work };
                }
            }
            owed += (arena.budget.work() - before) * self.share.greedy_percent / 100;
        }
    }

    fn begin_attempt<'p>(
        &mut self,
        arena: &mut Arena<'p, N>,
        spare: usize,
    ) -> Result<Attempt<'p, N>, End> {
        let number = self.attempts.fetch_add(1, Ordering::Relaxed);
        let style = Style::of_attempt(number);
        let favour = if style.is_favourite() { 3 } else { 1 };
        let patience = favour * (FIRST_PATIENCE + MORE_PATIENCE * number as u64);
        let hotspots = match &mut self.hotspots[style.way as usize] {
            Some(hotspots) => hotspots,
            none => {
                let course = arena.puzzle.course(style.way);
                none.insert(Rc::new(Hotspots::new(course, &mut arena.mover, &mut arena.budget)?))
            }
        };
        let lane = Fess::new(arena, Rc::clone(hotspots), style, (patience, spare))?;
        Ok(Attempt { lane, patience, stalled: 0 })
    }
}

fn take_turn<const N: usize>(
    lane: &mut impl Lane<N>,
    arena: &mut Arena<N>,
    work: u64,
) -> Result<(), End> {
    let until = arena.budget.work() + work;
    while arena.budget.work() < until {
        lane.advance(arena)?;
    }
    Ok(())
}
