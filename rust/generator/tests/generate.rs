//! What every generated level promises, checked by the plain rules and not by the generator's search.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use generator::{Difficulty, Measures, Puzzle, best_solution, daily, generate};
use sokoban::{Dir, Level, Solution};

fn levels(difficulty: Difficulty, count: u64) -> Vec<Puzzle> {
    (0..count).map(|index| generate(difficulty, 7, index, || false).unwrap()).collect()
}

/// The fewest pushes, then moves, found one step at a time.
fn best_by_the_rules(level: &Level) -> (usize, usize) {
    let mut positions = vec![level.start()];
    let mut seen = HashSet::new();
    let mut pending = BinaryHeap::from([Reverse((0, 0, 0))]);
    while let Some(Reverse((pushes, moves, number))) = pending.pop() {
        let position = positions[number].clone();
        if position.is_solved(level) {
            return (pushes, moves);
        }
        let cornered = |cell| {
            let walled = |dir: Dir| level.next(cell, dir).is_none();
            !level.is_goal(cell)
                && Dir::ALL.into_iter().any(|dir| walled(dir) && walled(dir.turned(1)))
        };
        if position.boxes().any(cornered) || !seen.insert(position.clone()) {
            continue;
        }
        for dir in Dir::ALL {
            let mut next = position.clone();
            if let Some(step) = next.step(level, dir) {
                pending.push(Reverse((
                    pushes + usize::from(step.push),
                    moves + 1,
                    positions.len(),
                )));
                positions.push(next);
            }
        }
    }
    panic!("no solution:\n{}", level.board());
}

#[test]
fn the_solution_has_the_fewest_pushes_and_then_the_fewest_moves() {
    for Puzzle { level, solution } in
        [levels(Difficulty::Easy, 30), levels(Difficulty::Medium, 6)].concat()
    {
        assert_eq!(solution.score().by_pushes(), best_by_the_rules(&level), "\n{}", level.board());
    }
}

#[test]
fn each_difficulty_is_above_the_last_and_every_level_is_tidy() {
    let all = [(Difficulty::Easy, 30), (Difficulty::Medium, 15), (Difficulty::Hard, 5)]
        .map(|(difficulty, count)| levels(difficulty, count));
    for puzzle in all.iter().flatten() {
        let (size, measures, board) =
            (puzzle.level.size(), puzzle.measures(), puzzle.level.board());
        assert!(
            size.width <= size.height.min(9) && size.height <= 11,
            "too large for a phone:\n{board}"
        );
        assert_eq!(measures.idle, 0, "a box never moves:\n{board}");
        assert!(measures.moves <= 4 * measures.pushes, "too much walking:\n{board}");
        assert_eq!(puzzle.trimmed().as_ref(), Some(puzzle), "unused room:\n{board}");
    }
    let measures = all.map(|puzzles| puzzles.iter().map(Puzzle::measures).collect::<Vec<_>>());
    for pair in measures.windows(2) {
        for (easier, harder) in
            pair[0].iter().flat_map(|easier| pair[1].iter().map(move |harder| (easier, harder)))
        {
            assert!(harder.pushes * 10 >= easier.pushes * 14, "{easier:?} {harder:?}");
            assert!(
                harder.changes > easier.changes && harder.away >= easier.away,
                "{easier:?} {harder:?}"
            );
        }
    }
}

#[test]
fn it_stops_as_soon_as_it_is_told_to() {
    let mut asked = 0;
    let stop_at_the_tenth = || {
        asked += 1;
        asked == 10
    };
    assert_eq!(generate(Difficulty::Hard, 7, 0, stop_at_the_tenth), None);
    assert_eq!(asked, 10);
}

#[test]
fn measures_count_lines_changes_of_box_and_pushes_away_from_the_goals() {
    let level: Level = "\
######
#  $.#
#    #
#   *#
##*###
# @ #
#####"
        .parse()
        .unwrap();
    let solution = Solution::from_lurd(&level, "UUluurRlDD").unwrap();
    assert_eq!(
        Measures::of(&level, &solution),
        Measures { moves: 10, pushes: 5, lines: 3, changes: 2, away: 2, idle: 1 }
    );
}

#[test]
fn a_level_that_cannot_be_won_has_no_best_solution() {
    let level = |text: &str| text.parse::<Level>().unwrap();
    assert_eq!(best_solution(&level("#@$ .#"), 100).unwrap().to_string(), "RR");
    assert_eq!(best_solution(&level("#.@$ #"), 100), None);
}

#[test]
fn the_week_runs_from_easy_to_hard() {
    let monday_21_december_2026 = 20_808;
    let week = (0..7).map(|day| Difficulty::of_day(monday_21_december_2026 + day).name());
    assert!(week.eq(["easy", "easy", "medium", "medium", "medium", "hard", "hard"]));
}

/// Players share seeds and days. If this fails, the change belongs in a new version.
#[test]
fn version_1_gives_the_levels_that_it_always_gave() {
    let mut made = Vec::new();
    let mut add = |name: String, puzzle: Option<Puzzle>| {
        let Puzzle { level, solution } = puzzle.unwrap();
        made.push(format!("{name}: {} {solution}", level.board().rows().join("|")));
    };
    for day in (20_808..20_815).chain([20_454, 25_000]) {
        add(format!("day {day}"), daily(day, || false));
    }
    for difficulty in Difficulty::ALL {
        for (seed, index) in [(0, 0), (1, 1), (u64::MAX, 1 << 40)] {
            add(
                format!("{} {seed} {index}", difficulty.name()),
                generate(difficulty, seed, index, || false),
            );
        }
    }
    assert_eq!(made, include_str!("version-1.txt").lines().collect::<Vec<_>>());
}
