//! The packs in `levels/`.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::Path;

use formats::{Entry, Pack, ReadOptions};
use generator::{Measures, Puzzle};
use sokoban::{Board, Level};

/// The tutorial's first levels are in the order of its lessons.
const LESSONS: usize = 8;

/// Every file in a folder that holds levels, in name order.
fn packs_in(folder: &Path) -> Vec<Pack> {
    let mut paths: Vec<_> =
        fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    paths.sort();
    let read = |path| formats::read(&fs::read(path).unwrap(), &ReadOptions::default()).ok();
    paths.iter().filter_map(read).map(formats::Contents::into_pack).collect()
}

fn bundled() -> Vec<Pack> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../levels");
    let packs = packs_in(&folder);
    assert_eq!(packs.len(), fs::read_dir(folder).unwrap().count(), "a file can't be read");
    packs
}

fn entries() -> Vec<Entry> {
    bundled().into_iter().flat_map(|pack| pack.entries).collect()
}

/// The reader keeps only solutions that it has replayed to a win.
fn puzzle(entry: &Entry) -> Puzzle {
    let solution = entry.solutions.first().unwrap_or_else(|| panic!("{} isn't won", entry.title));
    Puzzle { level: entry.level().unwrap(), solution: solution.clone() }
}

/// The same text however the level is turned or mirrored, and wherever its worker stands.
fn essence(level: &Level) -> String {
    let turns = std::iter::successors(Some(level.board().clone()), |board| Some(board.rotated()));
    let text =
        |board: Board| Level::new(board).unwrap().content().replace('@', " ").replace('+', ".");
    turns.take(4).flat_map(|board| [board.mirrored(), board]).map(text).min().unwrap()
}

#[test]
fn there_are_300_levels_in_packs_of_20_to_50_that_say_how_they_were_made() {
    for pack in bundled() {
        assert!((20..=50).contains(&pack.entries.len()), "{}", pack.title);
        assert_eq!(pack.author, "Pushbox");
        assert!(pack.notes.contains("model") && pack.notes.contains("program"), "{}", pack.title);
    }
    assert!(entries().len() >= 300);
}

#[test]
fn every_level_has_a_title_of_its_own_and_a_solution_that_moves_every_box() {
    let mut titles = HashSet::new();
    for entry in entries() {
        assert!(!entry.title.is_empty() && titles.insert(entry.title.clone()), "{}", entry.title);
        assert_eq!(puzzle(&entry).measures().idle, 0, "{}", entry.title);
    }
}

#[test]
fn difficulty_rises_through_each_pack() {
    for (number, pack) in bundled().iter().enumerate() {
        let graded = &pack.entries[if number == 0 { LESSONS } else { 0 }..];
        let measures = graded.iter().map(|entry| puzzle(entry).measures());
        let difficulties: Vec<u32> = measures.map(|it| Measures::difficulty(&it)).collect();
        assert!(difficulties.is_sorted(), "{}: {difficulties:?}", pack.title);
        assert!(difficulties[0] < difficulties[difficulties.len() - 1], "{}", pack.title);
    }
}

#[test]
fn no_two_levels_are_the_same_when_turned_or_mirrored() {
    let mut seen = HashMap::new();
    for entry in entries() {
        let level = entry.level().unwrap();
        let twin = Level::new(level.board().rotated().mirrored()).unwrap();
        assert_eq!(essence(&level), essence(&twin));
        assert_eq!(seen.insert(essence(&level), entry.title.clone()), None, "{}", entry.title);
    }
}

#[test]
#[ignore = "needs PUSHBOX_DATA"]
fn shared_data_holds_none_of_the_bundled_levels() {
    let data = std::env::var("PUSHBOX_DATA").unwrap();
    let packs = ["benchmarks", "packs"].map(|folder| packs_in(&Path::new(&data).join(folder)));
    let published: Vec<Level> = packs
        .iter()
        .flatten()
        .flat_map(|pack| &pack.entries)
        .filter_map(|entry| entry.level().ok())
        .collect();
    assert!(published.len() > 1000, "only {} levels were read", published.len());
    let ours: HashMap<String, String> = entries()
        .into_iter()
        .map(|entry| (essence(&entry.level().unwrap()), entry.title))
        .collect();
    for level in published {
        assert_eq!(ours.get(&essence(&level)), None);
    }
}
