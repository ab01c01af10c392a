//! The main loop of feature space search.
//!
//! A move's weight is the sum of the doubts along its line: none for an advised move, little for a
//! novel one, and otherwise more the lower it ranks among the moves of its box. Within a cell the
//! lightest move goes first. A position is filed under the best features seen on its line, so only
//! real progress opens a cell.

use std::rc::Rc;

use super::advisors::{ADVISORS, Scene};
use super::cells::{CellKey, Cells};

use super::features::{Candidate, Features, Gauge, Rank};
use super::guide::progress;
use super::hotspots::Hotspots;
use super::novelty::Novelty;
use super::style::Style;
use crate::deadlock::worth_moving;
use crate::engine::Bits;
use crate::search::{Arena, End, Lane, Move, NodeId, NodeSet};

/// The ordinary moves of a position that are queued at first. Keeping them all would soon fill
/// the memory, so the rest are generated again, in ever larger batches, if their turn comes.
const FIRST_BATCH: usize = 4;

/// What a novel move adds to the weight of its line, and the least that an ordinary one does.
const NOVEL_DOUBT: u16 = 1;
const ORDINARY_DOUBT: u16 = 2;

/// The moves that an advisor looks into before it gives up.
const ADVISOR_TRIES: usize = 5;

/// The moves that each sighting of a corral earns for searching it.
const CORRAL_EFFORT: u16 = 16;

/// The work before a lane first looks for deadlocks to learn.
const FIRST_STUDY: u64 = 1_000_000;

/// How many times as much work goes into searching as into learning.
const STUDY_PAUSE: u64 = 3;

/// The `bridges` feature of a root: the middle of its range.
const ROOT_BRIDGES: u16 = 512;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Untried {
    weight: u16,
    rank: Rank,
    parent: NodeId,
    task: Task,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Task {
    Make(Move),
    QueueMore(Visit),
}

/// What a lane knows of a node as it expands it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Visit {
    weight: u16,
    bridges: u16,
    /// The box that moved last. All its moves were also moves of the parent.
    last_moved: u16,
    batch: u8,
}

pub struct Fess<'a, const N: usize> {
    gauge: Gauge<'a, N>,
    cells: Cells<Untried>,
    expanded: NodeSet,
    novelty: Novelty<N>,
    candidates: Vec<Candidate>,
    best_cell: CellKey,
    /// The work at which the next position is studied for deadlocks.
    next_study: u64,
}

impl<'a, const N: usize> Fess<'a, N> {
    /// `planning` is the work and the memory that may go into a plan.
    pub fn new(
        arena: &mut Arena<'a, N>,
        hotspots: Rc<Hotspots<N>>,
        style: Style,
        planning: (u64, usize),
    ) -> Result<Self, End> {
        let gauge = Gauge::new(
            arena.puzzle.course(style.way),
            style,
            progress(arena, style, planning)?,
            hotspots,
        );
        let (mut cells, mut expanded) = (Cells::new(), NodeSet::default());
        for parent in arena.roots(style.way) {
            let visit = Visit { weight: 0, bridges: ROOT_BRIDGES, last_moved: u16::MAX, batch: 0 };
            let task = Task::QueueMore(visit);
            cells.push(CellKey::MAX, Untried { weight: 0, rank: Rank::default(), parent, task });
            expanded.insert(parent);
        }
        Ok(Fess {
            gauge,
            cells,
            expanded,
            novelty: Novelty::new(&arena.puzzle.grid, style.radius, &mut arena.budget)?,
            candidates: Vec::new(),
            best_cell: CellKey::MAX,
            next_study: arena.budget.work() + FIRST_STUDY,
        })
    }

    pub fn best_cell(&self) -> CellKey {
        self.best_cell
    }

