//! Levels made on the spot: Endless, and the daily level with its calendar.

mod calendar;
mod daily;
mod endless;
mod workshop;

use art::Icon;
use generator::Difficulty;
use store::NewLevel;

pub use calendar::{Calendar, daily_row};
pub use daily::resume_day;
pub use endless::{Endless, endless_row, resume_endless};

use crate::library;
use crate::play::Play;
use crate::ui::{Button, Cx, on};

fn difficulty_name(difficulty: Difficulty, cx: &Cx) -> String {
    match difficulty {
        Difficulty::Easy => t!(cx, "generated-easy"),
        Difficulty::Medium => t!(cx, "generated-medium"),
        Difficulty::Hard => t!(cx, "generated-hard"),
    }
}

/// Copies the level on show to a pack. Progress goes by content, so it comes too.
fn keep_button(cx: &Cx) -> Button {
    let keep = on(|play: &mut Play, cx| {
        let session = play.seat.lock();
        let puzzle = &session.table.puzzle;
        let level = NewLevel {
            title: puzzle.title.clone(),
            author: puzzle.author.clone(),
            solutions: puzzle.solutions.iter().map(ToString::to_string).collect(),
            ..NewLevel::from_board(&puzzle.level.board().to_string())
        };
        library::choose_pack(cx, t!(cx, "generated-keep"), move |pack, cx| {
            let title = library::pack_title(&cx.store().pack(cx.player, pack)?, cx.language());
            cx.store().add_level(pack, &level)?;
            cx.toast(t!(cx, "generated-kept", pack = title));
            Ok(())
        })
    });
    Button::new("keep", t!(cx, "generated-keep"), keep).icon(Icon::Save)
}
