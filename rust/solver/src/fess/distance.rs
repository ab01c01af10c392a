//! Progress as the least total distance of the boxes from targets of their own.
//!
//! It suits levels whose targets are scattered, where the puzzle is which box goes where.

use super::progress::{Progress, Standing};
use crate::budget::{Budget, Stopped};
use crate::engine::{Assignment, Bits, Course, Square};

/// Totals beyond this are all alike. They mean that some box has no target.
const MAX_TOTAL: i64 = 8000;

pub struct Distance<'a, const N: usize> {
    course: &'a Course<N>,
    assignment: Assignment<N>,
    total: i64,
    without_lifted: i64,
}

impl<'a, const N: usize> Distance<'a, N> {
    pub fn new(course: &'a Course<N>) -> Self {
        Distance { course, assignment: Assignment::new(course), total: 0, without_lifted: 0 }
    }
}

fn standing(total: i64) -> Standing {
    Standing { to_do: total.clamp(0, MAX_TOTAL) as u16, stranded: 0 }
}

impl<const N: usize> Progress<N> for Distance<'_, N> {
    fn position(
        &mut self,
        boxes: Bits<N>,
        _: Square,
        budget: &mut Budget,
    ) -> Result<(Standing, Bits<N>), Stopped> {
        self.total = self.assignment.total(self.course, boxes, budget)?;
        Ok((standing(self.total), boxes & self.course.targets))
    }

    fn lift(&mut self, from: Square) {
        self.without_lifted = self.total - self.assignment.cost(self.course, from);
    }

    fn put(
        &mut self,
        to: Square,
        _: Square,
        budget: &mut Budget,
    ) -> Result<(Standing, bool), Stopped> {
        budget.spend(self.course.target_count)?;
        let total = self.without_lifted + self.assignment.cost(self.course, to);
        Ok((standing(total), self.course.targets.has(to)))
    }

    fn bytes(&self) -> usize {
        40 * self.course.target_count
    }
}
