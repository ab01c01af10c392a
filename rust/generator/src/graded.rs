//! Easy, medium and hard levels from a seed, and the level of each day.
//!
//! Players share seeds and days, so what this gives for them never changes: a better generator
//! is a new [`VERSION`] beside this one.

use std::ops::RangeInclusive;

use crate::dice::Dice;
use crate::plan::{Goals, Outline, Style, Symmetry};
use crate::{Measures, Puzzle, Recipe};

/// The version of the generator. It is part of every seed.
pub const VERSION: u32 = 1;

/// The seed whose level number is the day: "daily" in ASCII.
const DAILY_SEED: u64 = 0x64_6169_6C79;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

/// What the best solution of a level must measure.
struct Band {
    pushes: RangeInclusive<u32>,
    changes: RangeInclusive<u32>,
    away: RangeInclusive<u32>,
}

impl Band {
    fn is_reached(&self, measures: &Measures) -> bool {
        measures.pushes >= *self.pushes.start()
            && measures.changes >= *self.changes.start()
            && measures.away >= *self.away.start()
            && measures.moves <= 4 * measures.pushes
    }

    fn holds(&self, measures: &Measures) -> bool {
        self.is_reached(measures)
            && measures.pushes <= *self.pushes.end()
            && measures.changes <= *self.changes.end()
            && measures.away <= *self.away.end()
    }
}

impl Difficulty {
    pub const ALL: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

    /// The name on the command line and in stored data.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    pub fn from_name(name: &str) -> Option<Difficulty> {
        Difficulty::ALL.into_iter().find(|difficulty| difficulty.name() == name)
    }

    /// Monday and Tuesday are easy and the weekend is hard. Day 0 is Thursday 1 January 1970.
    pub fn of_day(day: u32) -> Difficulty {
        match day % 7 {
            4 | 5 => Difficulty::Easy,
            2 | 3 => Difficulty::Hard,
            _ => Difficulty::Medium,
        }
    }

    fn band(self) -> Band {
        match self {
            Difficulty::Easy => Band { pushes: 9..=15, changes: 3..=5, away: 0..=3 },
            Difficulty::Medium => Band { pushes: 24..=31, changes: 6..=11, away: 3..=7 },
            Difficulty::Hard => Band { pushes: 44..=90, changes: 17..=90, away: 10..=90 },
        }
    }

    fn recipe(self, dice: &mut Dice) -> Recipe {
        let ((width, height), boxes, total_nodes) = match self {
            Difficulty::Easy => (
                dice.pick([(5, 5), (5, 6), (5, 7), (6, 6), (6, 7)]),
                dice.pick([3, 3, 3, 3, 4]),
                100_000,
            ),
            Difficulty::Medium => (
                dice.pick([(6, 6), (6, 7), (6, 8), (7, 7), (7, 8)]),
                dice.pick([3, 3, 3, 4, 4]),
                200_000,
            ),
            Difficulty::Hard => (
                dice.pick([(6, 7), (6, 8), (6, 9), (7, 7), (7, 8)]),
                dice.pick([4, 4, 4, 5, 5]),
                1_500_000,
            ),
        };
        let (outline, symmetry) = dice.pick([
            (Outline::Whole, Symmetry::None),
            (Outline::Whole, Symmetry::None),
            (Outline::Elbow, Symmetry::None),
            (Outline::Stairs, Symmetry::None),
            (Outline::TwoRooms, Symmetry::None),
            (Outline::Ring, Symmetry::None),
            (Outline::Whole, Symmetry::Mirror),
            (Outline::Whole, Symmetry::HalfTurn),
        ]);
        let goals = dice.pick([Goals::Anywhere, Goals::Anywhere, Goals::Together]);
        let pushes = self.band().pushes;
        Recipe {
            style: Style { width, height, outline, symmetry, goals },
            boxes,
            on_goals: (boxes - 1) / 2,
            off_goals: boxes,
            pushes: dice.within(pushes.start() + 2..=*pushes.end()),
            rivals: 1,
            search_nodes: 40_000,
            total_nodes,
        }
    }
}

/// Level number `index`, from 0, of a seed, with its solution in fewest pushes, then fewest moves.
/// `None` only once `should_stop` has said so; it is asked every few milliseconds.
pub fn generate(
    difficulty: Difficulty,
    seed: u64,
    index: u64,
    mut should_stop: impl FnMut() -> bool,
) -> Option<Puzzle> {
    let mut dice = Dice::new([VERSION.into(), difficulty as u64, seed, index]);
    let band = difficulty.band();
    let mut stopped = false;
    while !stopped {
        let mut stop = || {
            stopped = should_stop();
            stopped
        };
        let recipe = difficulty.recipe(&mut dice);
        let puzzle =
            recipe.breed_until(&mut dice, &|measures| band.is_reached(measures), &mut stop);
        // Breeding keeps floor that only completes a symmetry, and these levels have none to spare.
        let puzzle = puzzle.and_then(|puzzle| puzzle.trimmed()?.upright());
        if let Some(puzzle) = puzzle.filter(|puzzle| band.holds(&puzzle.measures())) {
            return Some(puzzle);
        }
    }
    None
}

/// The level of a day, counted from 1 January 1970. Otherwise as [`generate`].
pub fn daily(day: u32, should_stop: impl FnMut() -> bool) -> Option<Puzzle> {
    generate(Difficulty::of_day(day), DAILY_SEED, day.into(), should_stop)
}
