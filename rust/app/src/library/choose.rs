//! Asks for a pack: one that levels can be put in, or the name of one.

use std::sync::Arc;

use art::Icon;
use store::{PackId, PackKind};

use super::stored::{one_line, pack_title};
use crate::FieldKind;
use crate::error::{Error, Result};
use crate::ui::{Ask, Button, Cx, field, open, run};

/// A sheet of the packs that can be changed, which can also make a new one.
pub fn choose_pack(
    cx: &mut Cx,
    title: String,
    then: impl Fn(PackId, &mut Cx) -> Result + Send + Sync + 'static,
) -> Result {
    let then = Arc::new(then);
    let mut sheet = Ask::menu("choose-pack", title);
    for pack in cx.store().packs(cx.player)?.iter().filter(|pack| pack.kind != PackKind::Bundled) {
        let (id, then) = (pack.id, Arc::clone(&then));
        let label = pack_title(pack, cx.language());
        let button = Button::new(format!("pack:{}", id.0), label, run(move |cx| then(id, cx)));
        sheet = sheet.button(button.icon(Icon::Folder));
    }
    cx.open(sheet.button(new_pack_button(cx, move |pack, cx| then(pack, cx))));
    Ok(())
}

pub fn new_pack_button(
    cx: &Cx,
    then: impl Fn(PackId, &mut Cx) -> Result + Send + Sync + 'static,
) -> Button {
    let then = Arc::new(then);
    let ask = open(move |cx| {
        let then = Arc::clone(&then);
        Ok(ask_name(t!(cx, "new-pack"), "", cx, move |name, cx| {
            let pack = cx.store().create_pack(name)?;
            then(pack, cx)
        }))
    });
    Button::new("new-pack", t!(cx, "new-pack"), ask).icon(Icon::Add)
}

pub fn ask_name(
    title: String,
    initial: &str,
    cx: &Cx,
    then: impl Fn(&str, &mut Cx) -> Result + Send + Sync + 'static,
) -> Ask {
    let accept = run(move |cx| match one_line(cx.field("name")).trim() {
        "" => Err(Error::refused(t!(cx, "pack-name-missing"))),
        name => then(name, cx),
    });
    Ask::question("pack-name", title)
        .field(field("name", t!(cx, "pack-name"), &one_line(initial), FieldKind::Words))
        .cancel(cx)
        .button(Button::new("ok", t!(cx, "ok"), accept).primary())
}
