//! Macro moves: every square to which one box can be taken while the others stand still.
//!
//! No flood fill is needed to see whether the worker can get round the box. Walls and boxes that
//! touch, even at a corner, form an island. A box cuts the floor in two exactly when it touches
//! the same island on two separate sides, so eight neighbours tell which sides stay joined and
//! how many regions the floor falls into.

use super::ring::ARCS;
use super::{Bits, Course, Grid, Square, Way};
use crate::budget::{Budget, Stopped};

/// One place that a box can be taken to.
#[derive(Clone, Copy, Debug, Default)]
pub struct Landing {
    pub to: u16,
    /// The landing that this one is a single push or pull from.
    pub previous: u16,
    /// The fewest pushes or pulls that get here.
    pub distance: u16,
    /// The sides of the box that the worker can then walk to.
    pub sides: u8,
    /// The regions of floor that the box adds by standing here.
    pub cuts: i8,
    /// The ways round a wall that it closes by standing here.
    pub bridges: i8,
}

impl Landing {
    pub fn square(self) -> Square {
        usize::from(self.to)
    }

    /// A square on which the worker may be afterwards.
    pub fn worker<const N: usize>(self, grid: &Grid<N>) -> Square {
        grid.next(self.square(), self.sides.trailing_zeros() as usize % 4)
    }
}

/// A square, or one of the margin round the grid.
#[derive(Clone, Copy, Default)]
struct Spot {
    /// 0 for open floor. Otherwise the spot that stands for this box or stretch of wall.
    owner: u16,
    /// For an owner, the next owner towards the one that stands for its island.
    island: u16,
    ring: u8,
    /// The sides on which the worker has been seen with the moving box here.
    seen: u8,
    is_wall: bool,
}

#[derive(Clone)]
pub struct Mover {
    spots: Vec<Spot>,
    margin: usize,
    /// The steps to the eight neighbours, clockwise from the left one.
    around: [usize; 8],
    boxes: Vec<usize>,
    walls: Vec<usize>,
    /// Whether the islands are those of all the boxes, and not of all but one.
    islands_are_whole: bool,
    landings: Vec<Landing>,
}

impl Mover {
    pub fn new<const N: usize>(grid: &Grid<N>) -> Mover {
        let (stride, margin) = (grid.frame.stride as isize, grid.frame.stride + 2);
        let around = [-1, -stride - 1, -stride, 1 - stride, 1, stride + 1, stride, stride - 1];
        let mut spots = vec![Spot::default(); grid.frame.squares + 2 * margin];
        for (index, spot) in spots.iter_mut().enumerate() {
            spot.is_wall = !grid.floor.has(index.wrapping_sub(margin));
        }
        let (boxes, walls, landings) = Default::default();
        let around = around.map(isize::cast_unsigned);
        let mut mover =
            Mover { spots, margin, around, boxes, walls, islands_are_whole: false, landings };
        mover.join_walls();
        mover
    }

    /// Gives each connected stretch of wall one owner, and each floor square its ring.
    fn join_walls(&mut self) {
        for first in 1..self.spots.len() {
            if !self.spots[first].is_wall || self.spots[first].owner != 0 {
                continue;
            }
            self.walls.push(first);
            self.spots[first].owner = first as u16;
            let mut pending = vec![first];
            while let Some(wall) = pending.pop() {
                for (place, step) in self.around.into_iter().enumerate() {
                    let Some(spot) = self.spots.get_mut(wall.wrapping_add(step)) else { continue };
                    spot.ring |= 1 << (place ^ 4);
                    if spot.is_wall && spot.owner == 0 {
                        spot.owner = first as u16;
                        pending.push(wall.wrapping_add(step));
                    }
                }
            }
        }
    }

    /// Puts the boxes of a position on the board, in place of the last.
    pub fn set_boxes(&mut self, boxes: impl Iterator<Item = Square>) {
        while let Some(spot) = self.boxes.pop() {
            self.toggle(spot);
        }
        for square in boxes {
            self.boxes.push(square + self.margin);
            self.toggle(square + self.margin);
        }
        self.islands_are_whole = false;
    }

    pub fn remove_box(&mut self, square: Square) {
        let spot = square + self.margin;
        self.boxes.retain(|&other| other != spot);
        self.islands_are_whole &= ARCS[usize::from(self.spots[spot].ring)].count < 2;
        self.toggle(spot);
    }

    fn toggle(&mut self, spot: usize) {
        self.spots[spot].owner ^= spot as u16;
        for (place, step) in self.around.into_iter().enumerate() {
            self.spots[spot.wrapping_add(step)].ring ^= 1 << (place ^ 4);
        }
    }

    /// Joins the boxes now on the board, and the walls, into islands. A wall stands for any
    /// island that has one.
    fn join_islands(&mut self) {
        let spots = &mut self.spots[..];
        let root = |spots: &[Spot], mut owner: usize| {
            while usize::from(spots[owner].island) != owner {
                owner = usize::from(spots[owner].island);
            }
            owner
        };
        for &owner in self.walls.iter().chain(&self.boxes) {
            spots[owner].island = owner as u16;
        }
        for &spot in &self.boxes {
            let mut ring = if spots[spot].owner == 0 { 0 } else { spots[spot].ring };
            let mut ours = root(spots, spot);
            while ring != 0 {
                let neighbour = spot.wrapping_add(self.around[ring.trailing_zeros() as usize % 8]);
                ring &= ring - 1;
                let theirs = root(spots, usize::from(spots[neighbour].owner));
                let lost = if spots[ours].is_wall { theirs } else { ours };
                ours = ours + theirs - lost;
                spots[lost].island = ours as u16;
            }
        }
        for &owner in self.walls.iter().chain(&self.boxes) {
            spots[owner].island = root(spots, owner) as u16;
        }
    }

