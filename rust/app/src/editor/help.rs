//! How to use the editor.

use art::Icon;

use crate::error::Result;
use crate::ui::{Body, Cx, Page, Row, View};

const TOPICS: [(Icon, &str, &str); 6] = [
    (Icon::Edit, "editor-help-draw", "editor-help-draw-text"),
    (Icon::Warning, "editor-help-rules", "editor-help-rules-text"),
    (Icon::Play, "editor-help-try", "editor-help-try-text"),
    (Icon::Resize, "editor-help-room", "editor-help-room-text"),
    (Icon::Save, "editor-help-save", "editor-help-save-text"),
    (Icon::Keyboard, "help-keys", "editor-help-keys-text"),
];

pub struct Help;

impl Page for Help {
    fn show(&self, cx: &Cx) -> Result<View> {
        let row = |(icon, title, text)| Row::label(t!(cx, title)).detail(t!(cx, text)).icon(icon);
        Ok(View::listing("editor-help", t!(cx, "editor-help"), Body::rows(TOPICS.map(row).into())))
    }
}
