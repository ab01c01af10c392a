//! Sets up the measure of progress that a style asks for, planning first if it needs a plan.

use super::distance::Distance;
use super::order::Order;
use super::outline::without_parking;
use super::plan::Plan;
use super::planner::Planner;
use super::progress::Progress;
use super::style::{Guide, Style};
use crate::budget::Stopped;
use crate::search::Arena;

/// `planning` is the work and the memory that may go into a plan.
pub fn progress<'a, const N: usize>(
    arena: &mut Arena<'a, N>,
    style: Style,
    planning: (u64, usize),
) -> Result<Box<dyn Progress<N> + 'a>, Stopped> {
    let [course, back] = [style.way, style.way.opposite()].map(|way| arena.puzzle.course(way));
    let sinks = match style.guide {
        Guide::Plan(sinks) | Guide::Sequence(sinks) | Guide::Order(sinks) => sinks,
        Guide::Count => return Ok(Box::new(Order::free(course))),
        Guide::Distance => return Ok(Box::new(Distance::new(course))),
    };
    let ends = arena.roots(back.way);
    let workers: Vec<_> = ends.iter().map(|&end| usize::from(arena.tree[end].worker)).collect();
    let (mover, budget) = (&mut arena.mover, &mut arena.budget);
    let planner = Planner::new(course, back, sinks, style);
    let mut outline = planner.outline(&workers, planning, mover, budget)?;
    outline.tidy(mover, budget)?;
    let mut stages = outline.stages(budget)?;
    if style.guide != Guide::Plan(sinks) {
        stages = without_parking(&course.grid, &stages);
    }
    Ok(if style.guide == Guide::Order(sinks) {
        Box::new(Order::new(course, back.targets, &stages, mover, budget)?)
    } else {
        Box::new(Plan::new(course, stages, style.guide == Guide::Plan(sinks), mover, budget)?)
    })
}
