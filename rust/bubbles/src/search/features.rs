//! What the network is told about a SameGame position.
//!
//! The most numerous colour is *saved* for one great burst, and the *others* must be cleared from
//! around it. The *second* most numerous may make a large group too. Most features count the
//! bubbles that stand in some pattern.

#![expect(clippy::inline_always, reason = "each step must take on its caller's CPU features")]

use super::lanes::{Lanes, around, flood, lowest};
use super::packed::PLANES;

const TOTALS: usize = 15;
const PATTERNS: usize = 41;
pub const FEATURES: usize = TOTALS + PATTERNS;

/// The first is always 1.
pub type Features = [f32; FEATURES];

/// The saved colour's largest group is slow to find, and means little among more others than this.
const FEW_OTHERS: i32 = 80;

/// The features of a position, or nothing if no group is left in it.
#[inline(always)]
pub(super) fn features<L: Lanes>(planes: &[L; PLANES], counts: [u16; PLANES]) -> Option<Features> {
    // A sorting network, on each colour's count with its plane in the low bits.
    let mut order = [0; PLANES];
    for (plane, key) in order.iter_mut().enumerate() {
        *key = usize::from(counts[plane]) << 3 | plane;
    }
    for (a, b) in [(0, 3), (1, 4), (0, 2), (1, 3), (0, 1), (2, 4), (1, 2), (3, 4), (2, 3)] {
        (order[a], order[b]) = (order[a].max(order[b]), order[a].min(order[b]));
    }
    let (mut sorted, mut counts) = (*planes, [0; PLANES]);
    for (rank, key) in order.into_iter().enumerate() {
        (sorted[rank], counts[rank]) = (planes[key & 7], (key >> 3) as i32);
    }
    let patterns = patterns(&sorted)?;
    let mut whole = [0; FEATURES];
    whole[..TOTALS].copy_from_slice(&totals(sorted[0], counts));
    L::count_each(&patterns, &mut whole[TOTALS..]);
    let mut features = [0.0; FEATURES];
    for (feature, whole) in features.iter_mut().zip(whole) {
        *feature = whole as f32;
    }
    Some(features)
}

#[inline(always)]
fn totals<L: Lanes>(saved: L, counts: [i32; PLANES]) -> [i32; TOTALS] {
    let [first, second, third, fourth, fifth] = counts;
    let others = second + third + fourth + fifth;
    let lateness = (FEW_OTHERS - others).max(0);
    let mut largest = 0;
    if lateness > 0 {
        let mut rest = saved.and(around(saved));
        let mut unseen = rest.count();
        while unseen > largest {
            let group = flood(lowest(rest).first_column(), rest);
            rest = rest.without(group);
            unseen -= group.count();
            largest = largest.max(group.count());
        }
    }
    let (mut colours, mut last_ones, mut scarce) = (0, 0, 0);
    for count in counts {
        colours += i32::from(count > 0);
        last_ones += i32::from(count == 1);
        scarce += i32::from(count == 2 || count == 3);
    }
    let ramp = lateness.min(32);
    [
        1,
        first,
        second,
        third,
        fourth,
        fifth,
        first * first,
        second * second,
        colours,
        // The last bubble of a colour can never go, and so the board can never be cleared.
        last_ones.min(1),
        scarce,
        lateness,
        largest * largest * ramp,
        (first - largest) * ramp,
        first * others,
    ]
}

/// These cells and all that are above them.
#[inline(always)]
fn and_above<L: Lanes>(cells: L) -> L {
    cells.or(L::splat(0).minus(cells))
}

#[inline(always)]
fn beside<L: Lanes>(cells: L) -> L {
    cells.left().or(cells.right())
}

/// Bubbles, by where they have another of their own colour.
#[derive(Clone, Copy)]
struct Kin<L> {
    all: L,
    on_left: L,
    below: L,
    /// In a column beside, one row down or up.
    step_down: L,
    step_up: L,
    /// In a column beside, two rows away.
    knight: L,
    /// Two rows away in the same column.
    skip: L,
    /// In a column beside, no higher.
    lower_side: L,
    none_beside: L,
    none_in_column: L,
}

