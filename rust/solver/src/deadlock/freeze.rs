//! Boxes that can never move again.
//!
//! Take away every box that the worker can move, let him walk on, and repeat. What is left could
//! not move even with the rest gone. It must stand on targets, and from then on it is a wall.

use crate::engine::{Bits, Course, Way};

/// The boxes that can never move, and where the worker could walk if they were the only ones.
pub fn frozen<const N: usize>(
    course: &Course<N>,
    mut boxes: Bits<N>,
    mut reach: Bits<N>,
) -> (Bits<N>, Bits<N>) {
    let grid = &course.grid;
    loop {
        let movable = course.any_movable(boxes, reach);
        if movable.is_empty() {
            return (boxes, reach);
        }
        boxes -= movable;
        if boxes.is_empty() {
            return (boxes, grid.floor);
        }
        reach = grid.flood(reach | movable, grid.floor - boxes);
    }
}

/// The frozen boxes, if one is off target, or if they keep other boxes and targets apart.
pub fn frozen_fault<const N: usize>(
    course: &Course<N>,
    boxes: Bits<N>,
    reach: Bits<N>,
) -> Option<Bits<N>> {
    let (walls, open) = frozen(course, boxes, reach);
    if walls.is_empty() {
        return None;
    }
    let (boxes, targets) = (boxes - walls, course.targets - walls);
    let is_lost = !walls.is_within(&course.targets)
        || !spreads_over(course, course.way, boxes, targets, open)
        || !spreads_over(course, course.way.opposite(), targets, boxes, open);
    is_lost.then_some(walls)
}

/// Whether each of `wanted` can be reached by a box from one of `squares`, if the worker can
/// be anywhere in `open`.
fn spreads_over<const N: usize>(
    course: &Course<N>,
    way: Way,
    mut squares: Bits<N>,
    wanted: Bits<N>,
    open: Bits<N>,
) -> bool {
    let grid = &course.grid;
    let entries = |dir: usize| match way {
        Way::Push => open & grid.shift(grid.shift(open, dir), dir),
        Way::Pull => open & grid.shift(open, dir ^ 2),
    };
    let entries = [entries(0), entries(1), entries(2), entries(3)];
    while !wanted.is_within(&squares) {
        let before = squares;
        for (dir, &entries) in entries.iter().enumerate() {
            squares |= grid.shift(squares, dir) & entries;
        }
        if squares == before {
            return false;
        }
    }
    true
}
