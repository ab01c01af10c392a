//! What a game must do to be played on the shared board. All of it is in the board's own
//! coordinates: the camera deals with turning and zooming.

use sokoban::{Cell, Dir, Size};
use store::Store;

use super::{Canvas, Turn};
use crate::GameState;

/// What the player means, whether by finger, key or screen reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// A swipe or an arrow. It is `continued` if the same finger has stepped before.
    Step {
        dir: Dir,
        continued: bool,
    },
    Tap(Cell),
    /// The finger has rested for `Grip::hold`. No tap follows.
    Hold(Cell),
    /// The finger is over another cell, or off the board. None is skipped, the first included.
    Drag(Option<Cell>),
    /// A drag ended here.
    Drop(Option<Cell>),
    /// A drag was broken off, or turned out to be a swipe.
    Cancel,
    Undo,
    Redo,
    Restart,
}

/// What one finger does when it moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drift {
    Steps,
    Drags,
    /// Drags, unless it was so quick as to be a swipe.
    DragsUnlessQuick,
    Pans,
}

/// How a finger that comes down is to be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grip {
    pub drift: Drift,
    /// After resting for so many milliseconds it is a hold, and then drifts in this other way.
    pub hold: Option<(i64, Drift)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Framing {
    pub size: Size,
    /// It may be shown turned a quarter.
    pub may_turn: bool,
    /// If fitting makes cells smaller than this many dp, the view starts zoomed in to it.
    pub least_cell: f32,
}

pub trait Table: Send + 'static {
    fn framing(&self) -> Framing;

    fn grip(&self, cell: Option<Cell>, turn: &Turn) -> Grip;

    /// The entry that an input amounts to, if it changes the game. The selection and the cursor
    /// are no part of the game, and change here.
    fn interpret(&mut self, input: Input, turn: &mut Turn) -> Option<String>;

    /// Makes the next state, with its animation, sound and announcement.
    fn apply(&mut self, entry: &str, turn: &mut Turn);

    /// Makes the state from nothing, quietly. Entries may come from a backup, so skip any that make no sense.
    fn restore(&mut self, entries: &[String], turn: &Turn);

    /// Stores what follows from the entry just applied, such as a record, in the same transaction.
    fn settle(&mut self, _store: &Store, _turn: &Turn) -> Result<(), store::Error> {
        Ok(())
    }

    /// Called after every event, for what time alone does. See `Turn::wake_in`.
    fn tick(&mut self, _turn: &mut Turn) -> Option<String> {
        None
    }

    /// The point, in cells, that a zoomed view keeps in sight whenever it moves.
    fn focus(&mut self, _now: i64) -> Option<[f32; 2]> {
        None
    }

    fn paint(&mut self, canvas: &mut Canvas);

    /// What a screen reader says is in a cell, or `None` to pass over it.
    fn describe(&self, cell: Cell, turn: &Turn) -> Option<String>;

    fn state(&self) -> GameState;
}
