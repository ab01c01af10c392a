//! The parts that only hard levels call on, each run alone against exhaustive search.

#[path = "../../tests/solver/oracle.rs"]
mod oracle;

use std::cell::Cell;
use std::rc::Rc;

use proptest::prelude::*;
use sokoban::{Level, Position};

use super::arena::{Arena, End, Lane};
use super::puzzle::Puzzle;
use crate::budget::Budget;
use crate::deadlock::Learner;
use crate::engine::{Frame, Mover, Way};
use crate::fess::{Fess, Hotspots, Style};
use oracle::{config, every_position, levels};

fn puzzle(level: &Level, from: &Position) -> Puzzle<2> {
    Puzzle::new(level, from, Frame::new(level), &mut Budget::unlimited()).unwrap()
}

fn run_alone(puzzle: &Puzzle<2>, style: Style) -> End {
    let mut arena = Arena::new(puzzle, 1 << 20, Budget::unlimited());
    arena.restart().unwrap();
    let hotspots = Hotspots::new(puzzle.course(style.way), &mut arena.mover, &mut arena.budget);
    let mut lane =
        Fess::new(&mut arena, Rc::new(hotspots.unwrap()), style, (100_000, 1 << 20)).unwrap();
    std::iter::repeat_with(|| lane.advance(&mut arena)).find_map(Result::err).unwrap()
}

#[test]
fn every_style_of_search_is_complete() {
    proptest!(config(200), |(level in levels())| {
        let positions = every_position(&level);
        let won = positions.iter().rfind(|(_, winnable)| *winnable);
        for (position, winnable) in positions.first().into_iter().chain(won) {
            let puzzle = puzzle(&level, position);
            for style in (0..20).map(Style::of_attempt) {
                let met = matches!(run_alone(&puzzle, style), End::Met { .. });
                prop_assert_eq!(met, *winnable, "{:?} in\n{}", style, level.board_at(position));
            }
        }
    });
}

#[test]
fn no_learned_pattern_rejects_a_position_that_can_be_won() {
    let rejected = Cell::new(0);
    proptest!(config(200), |(level in levels())| {
        let (puzzle, positions) = (puzzle(&level, &level.start()), every_position(&level));
        let grid = &puzzle.grid;
        let parts = |position: &Position| (grid.set_of(position.boxes()), grid.frame.square(position.worker()));
        let (mut learner, mut mover) = (Learner::new(puzzle.course(Way::Push), 1 << 20), Mover::new(grid));
        for (boxes, worker) in positions.iter().take(2000).map(|(position, _)| parts(position)) {
            learner.study((boxes, grid.reach(boxes, worker)), &mut mover, &mut Budget::unlimited()).unwrap();
        }
        for (position, winnable) in &positions {
            let (boxes, worker) = parts(position);
            let is_rejected = learner.patterns.matches(&boxes, worker, &mut 0);
            prop_assert!(!(is_rejected && *winnable), "in\n{}", level.board_at(position));
            rejected.set(rejected.get() + usize::from(is_rejected));
        }
    });
    assert!(rejected.get() > 0, "nothing was learned");
}
