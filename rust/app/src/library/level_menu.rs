//! What can be done with a level: read about it, share, copy, move and delete it.

use art::Icon;
use store::{LevelId, PackId, PackKind, Store, StoredLevel};

use super::about::{About, by_line};
use super::choose::choose_pack;
use super::course::keeping_place;
use super::stored::{entry, level_title, pack_title, playable};
use crate::FieldKind;
use crate::error::{Error, Result};
use crate::files::Export;
use crate::ui::{Ask, Button, Cx, field, open, run};

pub fn level_menu(id: LevelId, cx: &Cx) -> Result<Ask> {
    let level = cx.store().level_by_id(id)?;
    let pack = cx.store().pack(cx.player, level.pack)?;
    let text = match playable(&level) {
        Ok(_) => by_line(&level.author, cx).unwrap_or_default(),
        Err(problem) => Error::Unplayable(problem).sentence(cx.language()),
    };
    let share = open(move |cx| Export::level(entry(cx.store().level_by_id(id)?), cx));
    let mut menu = Ask::menu("level-menu", level_title(&level, cx.language()))
        .text(text)
        .button(About::Level(id).button(cx))
        .button(Button::new("share", t!(cx, "share"), share).icon(Icon::Share))
        .button(crate::editor::edit_button(&level, cx))
        .button(copy_button(id, cx));
    if pack.kind != PackKind::Bundled {
        let renumber = renumber_button(&level, pack.levels, cx);
        menu = menu.buttons([move_button(&level, cx), renumber, delete_button(&level, cx)]);
    }
    Ok(menu)
}

fn report(id: &str, pack: PackId, cx: &mut Cx) -> Result {
    let pack = pack_title(&cx.store().pack(cx.player, pack)?, cx.language());
    cx.toast(t!(cx, id, pack = pack));
    Ok(())
}

pub fn copy_button(id: LevelId, cx: &Cx) -> Button {
    let choose = run(move |cx| {
        choose_pack(cx, t!(cx, "level-copy"), move |to, cx| {
            cx.store().copy_level(id, to)?;
            report("level-copied", to, cx)
        })
    });
    Button::new("copy-to", t!(cx, "level-copy"), choose).icon(Icon::Copy)
}

fn move_button(level: &StoredLevel, cx: &Cx) -> Button {
    let (id, from) = (level.id, level.pack);
    let choose = run(move |cx| {
        choose_pack(cx, t!(cx, "level-move"), move |to, cx| {
            keeping_place(from, cx, |store| store.move_level(id, to))?;
            report("level-moved", to, cx)
        })
    });
    Button::new("move-to", t!(cx, "level-move"), choose).icon(Icon::Move)
}

fn renumber_button(level: &StoredLevel, count: usize, cx: &Cx) -> Button {
    let (id, pack) = (level.id, level.pack);
    let accept = run(move |cx| {
        let number = cx.field("number").trim().parse().ok().filter(|it| (1..=count).contains(it));
        let number =
            number.ok_or_else(|| Error::refused(t!(cx, "no-such-level", count = count)))?;
        keeping_place(pack, cx, |store| store.reorder_level(id, number))
    });
    let ask = Ask::question("renumber", t!(cx, "level-renumber"))
        .field(field("number", t!(cx, "level-range", count = count), "", FieldKind::Digits))
        .cancel(cx)
        .button(Button::new("ok", t!(cx, "ok"), accept).primary());
    let button = Button::new("renumber", t!(cx, "level-renumber"), open(move |_| Ok(ask.clone())));
    button.icon(Icon::Number).enabled(count > 1)
}

fn delete_button(level: &StoredLevel, cx: &Cx) -> Button {
    let (id, pack, title) = (level.id, level.pack, level_title(level, cx.language()));
    let delete = run(move |cx| {
        keeping_place(pack, cx, |store| store.delete_level(id))?;
        let undo = run(move |cx| keeping_place(pack, cx, |store: &Store| store.undelete_level(id)));
        let undo = Button::new("undo-delete", t!(cx, "undo"), undo);
        cx.toast_with(t!(cx, "library-deleted", title = &title), undo);
        Ok(())
    });
    Button::new("delete", t!(cx, "library-delete"), delete).icon(Icon::Delete).danger()
}
