//! LURD as files and pastes have it: broken across lines, with run lengths, in any case.

use sokoban::{Dir, MAX_MOVES};

use crate::run_length::{self, Fault};
use crate::{Error, MAX_BYTES, text};

/// Whether a line holds only what moves are written with. It may be no more than part of a count.
pub fn is_moves(line: &str) -> bool {
    !line.is_empty()
        && line.chars().all(|c| c.is_whitespace() || "lurdLURD0123456789()*[]{}".contains(c))
}

pub fn has_direction(line: &str) -> bool {
    line.chars().any(|letter| Dir::from_letter(letter).is_some())
}

/// Moves that are within the limits, but not yet expanded.
pub struct Moves {
    text: String,
    count: usize,
}

impl Moves {
    /// Joins lines of moves. The mark of a saved game's position is passed over.
    pub fn new<'a>(lines: impl IntoIterator<Item = &'a str>) -> Result<Moves, Error> {
        let characters = lines.into_iter().flat_map(str::chars);
        let text: String = characters.filter(|&c| c.is_ascii_graphic() && c != '*').collect();
        // Jumps belong to reverse play, and changes of worker to a different game.
        if text.contains(['[', ']', '{', '}']) {
            return Err(Error::NoMoves);
        }
        match run_length::measure(&text) {
            Ok(0) | Err(Fault::Malformed) => Err(Error::NoMoves),
            Err(Fault::TooDeep) => Err(Error::TooDeep),
            Ok(count) if count > MAX_MOVES => Err(Error::TooManyMoves),
            Ok(count) => Ok(Moves { text, count }),
        }
    }

    /// The bytes that expanding adds.
    pub fn growth(&self) -> usize {
        self.count.saturating_sub(self.text.len())
    }

    pub fn directions(&self) -> Vec<Dir> {
        run_length::expand(&self.text).chars().filter_map(Dir::from_letter).collect()
    }
}

/// Reads pasted moves. Among other text, they are the longest run of lines that are moves.
pub fn read_moves(pasted: &str) -> Result<Vec<Dir>, Error> {
    if pasted.len() > MAX_BYTES {
        return Err(Error::TooLarge);
    }
    let (mut longest, mut run) = (String::new(), String::new());
    for line in text::clean(pasted).lines().chain([""]).map(str::trim) {
        if is_moves(line) {
            run.push_str(line);
            continue;
        }
        if run.len() > longest.len() && has_direction(&run) {
            longest = std::mem::take(&mut run);
        }
        run.clear();
        run.extend(after_label(line));
    }
    Ok(Moves::new([longest.as_str()])?.directions())
}

/// The moves in a line such as `Solution (12 moves): rrUl`.
pub fn after_label(line: &str) -> Option<&str> {
    let moves = line.rsplit_once([':', '：'])?.1.trim();
    (is_moves(moves) && has_direction(moves)).then_some(moves)
}
