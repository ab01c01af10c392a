//! Prints the measures and the speed of each difficulty, or else the measures of the packs named.
//!
//! `cargo bench -p generator --bench grades [-- PACK...]`

use std::time::Instant;

use generator::{Difficulty, Measures, best_solution, generate};
use sokoban::{Level, Solution};
use solver::{Limits, Metric, Verdict};

const LEVELS: u64 = 100;
const REFERENCE_NODES: u32 = 500_000;

/// The median, with the quartiles in brackets.
fn spread(values: impl Iterator<Item = u32>) -> String {
    let mut values: Vec<u32> = values.collect();
    values.sort_unstable();
    let quarter = |n: usize| values.get(values.len() * n / 4).copied().unwrap_or_default();
    format!("{} ({}–{})", quarter(2), quarter(1), quarter(3))
}

fn row(name: &str, all: &[Measures]) -> String {
    let columns: [fn(&Measures) -> u32; 4] =
        [|it| it.pushes, |it| it.changes, |it| it.away, |it| it.moves];
    let columns = columns.map(|column| spread(all.iter().map(column))).join(" | ");
    format!("| {name} | {} | {columns} |", all.len())
}

fn generated(difficulty: Difficulty) {
    let (mut all, mut times) = (Vec::new(), Vec::new());
    for index in 0..LEVELS {
        let start = Instant::now();
        all.extend(generate(difficulty, 1, index, || false).map(|puzzle| puzzle.measures()));
        times.push(start.elapsed().as_millis() as u32);
    }
    let slowest = times.iter().copied().max().unwrap_or_default();
    println!(
        "{} {} ms, at most {slowest}",
        row(difficulty.name(), &all),
        spread(times.into_iter())
    );
}

/// For a level that is beyond the exact search.
fn short_solution(level: &Level) -> Option<Solution> {
    let (start, limits) =
        (level.start(), Limits { max_nodes: Some(REFERENCE_NODES.into()), ..Limits::default() });
    let Verdict::Solved(solution) = solver::solve(level, &start, &limits, &|| false) else {
        return None;
    };
    Some(solver::optimize(level, &start, &solution, Metric::Pushes, &limits, &|| false))
}

fn reference(path: &str) -> anyhow::Result<()> {
    let pack = formats::read(&std::fs::read(path)?, &formats::ReadOptions::default())?.into_pack();
    let (mut rated, mut exact) = (Vec::new(), 0);
    for entry in &pack.entries {
        let level = entry.level()?;
        let best = best_solution(&level, REFERENCE_NODES);
        exact += usize::from(best.is_some());
        let solution =
            best.or_else(|| entry.solutions.first().cloned()).or_else(|| short_solution(&level));
        rated.extend(solution.map(|solution| Measures::of(&level, &solution)));
    }
    println!("{} {exact} of {} exactly", row(path, &rated), pack.entries.len());
    rated.sort_by_key(|measures| measures.pushes);
    let thirds = rated.chunks(rated.len().div_ceil(3).max(1));
    for (name, third) in ["easier third", "middle third", "harder third"].into_iter().zip(thirds) {
        println!("{}", row(name, third));
    }
    Ok(())
}

fn main() -> anyhow::Result<()> {
    println!("| Levels | Count | Pushes | Changes of box | Pushes away | Moves |");
    let paths: Vec<String> = std::env::args().skip(1).filter(|it| !it.starts_with("--")).collect();
    if paths.is_empty() {
        Difficulty::ALL.into_iter().for_each(generated);
    }
    paths.iter().try_for_each(|path| reference(path))
}
