//! Advisors each pick out one move that serves a purpose of their own.
//!
//! Advised moves are tried before all others. Nothing is pruned, so bad advice costs only time.

use super::features::{Candidate, Features};
use crate::engine::{Bits, Course};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advisor {
    /// Does the next stage of the plan.
    Packer,
    /// Joins regions of floor.
    Joiner,
    /// Reopens a way round a wall.
    Unblocker,
    /// Clears a hotspot.
    Cooler,
    /// Saves a box that the plan would shut in.
    Rescuer,
    /// Gets the worker into a corral, where he can move some other box.
    Explorer,
}

pub const ADVISORS: [Advisor; 6] = [
    Advisor::Packer,
    Advisor::Joiner,
    Advisor::Unblocker,
    Advisor::Cooler,
    Advisor::Rescuer,
    Advisor::Explorer,
];

/// The position that advice is given on.
pub struct Scene<'a, const N: usize> {
    course: &'a Course<N>,
    boxes: Bits<N>,
    now: Features,
    closed: Bits<N>,
    fence: Bits<N>,
}

impl<'a, const N: usize> Scene<'a, N> {
    pub fn new(course: &'a Course<N>, boxes: Bits<N>, reach: Bits<N>, now: Features) -> Self {
        let grid = &course.grid;
        let closed = grid.floor - boxes - reach;
        Scene { course, boxes, now, closed, fence: grid.beside(closed) & boxes }
    }

    /// Whether a move looks as if it serves an advisor's purpose.
    #[inline]
    pub fn suits(&self, advisor: Advisor, candidate: &Candidate) -> bool {
        let (now, then) = (self.now, candidate.features);
        let is_tidy = then.regions <= now.regions;
        then.to_do <= now.to_do
            && match advisor {
                Advisor::Packer => then.to_do < now.to_do,
                Advisor::Joiner => then.regions < now.regions,
                Advisor::Unblocker => then.bridges < now.bridges && is_tidy,
                Advisor::Cooler => then.hotspots < now.hotspots && is_tidy,
                Advisor::Rescuer => then.stranded < now.stranded,
                Advisor::Explorer => {
                    then.regions >= now.regions && self.fence.has(usize::from(candidate.step.from))
                }
            }
    }

    /// The costlier half of [`Scene::suits`].
    pub fn confirms(&self, advisor: Advisor, candidate: &Candidate) -> bool {
        if advisor != Advisor::Explorer {
            return true;
        }
        let (course, to) = (self.course, usize::from(candidate.step.to));
        let boxes = self.boxes.moved(usize::from(candidate.step.from), to);
        let reach = course.grid.reach(boxes, usize::from(candidate.step.worker));
        !course.any_movable(boxes, reach & self.closed).without(to).is_empty()
    }
}
