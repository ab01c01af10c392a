//! What a level file holds.

use sokoban::{Board, Level, Problem, Solution};

use crate::{Encoding, Warning};

/// Everything read from one file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contents {
    /// At least one, and each has a level. Only a zip has several.
    pub packs: Vec<Pack>,
    /// What the text was decoded from. In a zip, the first encoding that is not UTF-8.
    pub encoding: &'static Encoding,
    pub warnings: Vec<Warning>,
}

impl Contents {
    /// Every level in one pack, which has a title only if it is the file's only pack.
    pub fn into_pack(mut self) -> Pack {
        if self.packs.len() == 1 {
            return self.packs.swap_remove(0);
        }
        let entries = self.packs.into_iter().flat_map(|pack| pack.entries).collect();
        Pack { entries, ..Pack::default() }
    }
}

/// Levels in order. Text that the file doesn't give is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pack {
    pub title: String,
    pub author: String,
    pub notes: String,
    pub entries: Vec<Entry>,
}

/// A level of a pack, whether or not it can be played.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub title: String,
    /// The level's own author, or else the pack's.
    pub author: String,
    pub notes: String,
    /// Plain XSB rows, with any stray character in its place.
    pub rows: Vec<String>,
    pub problem: Option<Problem>,
    /// The file's moves that win, repeats included.
    pub solutions: Vec<Solution>,
}

impl Entry {
    /// An untitled entry, with the problem that its rows have.
    pub fn from_rows(rows: Vec<String>) -> Entry {
        let problem = Board::from_rows(&rows).and_then(Level::new).err();
        Entry { rows, problem, ..Entry::default() }
    }

    /// An untitled entry. Unlike [`Board::rows`], it keeps floor at an open right edge.
    pub fn from_level(level: &Level) -> Entry {
        let mut rows = level.board().rows();
        let width = level.size().width;
        if rows.iter().all(|row| row.len() < width)
            && let Some(edge) = level.floor().find(|cell| cell % width == width - 1)
        {
            rows[edge / width] = format!("{:width$}", rows[edge / width]);
        }
        Entry { rows, ..Entry::default() }
    }

    /// As [`Entry::from_rows`], without the floor that ends a row unless the worker can reach it.
    pub(crate) fn trimmed(mut rows: Vec<String>) -> Entry {
        let widest = rows.iter().map(String::len).max();
        if rows.iter().map(|row| row.trim_end_matches(' ').len()).max() < widest
            && let Ok(level) = Board::from_rows(&rows).and_then(Level::new)
        {
            return Entry::from_level(&level);
        }
        for row in &mut rows {
            row.truncate(row.trim_end_matches(' ').len());
        }
        Entry::from_rows(rows)
    }

    pub fn level(&self) -> Result<Level, Problem> {
        match &self.problem {
            Some(problem) => Err(problem.clone()),
            None => Level::new(Board::from_rows(&self.rows)?),
        }
    }

    /// Refuses the level if `game` names one that only shares Sokoban's characters.
    pub(crate) fn set_game(&mut self, game: &str) {
        let game = game.to_ascii_lowercase();
        let others = ["Hexoban", "Trioban", "Octoban"];
        if let Some(other) = others.iter().find(|other| game.contains(&other.to_lowercase())) {
            self.problem = Some(Problem::OtherGame((*other).to_owned()));
        }
    }
}
