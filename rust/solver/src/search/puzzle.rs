//! What every search of one position shares, and none changes.

use sokoban::{Level, Position};

use crate::budget::{Budget, Stopped};
use crate::engine::{Bits, Course, Frame, Grid, Square, Way};

pub struct Puzzle<const N: usize> {
    pub grid: Grid<N>,
    pub boxes: Bits<N>,
    pub worker: Square,
    courses: [Course<N>; 2],
}

impl<const N: usize> Puzzle<N> {
    pub fn new(
        level: &Level,
        from: &Position,
        frame: Frame,
        budget: &mut Budget,
    ) -> Result<Self, Stopped> {
        let grid = Grid::new(level, frame);
        let boxes = grid.set_of(from.boxes());
        let goals = grid.set_of(level.floor().filter(|&cell| level.is_goal(cell)));
        let courses = [
            Course::new(&grid, Way::Push, goals, budget)?,
            Course::new(&grid, Way::Pull, boxes, budget)?,
        ];
        Ok(Puzzle { grid, boxes, worker: frame.square(from.worker()), courses })
    }

    pub fn course(&self, way: Way) -> &Course<N> {
        &self.courses[way as usize]
    }

    /// The boxes and worker of each position from which a search sets out.
    pub fn roots(&self, way: Way) -> Vec<(Bits<N>, Square)> {
        let (grid, course) = (&self.grid, self.course(Way::Push));
        let goals = course.targets;
        if way == Way::Pull {
            let workers = grid.regions(grid.floor - goals).filter_map(|region| region.first());
            return workers.map(|worker| (goals, worker)).collect();
        }
        if self.boxes != goals {
            return vec![(self.boxes, self.worker)];
        }
        // A win needs a push, so a solved start is replaced by all that follow it.
        let moves = course.moves(goals, grid.reach(goals, self.worker));
        let pushed = |dir: usize| {
            moves[dir].squares().map(move |from| (goals.moved(from, grid.next(from, dir)), from))
        };
        (0..4).flat_map(pushed).collect()
    }

    /// The binary logarithm of the number of ways to put the boxes on live squares.
    pub fn log_positions(&self) -> u32 {
        let is_live =
            |&square: &Square| self.courses.iter().all(|course| course.live_sides[square] != 0);
        let live = self.grid.floor.squares().filter(is_live).count();
        let ratio = |placed: usize| {
            (live.saturating_sub(placed).max(1) as f64 / (placed + 1) as f64).log2()
        };
        (0..self.boxes.count()).map(ratio).sum::<f64>() as u32
    }

    pub fn bytes(&self) -> usize {
        self.courses.iter().map(Course::bytes).sum()
    }
}
