//! What Mines and Bubbles share as games dealt from a seed: new seeds, endings and help pages.

use art::Icon;

use crate::Thumbnail;
use crate::error::Result;
use crate::ui::{Body, Button, Cx, Page, Row, View, open};

/// Seeds are short enough to read out.
const SEEDS: u64 = 1_000_000_000;
/// How long a finished board is left in sight before its sheet rises.
const LINGER_MS: i64 = 900;

/// The seed of a new game. The last game's is mixed in, so even the same instant gives another.
pub fn fresh_seed(last: u64, cx: &Cx) -> u64 {
    let mix = |seed: u64, part: i64| {
        (seed ^ part as u64).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29)
    };
    [cx.unix_seconds(), cx.now, cx.player.0].into_iter().fold(last, mix) % SEEDS
}

pub fn statistics_button(page: impl Page + Copy + Sync, cx: &Cx) -> Button {
    Button::new("statistics", t!(cx, "statistics"), open(move |_| Ok(page))).icon(Icon::Chart)
}

/// A figure, or a dash where there is none yet.
pub fn or_dash(figure: Option<impl ToString>) -> String {
    figure.map_or("–".to_owned(), |figure| figure.to_string())
}

/// Raises the sheet at the end of a game once, after a moment to see the board.
#[derive(Default)]
pub struct Ending {
    due: Option<i64>,
    shown: bool,
}

impl Ending {
    /// For `Page::update`: whether to open the sheet now.
    pub fn is_due(&mut self, is_over: bool, cx: &mut Cx) -> bool {
        if !is_over {
            *self = Ending::default();
        } else if !self.shown {
            let linger = if cx.preferences.reduced_motion() { 0 } else { LINGER_MS };
            let wait = *self.due.get_or_insert(cx.now + linger) - cx.now;
            if wait > 0 {
                cx.wake_in(wait);
            }
            self.shown = wait <= 0 && cx.is_topmost;
            return self.shown;
        }
        false
    }
}

/// A page on how to play. Each topic is an icon and the ids of its title and its text.
#[derive(Clone, Copy)]
pub struct Guide {
    pub name: &'static str,
    pub aim: &'static str,
    pub picture: fn() -> Thumbnail,
    pub topics: &'static [(Icon, &'static str, &'static str)],
}

impl Guide {
    pub fn button(self, cx: &Cx) -> Button {
        Button::new("help", t!(cx, "how-to-play"), open(move |_| Ok(self))).icon(Icon::Help)
    }
}

impl Page for Guide {
    fn show(&self, cx: &Cx) -> Result<View> {
        let aim =
            Row::label(t!(cx, "the-aim")).detail(t!(cx, self.aim)).thumbnail((self.picture)());
        let topic =
            |&(icon, title, text)| Row::label(t!(cx, title)).detail(t!(cx, text)).icon(icon);
        let rows = [aim].into_iter().chain(self.topics.iter().map(topic)).collect();
        Ok(View::listing(self.name, t!(cx, "how-to-play"), Body::rows(rows)))
    }
}
