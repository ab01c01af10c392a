//! Which lanes a thread runs, and for how long.
//!
//! No one style of search suits every level, and one that suits a level usually wins it quickly.
//! So a thread tries style after style, each for a little longer than the last. Between their turns
//! it runs two greedy lanes, which get more of the time the fewer positions the level has.

use std::convert::Infallible;
use std::rc::Rc;

use super::arena::{Arena, End, Lane};
use super::greedy::Greedy;
use crate::engine::Way::{self, Pull, Push};
use crate::fess::Guide::{Count, Order, Plan};
use crate::fess::Sinks::{Any, Basin, Far};
use crate::fess::{Fess, Guide, Style, Survey};

/// The work between two looks at the memory.
const TURN: u64 = 200_000;

/// How often a thread fills its memory and starts afresh before it gives up.
const MAX_FILLS: usize = 40;

/// The way, guide and caution of each attempt. The list is gone through again and again.
const RECIPES: [(Way, Guide, u16); 11] = [
    (Push, Plan(Any), 2),
    (Push, Order(Any), 1),
    (Pull, Plan(Any), 2),
    (Push, Plan(Basin), 0),
    (Pull, Order(Any), 1),
    (Push, Plan(Far), 2),
    (Push, Count, 1),
    (Push, Plan(Basin), 2),
    (Push, Order(Far), 2),
    (Pull, Count, 1),
    (Push, Plan(Any), 1),
];

fn style(attempt: usize) -> Style {
    let (way, guide, caution) = RECIPES[attempt % RECIPES.len()];
    Style {
        way,
        guide,
        caution,
        gathers: attempt % 3 == 1,
        forgives: attempt % 4 == 3,
        seed: attempt,
    }
}

/// The work that an attempt is allowed.
fn allowance(attempt: usize) -> u64 {
    20_000_000 + 6_000_000 * attempt as u64
}

pub struct Schedule<const N: usize> {
    /// The number of this thread's next attempt. Threads take every so-manyth.
    attempt: usize,
    threads: usize,
    memory_bytes: usize,
    /// The greedy lanes' work for each hundred of the others'.
    greedy_share: u64,
    surveys: [Option<Rc<Survey<N>>>; 2],
}

impl<const N: usize> Schedule<N> {
    pub fn new(arena: &Arena<N>, thread: usize, threads: usize, memory_bytes: usize) -> Self {
        let share = match arena.puzzle.log_positions() {
            _ if thread > 0 => 0,
            ..36 => 200,
            36..52 => 50,
            _ => 15,
        };
        let greedy_share = share * threads.pow(2) as u64;
        Schedule { attempt: thread, threads, memory_bytes, greedy_share, surveys: [None, None] }
    }

    pub fn run(mut self, arena: &mut Arena<N>) -> End {
        for _ in 0..MAX_FILLS {
            match self.fill_memory(arena) {
                // The greedy lanes would only do the same again.
                Err(End::Full) => self.greedy_share = 0,
                Err(end) => return end,
            }
        }
        End::Full
    }

    fn fill_memory(&mut self, arena: &mut Arena<N>) -> Result<Infallible, End> {
        arena.restart()?;
        let mut greedy = [Greedy::new(arena, Push), Greedy::new(arena, Pull)];
        // An easy level is over before anything has been planned.
        let mut owed = self.greedy_share.min(100) * 5 * TURN / 100;
        let mut fess: Option<(Fess<N>, u64)> = None;
        loop {
            for lane in &mut greedy {
                take_turn(lane, arena, owed.min(TURN))?;
            }
            owed = owed.saturating_sub(2 * TURN);
            let used = arena.bytes()
                + greedy.iter().map(Lane::bytes).sum::<usize>()
                + self.surveys.iter().flatten().map(|survey| survey.bytes()).sum::<usize>()
                + fess.as_ref().map_or(0, |(lane, _)| lane.bytes());
            let spare = self.memory_bytes.checked_sub(used).ok_or(End::Full)?;
            if owed > 0 {
                continue;
            }
            let before = arena.budget.work();
            match &mut fess {
                None => fess = Some(self.next_attempt(arena, spare)?),
                Some((_, 0)) => fess = None,
                Some((lane, turns)) => {
                    take_turn(lane, arena, TURN)?;
                    *turns -= 1;
                }
            }
            owed = (arena.budget.work() - before) * self.greedy_share / 100;
        }
    }

    /// A new lane, and the turns that it may take.
    fn next_attempt<'a>(
        &mut self,
        arena: &mut Arena<'a, N>,
        spare: usize,
    ) -> Result<(Fess<'a, N>, u64), End> {
        let (style, work) = (style(self.attempt), allowance(self.attempt));
        self.attempt += self.threads;
        let survey = match &mut self.surveys[style.way as usize] {
            Some(survey) => survey,
            none => {
                let course = arena.puzzle.course(style.way);
                none.insert(Rc::new(Survey::new(course, &mut arena.mover, &mut arena.budget)?))
            }
        };
        Ok((Fess::new(arena, Rc::clone(survey), style, (work / 2, spare))?, work / TURN))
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