    /// What a box on a spot does to the floor, with the worker on some of its sides.
    #[inline]
    fn land(&self, spot: usize, sides: u8) -> Landing {
        let arcs = &ARCS[usize::from(self.spots[spot].ring)];
        let to = (spot - self.margin) as u16;
        let mut landing = Landing { to, sides: arcs.sides, ..Landing::default() };
        let count = usize::from(arcs.count);
        if count < 2 {
            return landing;
        }
        let mut islands = [0; 4];
        let mut walls = 0;
        for arc in 0..count {
            let neighbour = spot.wrapping_add(self.around[usize::from(arcs.blocked[arc]) % 8]);
            let island = self.spots[usize::from(self.spots[neighbour].owner)].island;
            islands[arc] = island;
            if let Some(earlier) = (0..arc).rfind(|&earlier| islands[earlier] == island) {
                let between = arcs.open[earlier..arc].iter().fold(0, |all, open| all | open);
                landing.cuts += 1;
                landing.sides &= if between & sides == 0 { !between } else { between };
            } else {
                walls += i8::from(self.spots[usize::from(island)].is_wall);
            }
        }
        landing.bridges = (walls - 1).max(0);
        landing.sides |= sides & arcs.sides;
        landing
    }

    /// Everywhere that the box on `from` can go, nearest first, starting with where it is. The
    /// worker starts on any of `sides`. If no box is on `from`, one is imagined.
    pub fn explore(&mut self, way: Way, from: Square, sides: u8) -> &[Landing] {
        self.explore_within(way, from, sides, &[], &[])
    }

    /// `allowed` has, for each square, the sides on which the worker may be left when the box
    /// arrives there, and `wanted` those that end the search. Either may be empty.
    fn explore_within(
        &mut self,
        way: Way,
        from: Square,
        sides: u8,
        allowed: &[u8],
        wanted: &[u8],
    ) -> &[Landing] {
        let origin = from + self.margin;
        let is_real = self.spots[origin].owner != 0;
        let holds_island_together = is_real && ARCS[usize::from(self.spots[origin].ring)].count > 1;
        if !holds_island_together && !self.islands_are_whole {
            self.join_islands();
            self.islands_are_whole = true;
        }
        if is_real {
            self.toggle(origin);
        }
        if holds_island_together {
            self.join_islands();
            self.islands_are_whole = false;
        }
        self.landings.clear();
        let first = self.land(origin, sides);
        self.spots[origin].seen = first.sides;
        self.landings.push(first);
        self.spread(way, allowed, wanted);
        for landing in &self.landings {
            self.spots[landing.square() + self.margin].seen = 0;
        }
        if is_real {
            self.toggle(origin);
        }
        &self.landings
    }

    fn spread(&mut self, way: Way, allowed: &[u8], wanted: &[u8]) {
        let mut index = 0;
        while let Some(&Landing { to, mut sides, distance, .. }) = self.landings.get(index) {
            while sides != 0 {
                let side = sides.trailing_zeros() as usize % 4;
                sides &= sides - 1;
                let step = self.around[2 * way.side(side)];
                let spot = (usize::from(to) + self.margin).wrapping_add(step);
                let Spot { owner, seen, ring, .. } = self.spots[spot];
                if owner != 0
                    || (seen | allowed.get(spot - self.margin).map_or(0, |sides| !sides)) >> side
                        & 1
                        != 0
                    || ring >> (2 * side) & 1 != 0
                {
                    continue;
                }
                let landing = self.land(spot, 1 << side);
                self.spots[spot].seen |= landing.sides;
                let (previous, distance) = (index as u16, distance + 1);
                self.landings.push(Landing { previous, distance, ..landing });
                if wanted.get(landing.square()).is_some_and(|sides| sides & landing.sides != 0) {
                    return;
                }
            }
            index += 1;
        }
    }

    /// The squares from which a box can be brought to `to`, past `boxes`, by a worker who ends on
    /// one of its `sides`.
    pub fn sources<const N: usize>(
        &mut self,
        way: Way,
        boxes: Bits<N>,
        to: Square,
        sides: u8,
        budget: &mut Budget,
    ) -> Result<Bits<N>, Stopped> {
        self.set_boxes(boxes.without(to).squares());
        let work = 100 + 40 * self.boxes.len() + 4 * self.walls.len();
        let landings = self.explore(way.opposite(), to, sides);
        budget.spend(work + 15 * landings.len())?;
        Ok(landings.iter().map(|landing| landing.square()).collect())
    }

    /// As [`Mover::explore`], for a worker who can walk in `reach`.
    pub fn landings<const N: usize>(
        &mut self,
        course: &Course<N>,
        from: Square,
        reach: &Bits<N>,
    ) -> &[Landing] {
        self.landings_until(course, from, reach, &[])
    }

    /// As [`Mover::landings`], ending with the first that has one of its square's `wanted` sides.
    pub fn landings_until<const N: usize>(
        &mut self,
        course: &Course<N>,
        from: Square,
        reach: &Bits<N>,
        wanted: &[u8],
    ) -> &[Landing] {
        let sides = course.grid.sides(from, reach);
        self.explore_within(course.way, from, sides, &course.live_sides, wanted)
    }
}
