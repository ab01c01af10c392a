//! The plain data that crosses to the shells. None of it has behaviour of its own.

mod event;
mod picture;
mod screen;

pub use event::{Effect, Event, Haptic, Keystroke, Surroundings, TouchPhase};
pub use picture::{Actor, Colour, Figure, Frame, Look, Segment, Spot, Thumbnail};
pub use screen::{
    BoardView, Busy, Command, Content, Control, Emphasis, Field, FieldKind, Item, Listing, Pad,
    Prompt, PromptStyle, Screen, Scrubber, Stat, Toast, Update,
};
