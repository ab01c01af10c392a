//! The level editor: starting a draft, drawing it, checking it, trying it and saving it.
//!
//! A player has one draft. `docs/editor.md` lists the entries of its journals.

mod check;
mod dialogs;
mod easel;
mod help;
mod page;
mod saving;
mod start;
mod trial;

use art::Icon;

pub use page::Editor;
pub use start::{edit_button, home_row, new_level_button, play_button};
pub use trial::resume_trial;

use crate::settings::Setting;
use crate::ui::{Cx, Row};

/// The journal of the draft. The names of those that go with it start the same way.
const DRAFT: &str = "draft";

const LARGEST_SIDES: [usize; 5] = [20, 30, 50, 100, sokoban::MAX_SIDE];
/// An index into `LARGEST_SIDES`.
const LARGEST_SIDE: Setting = Setting::number("largest-level", 2, LARGEST_SIDES.len() as i32 - 1);

fn largest_side(cx: &Cx) -> usize {
    LARGEST_SIDES[cx.preferences.get(LARGEST_SIDE) as usize]
}

pub fn settings_rows(cx: &Cx) -> [Row; 2] {
    let sizes = LARGEST_SIDES.iter().map(|side| format!("{side}×{side}")).collect();
    [
        Row::heading(t!(cx, "editor")),
        Row::choice(cx, LARGEST_SIDE, t!(cx, "editor-largest"), sizes).icon(Icon::Resize),
    ]
}
