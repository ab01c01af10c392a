//! The choices that make one feature space search differ from another.

use crate::engine::{Bits, Square, Way};

/// How progress is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guide {
    /// Stages of a plan, strictly in turn.
    Plan(Sinks),
    /// Targets filled in any order that keeps a plan's routes open.
    Order(Sinks),
    /// Targets filled.
    Count,
}

/// The boxes that a plan leaves for last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sinks {
    /// Whichever it finds easiest.
    Any,
    /// The largest group between whose squares a box can go both ways.
    Basin,
    /// The half that start farthest from the targets.
    Far,
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub way: Way,
    pub guide: Guide,
    /// The steps of progress that one stranded box, or one more region, cancels.
    pub caution: u16,
    /// Whether ties go to boxes near the targets. Far ones keep the entrances free.
    pub gathers: bool,
    /// Whether the doubts on a line fade as it goes on, which makes the search go deeper.
    pub forgives: bool,
    /// Shuffles ties, unless it is 0.
    pub seed: usize,
}

impl Style {
    /// A fixed number below `limit` for each square.
    pub fn noise(&self, square: Square, limit: u16) -> u16 {
        let hash = Bits::<1>::EMPTY.digest(self.seed << 16 | square);
        if self.seed == 0 { 0 } else { hash as u16 % limit }
    }
}
