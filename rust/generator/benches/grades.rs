//! Prints the measures and the speed of each difficulty, beside those of any packs named.
//!
//! `cargo bench -p generator --bench grades -- [PACK...]`

use std::time::Instant;

use generator::{Difficulty, Measures, best_solution, generate};
use sokoban::Level;

const LEVELS: u64 = 100;
const REFERENCE_NODES: u32 = 5_000_000;

/// The median, with the quartiles in brackets.
fn spread(values: impl Iterator<Item = u32>) -> String {
    let mut values: Vec<u32> = values.collect();
    values.sort_unstable();
    let quarter = |n: usize| values.get(values.len() * n / 4).copied().unwrap_or_default();
    format!("{} ({}-{})", quarter(2), quarter(1), quarter(3))
}

fn row(name: &str, all: &[Measures], time: &str) {
    let columns: [fn(&Measures) -> u32; 4] = [|m| m.pushes, |m| m.changes, |m| m.away, |m| m.moves];
    let columns = columns.map(|column| spread(all.iter().map(column))).join(" | ");
    println!("| {name} | {} | {columns} | {time} |", all.len());
}

fn reference(path: &str) -> anyhow::Result<()> {
    let pack = formats::read(&std::fs::read(path)?, &formats::ReadOptions::default())?.into_pack();
    let levels: Vec<Level> = pack.entries.iter().filter_map(|entry| entry.level().ok()).collect();
    let rate = |level: &Level| Some(Measures::of(level, &best_solution(level, REFERENCE_NODES)?));
    let mut rated: Vec<Measures> = levels.iter().filter_map(rate).collect();
    println!("| {path}: {} of {} levels rated |", rated.len(), levels.len());
    row("all", &rated, "");
    let thirds = |order: &str, rated: &[Measures]| {
        for (name, third) in
            ["first", "second", "last"].iter().zip(rated.chunks(rated.len().div_ceil(3).max(1)))
        {
            row(&format!("{name} third {order}"), third, "");
        }
    };
    thirds("in order", &rated);
    rated.sort_by_key(|measures| measures.pushes);
    thirds("by pushes", &rated);
    Ok(())
}

fn main() -> anyhow::Result<()> {
    println!("| Levels | Count | Pushes | Changes of box | Pushes away | Moves | Milliseconds |");
    for difficulty in Difficulty::ALL {
        let (mut all, mut times) = (Vec::new(), Vec::new());
        for index in 0..LEVELS {
            let start = Instant::now();
            all.extend(generate(difficulty, 1, index, || false).map(|puzzle| puzzle.measures()));
            times.push(start.elapsed().as_millis() as u32);
        }
        let slowest = times.iter().copied().max().unwrap_or_default();
        row(difficulty.name(), &all, &format!("{}, at most {slowest}", spread(times.into_iter())));
    }
    for path in std::env::args().skip(1).filter(|argument| !argument.starts_with("--")) {
        reference(&path)?;
    }
    Ok(())
}
