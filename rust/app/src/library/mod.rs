//! The player's packs: listing, searching and arranging them, and going from level to level.

mod about;
mod bundled;
mod choose;
mod course;
mod deleted;
mod level_menu;
mod levels;
mod pack_menu;
mod packs;
mod search;
mod stored;

pub use about::{by_line, level_facts};
pub use bundled::install_bundled;
pub use choose::choose_pack;
pub use course::{current_level, current_pack, play, resume};
pub use levels::Levels;
pub use packs::Packs;
pub use stored::{
    entry, level_of, level_thumbnail, level_title, new_level, new_pack, one_line, pack_title,
    puzzle,
};
