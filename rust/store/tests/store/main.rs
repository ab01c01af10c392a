//! The store through its public API, on real SQLite files.

mod library;
mod progress;

use sokoban::{Level, Solution};
use store::{LevelKey, NewLevel, NewPack, PackId, PlayerId, Store};
use tempfile::TempDir;

/// Won by `rR`, and by longer ways round.
const ROOM: &str = "\
######
#@ $.#
#    #
######";

fn open() -> (TempDir, Store, PlayerId) {
    let folder = TempDir::new().unwrap();
    let (store, damage) = Store::open(folder.path()).unwrap();
    assert_eq!(damage, None);
    let player = store.current_player().unwrap();
    (folder, store, player)
}

/// A level that differs for every `n` and is won by `R`: `#@$.#`, with `n` in binary below.
fn numbered(n: usize) -> NewLevel {
    let bits = format!("{n:017b}").replace('0', " ").replace('1', "#");
    let board = format!("{0}\n#@$.{1:14}#\n#{1:17}#\n#{bits}#\n{0}", "#".repeat(19), "");
    NewLevel { title: format!("L{n}"), ..NewLevel::from_board(&board) }
}

fn pack_of(title: &str, levels: impl IntoIterator<Item = usize>) -> NewPack {
    let levels = levels.into_iter().map(numbered).collect();
    NewPack { title: title.into(), levels, ..NewPack::default() }
}

fn import(store: &Store, title: &str, levels: impl IntoIterator<Item = usize>) -> PackId {
    store.import(&pack_of(title, levels), &|| false).unwrap().pack
}

fn win(store: &Store, player: PlayerId, board: &str, lurd: &str, helped: bool) -> LevelKey {
    let level: Level = board.parse().unwrap();
    let solution = Solution::from_lurd(&level, lurd).unwrap();
    store.record_win(player, LevelKey::of(&level), &solution, helped).unwrap();
    LevelKey::of(&level)
}

/// A pack's level titles, having checked that they are numbered from 1 and counted rightly.
fn titles(store: &Store, pack: PackId) -> String {
    let player = store.current_player().unwrap();
    let levels = store.levels(player, pack, 0, usize::MAX).unwrap();
    assert!(levels.iter().map(|(level, _)| level.number).eq(1..=levels.len()));
    assert_eq!(store.pack(player, pack).unwrap().levels, levels.len());
    levels.into_iter().map(|(level, _)| level.title).collect::<Vec<_>>().join(" ")
}

fn pack_titles(store: &Store) -> Vec<String> {
    let packs = store.packs(store.current_player().unwrap()).unwrap();
    packs.into_iter().map(|pack| pack.title).collect()
}
