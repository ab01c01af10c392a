//! The player's packs: listing them, choosing a level, and going from one level to the next.

mod bundled;
mod course;
mod levels;
mod packs;
mod stored;

pub use bundled::install_bundled;
pub use course::{current_level, current_pack, resume};
pub use levels::Levels;
pub use packs::Packs;
pub use stored::{level_thumbnail, level_title, pack_title, puzzle};

use crate::error::{Error, Result};
use crate::ui::{Cx, Incoming};

/// Imports what no page has taken.
pub fn receive(incoming: Incoming, cx: &mut Cx) -> Result {
    let details = match incoming {
        Incoming::File { name, bytes } => format!("{name}: {}", bytes.len()),
        Incoming::Text(text) => text,
    };
    Err(Error::Refused { sentence: t!(cx, "error-system"), details })
}
