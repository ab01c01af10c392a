//! Between packs and levels as they are stored, and as they are read, shown and played.

use art::Sprite;
use sokoban::{Level, Problem, Solution};
use store::{LevelKey, NewLevel, NewPack, Pack, StoredLevel};

use crate::Thumbnail;
use crate::play::{Puzzle, thumbnail};
use crate::text::Language;

pub fn new_pack(pack: formats::Pack) -> NewPack {
    let formats::Pack { title, author, notes, entries } = pack;
    NewPack { title, author, notes, levels: entries.into_iter().map(new_level).collect() }
}

pub fn new_level(entry: formats::Entry) -> NewLevel {
    NewLevel {
        key: entry.level().ok().as_ref().map(LevelKey::of),
        board: entry.rows.join("\n"),
        other_game: if let Some(Problem::OtherGame(game)) = entry.problem {
            Some(game)
        } else {
            None
        },
        solutions: entry.solutions.iter().map(Solution::to_string).collect(),
        title: entry.title,
        author: entry.author,
        notes: entry.notes,
    }
}

pub fn playable(stored: &StoredLevel) -> Result<Level, Problem> {
    stored
        .other_game
        .clone()
        .map_or_else(|| stored.board.parse(), |game| Err(Problem::OtherGame(game)))
}

pub fn puzzle(stored: &StoredLevel, language: Language) -> Result<Puzzle, Problem> {
    let level = playable(stored)?;
    let solutions =
        stored.solutions.iter().filter_map(|lurd| Solution::from_lurd(&level, lurd)).collect();
    let puzzle = Puzzle::new(level, level_title(stored, language), solutions);
    Ok(Puzzle { author: stored.author.clone(), ..puzzle })
}

pub fn level_title(level: &StoredLevel, language: Language) -> String {
    if level.title.is_empty() {
        t!(language, "level-number", number = level.number)
    } else {
        level.title.clone()
    }
}

pub fn pack_title(pack: &Pack, language: Language) -> String {
    if pack.title.is_empty() { t!(language, "untitled-pack") } else { pack.title.clone() }
}

pub fn level_thumbnail(board: &str) -> Thumbnail {
    board.parse().map_or_else(|_| Thumbnail::row(&[Sprite::Unplayable]), |board| thumbnail(&board))
}
