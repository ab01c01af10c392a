//! Boxes that stand in the way of others.
//!
//! A box is a hotspot if, were it a wall, some other box could no longer get to a target that it
//! otherwise could. A few targets, spread evenly, stand for them all.

use crate::budget::{Budget, Stopped};
use crate::engine::{Bits, Course, Mover, Square};

const SAMPLED_TARGETS: usize = 6;

/// The table costs the square of the floor's size, so larger levels go without.
const MAX_FLOOR: usize = 500;

pub struct Hotspots<const N: usize> {
    /// For each square, the squares that a box on it cuts off.
    cut_off: Vec<Bits<N>>,
}

impl<const N: usize> Hotspots<N> {
    pub fn new(
        course: &Course<N>,
        mover: &mut Mover,
        budget: &mut Budget,
    ) -> Result<Self, Stopped> {
        let floor = course.grid.floor;
        if floor.count() > MAX_FLOOR {
            return Ok(Hotspots { cut_off: Vec::new() });
        }
        let mut cut_off = vec![Bits::EMPTY; course.grid.frame.squares];
        let spacing = course.target_count.div_ceil(SAMPLED_TARGETS);
        for target in course.targets.squares().step_by(spacing) {
            let mut sources = |boxes| mover.sources(course.way, boxes, target, 0b1111, budget);
            let unhindered = sources(Bits::EMPTY)?;
            let is_live = |&square: &Square| course.live_sides[square] != 0;
            for blocker in floor.without(target).squares().filter(is_live) {
                cut_off[blocker] |= unhindered.without(blocker) - sources(Bits::single(blocker))?;
            }
        }
        Ok(Hotspots { cut_off })
    }

    /// Whether a box on a square cuts off any of `boxes`.
    #[inline]
    pub fn blocks(&self, square: Square, boxes: &Bits<N>) -> bool {
        self.cut_off.get(square).is_some_and(|cut_off| cut_off.meets(boxes))
    }

    /// How many of these boxes are hotspots, and the squares on which one more box would make a
    /// hotspot of another.
    pub fn among(&self, boxes: &Bits<N>) -> (u16, Bits<N>) {
        let (mut count, mut shadow) = (0, Bits::EMPTY);
        for cut_off in boxes.squares().filter_map(|square| self.cut_off.get(square)) {
            if cut_off.meets(boxes) {
                count += 1;
            } else {
                shadow |= *cut_off;
            }
        }
        (count, shadow)
    }

    pub fn bytes(&self) -> usize {
        self.cut_off.len() * size_of::<Bits<N>>()
    }
}
