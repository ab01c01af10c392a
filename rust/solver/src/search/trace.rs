//! Turns a line of positions, each one macro move from the last, into single pushes.

use super::arena::Arena;
use super::tree::{Node, NodeId};
use crate::budget::Stopped;
use crate::engine::{Bits, Square, Way};
use crate::walk::Push;

/// The pushes of the line through a meeting.
pub fn pushes<const N: usize>(
    arena: &mut Arena<N>,
    forward: NodeId,
    backward: NodeId,
) -> Result<Vec<Push>, Stopped> {
    let position = |node: &Node<N>| (node.boxes, usize::from(node.worker));
    let mut line: Vec<(Bits<N>, Square)> = arena.tree.lineage(forward).map(position).collect();
    let (grid, course) = (&arena.puzzle.grid, arena.puzzle.course(Way::Push));
    if arena.puzzle.boxes == course.targets {
        line.push((arena.puzzle.boxes, arena.puzzle.worker));
    }
    line.reverse();
    line.extend(arena.tree.lineage(backward).map(position));

    let mut pushes = Vec::new();
    for pair in line.windows(2) {
        let [(boxes, reach), (after, region)] =
            [pair[0], pair[1]].map(|(boxes, worker)| (boxes, grid.reach(boxes, worker)));
        arena.mover.set_boxes(boxes.squares());
        // A box may have come back to its square, and left the worker on another side.
        let moved = if boxes == after { course.any_movable(boxes, reach) } else { boxes - after };
        for from in moved.squares() {
            let to = (after - boxes).first().unwrap_or(from);
            let landings = arena.mover.landings(course, from, &reach);
            arena.budget.spend(200 * N + 20 * landings.len())?;
            let arrival = landings
                .iter()
                .position(|landing| landing.square() == to && region.has(landing.worker(grid)));
            let Some(mut index) = arrival else { continue };
            let first = pushes.len();
            while index > 0 {
                let previous = usize::from(landings[index].previous);
                let cell = |index: usize| grid.frame.cell(landings[index].square());
                pushes.push((cell(previous), cell(index)));
                index = previous;
            }
            pushes[first..].reverse();
            break;
        }
    }
    Ok(pushes)
}
