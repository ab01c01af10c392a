//! Where the lanes of one thread meet.
//!
//! A lane is one search, forwards or backwards. All lanes keep their positions in one tree and test
//! them for deadlocks once. The level is solved when a lane enters a position that was reached from
//! the other end.

use super::puzzle::Puzzle;
use super::tree::{NO_NODE, NodeId, Tree};
use crate::budget::{Budget, Stopped};
use crate::deadlock::{Corrals, Learner, frozen_fault, unmatched};
use crate::engine::{Bits, Mover, Square, Way};

/// Why the lanes of a thread come to an end.
#[derive(Clone, Copy, Debug)]
pub enum End {
    /// One macro move leads from a forward node to a backward one.
    Met {
        forward: NodeId,
        backward: NodeId,
    },
    /// A lane has tried every move that could matter.
    Exhausted,
    Full,
    Stopped,
}

impl From<Stopped> for End {
    fn from(_: Stopped) -> End {
        End::Stopped
    }
}

/// One of the searches that take turns.
pub trait Lane<const N: usize> {
    /// Tries one more move.
    fn advance(&mut self, arena: &mut Arena<N>) -> Result<(), End>;
    fn bytes(&self) -> usize;
}

/// A macro move, and a square on which it leaves the worker.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Move {
    pub from: u16,
    pub to: u16,
    pub worker: u16,
}

impl Move {
    pub fn new(from: Square, to: Square, worker: Square) -> Move {
        Move { from: from as u16, to: to as u16, worker: worker as u16 }
    }
}

pub struct Arena<'a, const N: usize> {
    pub puzzle: &'a Puzzle<N>,
    pub tree: Tree<N>,
    pub mover: Mover,
    pub budget: Budget<'a>,
    roots: [Vec<NodeId>; 2],
    corrals: [Corrals<N>; 2],
    learners: [Learner<'a, N>; 2],
}

impl<'a, const N: usize> Arena<'a, N> {
    pub fn new(puzzle: &'a Puzzle<N>, memory_bytes: usize, budget: Budget<'a>) -> Self {
        let corrals = [(); 2].map(|()| Corrals::new((memory_bytes / 12).min(6 << 20)));
        let learners = [Way::Push, Way::Pull]
            .map(|way| Learner::new(puzzle.course(way), (memory_bytes / 12).min(6 << 20)));
        let mover = Mover::new(&puzzle.grid);
        Arena {
            puzzle,
            tree: Tree::new(),
            mover,
            budget,
            roots: Default::default(),
            corrals,
            learners,
        }
    }

    /// Forgets every position but the two ends. What is known about deadlocks stays.
    pub fn restart(&mut self) -> Result<(), End> {
        self.tree = Tree::new();
        for way in [Way::Push, Way::Pull] {
            let course = self.puzzle.course(way);
            self.roots[way as usize].clear();
            for (boxes, worker) in self.puzzle.roots(way) {
                self.budget.spend(500 * N)?;
                let reach = course.grid.reach(boxes, worker);
                if unmatched(&course.attainable, boxes, course.targets).is_none()
                    && frozen_fault(course, boxes, reach).is_none()
                {
                    let id = self.tree.add(boxes, reach.first().unwrap_or(worker), NO_NODE, way);
                    self.roots[way as usize].push(id);
                }
            }
        }
        Ok(())
    }

    pub fn roots(&self, way: Way) -> Vec<NodeId> {
        self.roots[way as usize].clone()
    }

    pub fn reach(&self, id: NodeId) -> Bits<N> {
        self.puzzle.grid.reach(self.tree[id].boxes, usize::from(self.tree[id].worker))
    }

    /// Makes a move. Gives the node and where the worker can walk, unless the position is lost.
    /// `effort` is what the lane will spend on each corral.
    pub fn enter(
        &mut self,
        parent: NodeId,
        step: Move,
        effort: u16,
    ) -> Result<Option<(NodeId, Bits<N>)>, End> {
        self.budget.spend(60 + 15 * N)?;
        let (from, to) = (usize::from(step.from), usize::from(step.to));
        let (way, boxes) = (self.tree[parent].way, self.tree[parent].boxes.moved(from, to));
        let course = self.puzzle.course(way);
        let reach = course.grid.reach(boxes, usize::from(step.worker));
        let worker = reach.first().unwrap_or(0);
        let mut visits = 0;
        let is_known_lost =
            self.learners[way as usize].patterns.matches(&boxes, worker, &mut visits);
        self.budget.spend(15 * visits)?;
        if is_known_lost {
            return Ok(None);
        }
        if let Some(id) = self.tree.find(&boxes, worker) {
            return match (way, self.tree[id].way) {
                (Way::Push, Way::Pull) => Err(End::Met { forward: parent, backward: id }),
                (Way::Pull, Way::Push) => Err(End::Met { forward: id, backward: parent }),
                _ => Ok(Some((id, reach))),
            };
        }
        self.budget.spend(40 + 60 * N)?;
        let corrals = &mut self.corrals[way as usize];
        let is_lost = frozen_fault(course, boxes, reach).is_some()
            || (course.attainable[from] != course.attainable[to]
                && unmatched(&course.attainable, boxes, course.targets).is_some())
            || (effort > 0
                && corrals.fault(course, boxes, reach, effort, &mut self.budget)?.is_some());
        Ok((!is_lost).then(|| (self.tree.add(boxes, worker, parent, way), reach)))
    }

    /// Tries to learn from a position what makes it, and many like it, lost.
    pub fn study(&mut self, id: NodeId) -> Result<(), Stopped> {
        let position = (self.tree[id].boxes, self.reach(id));
        self.learners[self.tree[id].way as usize].study(position, &mut self.mover, &mut self.budget)
    }

    pub fn bytes(&self) -> usize {
        self.tree.bytes()
            + self.learners.iter().map(Learner::bytes).sum::<usize>()
            + self.corrals.iter().map(Corrals::bytes).sum::<usize>()
    }
}