impl<L: Lanes> Kin<L> {
    #[inline(always)]
    fn of(planes: &[L]) -> Kin<L> {
        let none = L::splat(0);
        let mut kin = Kin {
            all: none,
            on_left: none,
            below: none,
            step_down: none,
            step_up: none,
            knight: none,
            skip: none,
            lower_side: none,
            none_beside: none,
            none_in_column: none,
        };
        for &plane in planes {
            let sides = beside(plane);
            kin.all = kin.all.or(plane);
            kin.on_left = kin.on_left.or(plane.and(plane.right()));
            kin.below = kin.below.or(plane.and(plane.up::<1>()));
            kin.step_down = kin.step_down.or(plane.and(sides.up::<1>()));
            kin.step_up = kin.step_up.or(plane.and(sides.down::<1>()));
            kin.knight = kin.knight.or(plane.and(sides.up::<2>().or(sides.down::<2>())));
            kin.skip = kin.skip.or(plane.and(plane.up::<2>().or(plane.down::<2>())));
            kin.lower_side = kin.lower_side.or(plane.and(and_above(sides)));
            kin.none_beside = kin.none_beside.or(plane.and(sides.vacant()));
            let alone = plane.and(plane.minus(L::splat(1))).vacant();
            kin.none_in_column = kin.none_in_column.or(plane.and(alone));
        }
        kin
    }

    #[inline(always)]
    fn grouped(&self) -> L {
        self.on_left.or(self.on_left.left()).or(self.below).or(self.below.down::<1>())
    }
}

/// The cells in each pattern, or nothing if no group is left.
#[inline(always)]
fn patterns<L: Lanes>(planes: &[L; PLANES]) -> Option<[L; PATTERNS]> {
    let (saved, second) = (planes[0], planes[1]);
    let (own, others) = (Kin::of(&planes[..1]), Kin::of(&planes[1..]));
    let grouped = others.grouped();
    if grouped.or(own.grouped()).is_empty() {
        return None;
    }
    let (all, floor) = (others.all.or(saved), L::splat(1));
    let lone = others.all.without(grouped);
    let near = others.step_down.or(others.step_up).or(others.skip);
    // What can fall, what can have something fall beside it, and what can do neither.
    let falling = and_above(grouped);
    let passed = beside(falling);
    let frozen = lone.without(falling).without(passed);
    // Lone bubbles that one burst may bring to their colour.
    let hopeful = others.step_down.and(falling).or(others.step_up.and(passed.down::<1>()));
    let mut buried = saved.or(saved.down::<1>());
    buried = buried.or(buried.down::<2>());
    buried = buried.or(buried.down::<4>());
    buried = buried.or(buried.down::<8>());
    let saved_columns = floor.without(saved.vacant());
    let bedrock = saved.without(saved.plus(floor));
    let busy_columns = floor.without(others.all.vacant());
    Some([
        lone,
        lone.without(near),
        lone.without(near.or(others.knight)),
        lone.and(others.none_beside),
        others.none_beside.and(others.none_in_column),
        lone.without(others.lower_side),
        lone.and(others.skip),
        lone.and(hopeful),
        lone.without(falling),
        frozen,
        frozen.without(near),
        lone.and(grouped.vacant()),
        lone.and(grouped.or(passed).vacant()),
        lone.and(floor),
        lone.and(L::splat(0x7)),
        lone.and(L::splat(0x7f)),
        lone.and(buried),
        lone.without(beside(others.all)),
        lone.and(around(grouped)),
        others.on_left,
        others.below,
        others.on_left.and(others.on_left.up::<1>()),
        grouped.and(L::splat(0xf)),
        others.all.and(buried),
        others.all.and(saved.vacant()),
        others.all.and(L::splat(0xff00)),
        others.all.and(beside(bedrock)),
        busy_columns.without(busy_columns.right()),
        own.on_left,
        own.below,
        own.on_left.and(own.on_left.up::<1>()),
        saved.without(own.grouped()),
        saved.without(own.grouped().or(own.step_down).or(own.step_up)),
        saved_columns.without(saved_columns.right()),
        floor.without(own.on_left.vacant()),
        second.and(others.on_left),
        second.and(others.below),
        second.and(lone),
        floor.without(second.vacant()).and(second.right().vacant()),
        all.and(floor),
        all.without(all.left().and(all.right())),
    ])
}
