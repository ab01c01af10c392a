//! How to play Sokoban.

use art::Icon;

use crate::error::Result;
use crate::library::level_thumbnail;
use crate::ui::{Body, Button, Cx, Page, Row, View, open};

const TOPICS: [(Icon, &str, &str); 8] = [
    (Icon::Swipe, "help-swipe", "help-swipe-text"),
    (Icon::Hand, "help-tap", "help-tap-text"),
    (Icon::Move, "help-box", "help-box-text"),
    (Icon::Undo, "help-undo", "help-undo-text"),
    (Icon::Hint, "help-hint", "help-hint-text"),
    (Icon::Trophy, "help-records", "help-records-text"),
    (Icon::Pinch, "help-zoom", "help-zoom-text"),
    (Icon::Keyboard, "help-keys", "help-keys-text"),
];

struct Help;

pub fn help_button(cx: &Cx) -> Button {
    Button::new("help", t!(cx, "how-to-play"), open(|_| Ok(Help))).icon(Icon::Help)
}

impl Page for Help {
    fn show(&self, cx: &Cx) -> Result<View> {
        let aim = Row::label(t!(cx, "help-aim")).detail(t!(cx, "help-aim-text"));
        let mut rows = vec![aim.thumbnail(level_thumbnail("#####\n#@$.#\n#  *#\n#####"))];
        rows.extend(
            TOPICS.map(|(icon, title, text)| {
                Row::label(t!(cx, title)).detail(t!(cx, text)).icon(icon)
            }),
        );
        Ok(View::listing("help", t!(cx, "how-to-play"), Body::rows(rows)))
    }
}
