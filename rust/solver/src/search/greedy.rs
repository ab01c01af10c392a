//! A lane that makes single pushes or pulls, from the position whose boxes are nearest their
//! targets. Its nodes are cheap, so a pair of them from both ends suits small, dense levels.

use std::collections::{BTreeMap, VecDeque};

use super::arena::{Arena, End, Lane, Move};
use super::tree::{NodeId, NodeSet};
use crate::deadlock::worth_moving;
use crate::engine::{Assignment, Bits, Way};

/// A move that has not been made yet.
#[derive(Clone, Copy)]
struct Untried {
    parent: NodeId,
    from: u16,
    dir: u8,
}

pub struct Greedy<const N: usize> {
    expanded: NodeSet,
    way: Way,
    roots: Vec<NodeId>,
    assignment: Assignment<N>,
    /// Moves by the total distance that they are expected to leave, oldest first.
    queue: BTreeMap<i64, VecDeque<Untried>>,
    capacity: usize,
}

impl<const N: usize> Greedy<N> {
    pub fn new(arena: &Arena<N>, way: Way) -> Self {
        let assignment = Assignment::new(arena.puzzle.course(way));
        Greedy {
            expanded: NodeSet::default(),
            way,
            roots: arena.roots(way),
            assignment,
            queue: BTreeMap::new(),
            capacity: 0,
        }
    }

    fn expand(&mut self, arena: &mut Arena<N>, id: NodeId, reach: Bits<N>) -> Result<(), End> {
        if !self.expanded.insert(id) {
            return Ok(());
        }
        let (course, boxes) = (arena.puzzle.course(self.way), arena.tree[id].boxes);
        arena.budget.spend_node(60 + 40 * N)?;
        let total = self.assignment.total(course, boxes, &mut arena.budget)?;
        let moves = course.moves(boxes, reach);
        for from in worth_moving(course, boxes, reach, course.targets - boxes).squares() {
            arena.budget.spend(40 + 3 * course.target_count)?;
            let others = total - self.assignment.cost(course, from);
            for dir in (0..4).filter(|&dir| moves[dir].has(from)) {
                let estimate = others + self.assignment.cost(course, course.grid.next(from, dir));
                let bucket = self.queue.entry(estimate).or_default();
                self.capacity -= bucket.capacity();
                bucket.push_back(Untried { parent: id, from: from as u16, dir: dir as u8 });
                self.capacity += bucket.capacity();
            }
        }
        Ok(())
    }

    fn pop(&mut self) -> Option<Untried> {
        let mut bucket = self.queue.first_entry()?;
        let untried = bucket.get_mut().pop_front();
        if bucket.get().is_empty() {
            self.capacity -= bucket.remove().capacity();
        }
        untried
    }
}

impl<const N: usize> Lane<N> for Greedy<N> {
    fn advance(&mut self, arena: &mut Arena<N>) -> Result<(), End> {
        if let Some(root) = self.roots.pop() {
            return self.expand(arena, root, arena.reach(root));
        }
        let Untried { parent, from, dir } = self.pop().ok_or(End::Exhausted)?;
        let from = usize::from(from);
        let (to, worker) = arena.puzzle.course(self.way).step(from, usize::from(dir));
        match arena.enter(parent, Move::new(from, to, worker), 1)? {
            Some((id, reach)) => self.expand(arena, id, reach),
            None => Ok(()),
        }
    }

    fn bytes(&self) -> usize {
        self.capacity * size_of::<Untried>() + 64 * self.queue.len() + self.expanded.bytes()
    }
}
