//! Level files in and out: reading what arrives, previewing and storing it, and sharing.

mod export;
mod outgoing;
mod preview;
mod reading;
mod sentences;
mod storing;

use std::sync::Arc;

use art::Icon;

pub use export::Export;
pub use outgoing::{Solutions, level_text, pack_text};
pub use reading::Reading;
pub use sentences::{describe_warning, refusal};
pub use storing::store_reading;

use crate::Effect;
use crate::error::Result;
use crate::ui::{Button, Cx, Incoming, run};
use preview::Preview;

/// Previews what no page has taken.
pub fn receive(incoming: Incoming, cx: &mut Cx) -> Result {
    let source = Arc::new(incoming);
    preview::read(Arc::clone(&source), None, cx, |reading, cx| {
        cx.open(Preview::new(source, reading));
    })
}

pub fn pick_file_button(cx: &Cx) -> Button {
    effect_button("open-file", t!(cx, "open-file"), Effect::PickFile).icon(Icon::Import).letter('o')
}

pub fn paste_button(label: String) -> Button {
    effect_button("paste", label, Effect::Paste).icon(Icon::Paste).letter('v')
}

fn effect_button(id: &str, label: String, effect: Effect) -> Button {
    let ask = run(move |cx| {
        cx.effect(effect.clone());
        Ok(())
    });
    Button::new(id, label, ask)
}
