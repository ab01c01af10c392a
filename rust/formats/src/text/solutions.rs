//! Replays the moves that follow a board, and keeps those that win.

use std::cell::OnceCell;

use sokoban::{Level, Position, Solution};

use crate::moves::Moves;
use crate::{Budget, Entry, Error, Warning};

/// Letters that could be moves, but don't win, are taken for a word up to this long.
pub const LONGEST_WORD: usize = 16;
/// The effort of trying one line of play, beyond its moves and its board.
const REPLAY_EFFORT: usize = 64;

/// Whether a line announces moves.
pub fn is_heading(text: &str) -> bool {
    let starts =
        |word: &&str| text.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word));
    ["solution", "best solution", "savegame", "saved game", "snapshot", "lurd", "答案"]
        .iter()
        .any(starts)
}

pub struct Replayer<'a> {
    entry: &'a Entry,
    number: usize,
    /// Built for the first moves, since most levels have none.
    start: OnceCell<Option<(Level, Position)>>,
    pub solutions: Vec<Solution>,
}

impl Replayer<'_> {
    pub fn new(entry: &Entry, number: usize) -> Replayer<'_> {
        Replayer { entry, number, start: OnceCell::new(), solutions: vec![] }
    }

    /// Whether adjacent lines of moves held a solution. They are one game if that wins. If not,
    /// each may be a game, or the first or last may be a title that looks like moves.
    pub fn replay(&mut self, run: &str, budget: &mut Budget) -> Result<bool, Error> {
        match Moves::new([run]) {
            Err(cause @ (Error::TooManyMoves | Error::TooDeep)) => {
                budget.warn(Warning::Moves { level: self.number, cause });
                return Ok(false);
            }
            _ if self.attempt(run, budget)? => return Ok(true),
            _ => {}
        }
        let (Some((_, tail)), Some((head, _))) = (run.split_once('\n'), run.rsplit_once('\n'))
        else {
            return Ok(false);
        };
        let mut won = false;
        for line in run.lines() {
            won |= self.attempt(line, budget)?;
        }
        Ok(won || self.attempt(tail, budget)? || self.attempt(head, budget)?)
    }

    fn attempt(&mut self, text: &str, budget: &mut Budget) -> Result<bool, Error> {
        let start = self.start.get_or_init(|| {
            let level = self.entry.level().ok()?;
            let start = level.start();
            Some((level, start))
        });
        let (Some((level, start)), Ok(moves)) = (start, Moves::new([text])) else {
            return Ok(false);
        };
        budget.spend_bytes(moves.growth())?;
        budget.spend_effort(REPLAY_EFFORT + level.size().area() / 64)?;
        let solution = Solution::from_position(level, start, moves.directions());
        let won = solution.is_some();
        self.solutions.extend(solution);
        Ok(won)
    }
}