    /// Queues a batch of a position's moves, and with the first batch the advised and novel ones.
    fn expand(
        &mut self,
        arena: &mut Arena<N>,
        (id, reach): (NodeId, Bits<N>),
        cell: CellKey,
        visit: Visit,
    ) -> Result<(), End> {
        let boxes = arena.tree[id].boxes;
        let now = self.list_moves(arena, (id, reach), visit)?;
        let cell = cell.min(Rank::new(now, &self.gauge.style).cell());
        self.best_cell = self.best_cell.min(cell);
        let so_far = if self.gauge.style.forgives {
            visit.weight - visit.weight.div_ceil(4)
        } else {
            visit.weight
        };
        let untried = |candidate: &Candidate, doubt: u16| Untried {
            weight: so_far.saturating_add(doubt),
            rank: candidate.rank,
            parent: id,
            task: Task::Make(candidate.step),
        };
        if visit.batch == 0 {
            let scene = Scene::new(self.gauge.course, boxes, reach, now);
            for advised in self.advice(arena, id, &scene)? {
                self.cells.push(cell, untried(&advised, 0));
            }
            for own in self.candidates.chunk_by(|a, b| a.step.from == b.step.from) {
                let others = boxes.without(usize::from(own[0].step.from));
                let mut departs = self.novelty.departs(cell, &others, own[0].step);
                for candidate in own {
                    if self.novelty.arrives(cell, &others, candidate.step)
                        | std::mem::take(&mut departs)
                    {
                        self.cells.push(cell, untried(candidate, NOVEL_DOUBT));
                    }
                }
            }
        }
        let bound =
            |batch: u8| (FIRST_BATCH * ((1 << (2 * batch)) - 1) / 3).min(self.candidates.len());
        let end = bound(visit.batch + 1);
        // Ranks can change between visits, so the last batch has every move, and none is missed.
        let first = if end == self.candidates.len() { 0 } else { bound(visit.batch) };
        let order = |candidate: &Candidate| (candidate.doubt, candidate.rank, candidate.step);
        if end < self.candidates.len() {
            let next = self.candidates.select_nth_unstable_by_key(end, order).1;
            let task = Task::QueueMore(Visit { batch: visit.batch + 1, ..visit });
            self.cells.push(cell, Untried { task, ..untried(next, next.doubt) });
        }
        self.candidates[..end].sort_unstable_by_key(order);
        for candidate in &self.candidates[first..end] {
            self.cells.push(cell, untried(candidate, candidate.doubt));
        }
        Ok(())
    }

    /// Lists a position's moves box by box, each box's best first, and gives its own features.
    fn list_moves(
        &mut self,
        arena: &mut Arena<N>,
        (id, reach): (NodeId, Bits<N>),
        visit: Visit,
    ) -> Result<Features, End> {
        let (course, node) = (self.gauge.course, arena.tree[id]);
        let (boxes, budget) = (node.boxes, &mut arena.budget);
        budget.spend_node(800 + 250 * N + 50 * course.target_count)?;
        let now = self.gauge.position((boxes, reach), visit.bridges, &mut arena.mover, budget)?;
        arena.mover.set_boxes(boxes.squares());
        self.candidates.clear();
        let worth = worth_moving(course, boxes, reach, course.targets - boxes);
        for from in worth.without(visit.last_moved.into()).squares() {
            let first = self.candidates.len();
            let landings = arena.mover.landings(course, from, &reach);
            self.gauge.moves(now, landings, budget, &mut self.candidates)?;
            let own = &mut self.candidates[first..];
            own.sort_unstable_by_key(|candidate| candidate.rank);
            for (place, candidate) in own.iter_mut().enumerate() {
                candidate.doubt = ORDINARY_DOUBT + (place + 1).ilog2() as u16;
            }
        }
        Ok(now)
    }

    /// Each advisor's best move that isn't known to lose.
    fn advice(
        &self,
        arena: &mut Arena<N>,
        id: NodeId,
        scene: &Scene<N>,
    ) -> Result<Vec<Candidate>, End> {
        let mut advice: Vec<Candidate> = Vec::new();
        let mut suited: Vec<&Candidate> = Vec::new();
        for advisor in ADVISORS {
            suited.clear();
            suited
                .extend(self.candidates.iter().filter(|candidate| scene.suits(advisor, candidate)));
            for _ in 0..ADVISOR_TRIES {
                let Some(best) = (0..suited.len()).min_by_key(|&index| suited[index].rank) else {
                    break;
                };
                let candidate = suited.swap_remove(best);
                if advice.iter().any(|advised| advised.step == candidate.step) {
                    break;
                }
                if scene.confirms(advisor, candidate)
                    && arena.enter(id, candidate.step, CORRAL_EFFORT)?.is_some()
                {
                    advice.push(*candidate);
                    break;
                }
            }
        }
        Ok(advice)
    }
}

impl<const N: usize> Lane<N> for Fess<'_, N> {
    fn advance(&mut self, arena: &mut Arena<N>) -> Result<(), End> {
        let (cell, Untried { weight, rank, parent, task }) =
            self.cells.pop().ok_or(End::Exhausted)?;
        arena.budget.spend(200)?;
        let began = arena.budget.work();
        if began >= self.next_study {
            arena.study(parent)?;
            self.next_study =
                arena.budget.work() + STUDY_PAUSE * (arena.budget.work() - began + 1000);
        }
        match task {
            Task::Make(step) => match arena.enter(parent, step, CORRAL_EFFORT)? {
                Some(entered) if self.expanded.insert(entered.0) => {
                    let visit =
                        Visit { weight, bridges: rank.bridges(), last_moved: step.to, batch: 0 };
                    self.expand(arena, entered, cell, visit)
                }
                _ => Ok(()),
            },
            Task::QueueMore(visit) => {
                self.expand(arena, (parent, arena.reach(parent)), cell, visit)
            }
        }
    }

    fn bytes(&self) -> usize {
        let candidates = self.candidates.capacity() * size_of::<Candidate>();
        self.cells.bytes()
            + self.gauge.progress.bytes()
            + self.expanded.bytes()
            + self.novelty.bytes()
            + candidates
    }
}
