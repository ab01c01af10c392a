//! Where the worker and the boxes stand, and the one rule that moves them.

use crate::{Cell, Dir, Level, Step};

/// The moving parts of a level. Decorative boxes are no part of it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    worker: Cell,
    boxes: Vec<bool>,
    on_goals: usize,
}

impl Position {
    pub fn new(level: &Level, worker: Cell, boxes: impl IntoIterator<Item = Cell>) -> Position {
        let mut position =
            Position { worker, boxes: vec![false; level.size().area()], on_goals: 0 };
        for cell in boxes {
            position.boxes[cell] = true;
            position.on_goals += usize::from(level.is_goal(cell));
        }
        position
    }

    pub fn worker(&self) -> Cell {
        self.worker
    }

    pub fn has_box(&self, cell: Cell) -> bool {
        self.boxes[cell]
    }

    pub fn boxes(&self) -> impl Iterator<Item = Cell> + '_ {
        (0..self.boxes.len()).filter(|&cell| self.boxes[cell])
    }

    pub fn boxes_on_goals(&self) -> usize {
        self.on_goals
    }

    /// Whether every box is on a goal. A win also needs at least one push.
    pub fn is_solved(&self, level: &Level) -> bool {
        self.on_goals == level.box_count()
    }

    /// The step that a move would be, or `None` if it is blocked.
    pub fn peek(&self, level: &Level, dir: Dir) -> Option<Step> {
        let ahead = level.next(self.worker, dir)?;
        let push = self.boxes[ahead];
        if push && self.boxes[level.next(ahead, dir)?] {
            return None;
        }
        Some(Step { dir, push })
    }

    /// Makes a move, unless it is blocked.
    pub fn step(&mut self, level: &Level, dir: Dir) -> Option<Step> {
        let step = self.peek(level, dir)?;
        self.worker = level.next(self.worker, dir)?;
        if step.push {
            self.move_box(level, self.worker, level.next(self.worker, dir)?);
        }
        Some(step)
    }

    /// Takes back the step that led here.
    pub fn take_back(&mut self, level: &Level, step: Step) {
        if let Some(pushed) = level.next(self.worker, step.dir).filter(|_| step.push) {
            self.move_box(level, pushed, self.worker);
        }
        self.worker = level.next(self.worker, step.dir.opposite()).unwrap_or(self.worker);
    }

    fn move_box(&mut self, level: &Level, from: Cell, to: Cell) {
        self.boxes.swap(from, to);
        self.on_goals += usize::from(level.is_goal(to));
        self.on_goals -= usize::from(level.is_goal(from));
    }
}
