//! Sokoban on the shared board: playing a level, help with it, winning it and replaying it.

mod advice;
mod exchange;
mod glide;
mod hand;
mod marks;
mod menu;
mod outcome;
mod page;
mod replay;
mod rescue;
mod scenery;
mod speech;
mod table;
mod thumbnail;

use std::sync::Arc;

use sokoban::{Level, Solution};
use store::{LevelKey, Store};

pub use advice::search_limits;
pub use page::Play;
pub use replay::Replay;
pub use scenery::{box_sprite, ground_sprites};
pub use table::Warehouse;
pub use thumbnail::thumbnail;

use crate::error::Result;
use crate::places::Place;
use crate::session::Turn;
use crate::settings::Setting;
use crate::ui::{Button, Cx};

pub const STEP_SPEED: Setting = Setting::number("step-speed", 2, 4);
pub const REPLAY_SPEED: Setting = Setting::number("replay-speed", 1, 4);
pub const PAD: Setting = Setting::switch("pad", false);
pub const KEEP_GAMES: Setting = Setting::switch("keep-games", true);
pub const WARN_STUCK: Setting = Setting::switch("warn-stuck", true);
pub const SHADE_DEAD_SQUARES: Setting = Setting::switch("dead-squares", false);

/// Stores more than the record, in the transaction of the winning move. The flag says it was helped.
pub type WinHook = Box<dyn Fn(&Store, &Turn, &Solution, bool) -> store::Result<()> + Send>;

/// A level to play.
pub struct Puzzle {
    pub level: Arc<Level>,
    pub key: LevelKey,
    pub title: String,
    pub author: String,
    /// Those that came with it. They set its par, and make hints instant.
    pub solutions: Vec<Solution>,
    pub on_win: Option<WinHook>,
}

impl Puzzle {
    pub fn new(level: Level, title: String, solutions: Vec<Solution>) -> Puzzle {
        let (key, level) = (LevelKey::of(&level), Arc::new(level));
        Puzzle { level, key, title, author: String::new(), solutions, on_win: None }
    }
}

/// Where a level comes from, such as a pack or the daily calendar, and so where it leads.
pub trait Course: Send + 'static {
    /// The line under the level's title. The size is added to it.
    fn subtitle(&self, cx: &Cx) -> String;

    /// A line that teaches.
    fn guidance(&self, _cx: &Cx) -> Option<String> {
        None
    }

    /// The buttons at the two ends of the bottom bar.
    fn ends(&self, _cx: &Cx) -> [Option<Button>; 2] {
        [None, None]
    }

    /// Its own rows of the level's menu.
    fn menu(&self, _cx: &Cx) -> Vec<Button> {
        Vec::new()
    }

    /// The level as it is shared, if it has more to it than its `Puzzle` has.
    fn entry(&self) -> Option<formats::Entry> {
        None
    }

    /// The way on from a win.
    fn onward(&self, cx: &Cx) -> Result<Button>;

    /// The name of the journal that holds the game.
    fn journal(&self, key: LevelKey) -> String {
        store::game_name(key)
    }

    fn place(&self) -> Option<Place>;

    /// As `Page::update`.
    fn update(&mut self, _cx: &mut Cx) -> Result {
        Ok(())
    }
}
