//! Every screen and sentence of Pushbox, exported through UniFFI.

#[macro_use]
mod text;

mod backups;
mod bridge;
mod bubbles;
mod dealt;
mod editor;
mod error;
mod exports;
mod files;
mod general;
mod generated;
mod library;
mod mines;
mod places;
mod play;
mod players;
mod session;
mod settings;
mod terminal;
mod ui;

pub use bridge::*;
pub use error::PushboxError;
pub use exports::*;
pub use terminal::TerminalWords;

uniffi::setup_scaffolding!();

#[cfg(all(target_os = "android", feature = "own-unwinder"))]
use unwinding as _;
