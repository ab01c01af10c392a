//! The cheapest way to give each box a target of its own, by the Hungarian method.
//!
//! It keeps its pairs and prices from one position to the next, and repairs only those of the
//! boxes that have moved.

use super::{Bits, Course, Square};
use crate::budget::{Budget, Stopped};

const NOBODY: usize = usize::MAX;

pub struct Assignment<const N: usize> {
    boxes: Bits<N>,
    /// For each target, the square of its box.
    holders: Vec<Square>,
    prices: Vec<i64>,
    /// Scratch space of the shortest-path search: each target's cost, and the one before it.
    costs: Vec<i64>,
    before: Vec<usize>,
    order: Vec<usize>,
}

impl<const N: usize> Assignment<N> {
    pub fn new(course: &Course<N>) -> Self {
        let count = course.target_count;
        Assignment {
            boxes: Bits::EMPTY,
            holders: vec![NOBODY; count],
            prices: vec![0; count],
            costs: vec![0; count],
            before: vec![0; count],
            order: (0..count).collect(),
        }
    }

    /// The least total distance for these boxes, which are as many as the targets.
    pub fn total(
        &mut self,
        course: &Course<N>,
        boxes: Bits<N>,
        budget: &mut Budget,
    ) -> Result<i64, Stopped> {
        for holder in &mut self.holders {
            if !boxes.has(*holder) {
                *holder = NOBODY;
            }
        }
        for square in (boxes - self.boxes).squares() {
            let rounds = self.add(course, square);
            budget.spend(20 + 2 * rounds * self.holders.len())?;
        }
        self.boxes = boxes;
        let pairs = self.holders.iter().enumerate();
        Ok(pairs.map(|(target, &holder)| i64::from(course.distances(holder)[target])).sum())
    }

    /// What a box on a square costs at the present prices. The difference between two squares is
    /// a lower bound on how much moving a box between them changes the total.
    #[inline]
    pub fn cost(&self, course: &Course<N>, square: Square) -> i64 {
        let offers = course.distances(square).iter().zip(&self.prices);
        offers.map(|(&distance, price)| i64::from(distance) + price).min().unwrap_or(0)
    }

    /// Finds one more box a target, along the cheapest chain of exchanges. Returns its length.
    fn add(&mut self, course: &Course<N>, square: Square) -> usize {
        let Assignment { holders, prices, costs, before, order, .. } = self;
        costs.fill(i64::MAX);
        let (mut asking, mut through, mut base, mut settled) = (square, NOBODY, 0, 0);
        loop {
            let distances = course.distances(asking);
            let (mut best, mut least) = (settled, i64::MAX);
            for (place, &target) in order.iter().enumerate().skip(settled) {
                let cost = base + i64::from(distances[target]) + prices[target];
                if cost < costs[target] {
                    (costs[target], before[target]) = (cost, through);
                }
                let rank = 2 * costs[target] + i64::from(holders[target] != NOBODY);
                if rank < least {
                    (best, least) = (place, rank);
                }
            }
            order.swap(settled, best);
            through = order[settled];
            settled += 1;
            asking = holders[through];
            if asking == NOBODY {
                break;
            }
            base = costs[through] - i64::from(course.distances(asking)[through]) - prices[through];
        }
        for &target in &order[..settled] {
            prices[target] += costs[through] - costs[target];
        }
        while before[through] != NOBODY {
            holders[through] = holders[before[through]];
            through = before[through];
        }
        holders[through] = square;
        settled
    }
}
