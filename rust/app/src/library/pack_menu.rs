//! What can be done with a pack: read about it, share, rename, move and delete it.

use art::Icon;
use store::{Pack, PackId, PackKind};

use super::about::{About, by_line};
use super::choose::ask_name;
use super::stored::pack_title;
use crate::error::Result;
use crate::files::Export;
use crate::places::Place;
use crate::ui::{Ask, Button, Cx, Page, View, open, run};

/// Where the menu was opened. A pack is moved only where the list can be seen to change.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Over {
    List,
    Grid,
}

#[derive(Clone, Copy)]
pub struct PackMenu {
    pub pack: PackId,
    pub over: Over,
}

impl PackMenu {
    pub fn button(self, id: String, cx: &Cx) -> Button {
        Button::new(id, t!(cx, "menu"), open(move |_| Ok(self))).icon(Icon::Menu)
    }

    /// The menu stays open for a step up or down, so that it can be pressed again.
    fn move_buttons(self, index: usize, count: usize, cx: &Cx) -> [Button; 3] {
        let button = |id: &str, icon: Icon, to: usize| {
            let reorder = run(move |cx| {
                cx.store().reorder_pack(self.pack, to)?;
                cx.announce(t!(cx, "pack-moved", number = to + 1, count = count));
                Ok(())
            });
            Button::new(id, t!(cx, id), reorder).icon(icon).enabled(to != index && to < count)
        };
        [
            button("pack-to-top", Icon::First, 0),
            button("pack-up", Icon::Up, index.saturating_sub(1)).stays(),
            button("pack-down", Icon::Down, index + 1).stays(),
        ]
    }

    fn change_buttons(self, pack: &Pack, cx: &Cx) -> [Button; 2] {
        let (id, title) = (pack.id, pack.title.clone());
        let rename = open(move |cx| {
            let rename = move |name: &str, cx: &mut Cx| Ok(cx.store().rename_pack(id, name)?);
            Ok(ask_name(t!(cx, "pack-rename"), &title, cx, rename))
        });
        let delete = run(move |cx| self.ask_to_delete(cx));
        [
            Button::new("rename", t!(cx, "pack-rename"), rename).icon(Icon::Edit),
            Button::new("delete", t!(cx, "library-delete"), delete).icon(Icon::Delete).danger(),
        ]
    }

    fn ask_to_delete(self, cx: &mut Cx) -> Result {
        let pack = cx.store().pack(cx.player, self.pack)?;
        if pack.levels == 0 {
            return self.delete(cx);
        }
        let delete =
            Button::new("delete", t!(cx, "library-delete"), run(move |cx| self.delete(cx)));
        let title = t!(cx, "pack-delete-title", pack = pack_title(&pack, cx.language()));
        let text = t!(cx, "pack-delete-text", count = pack.levels);
        cx.open(Ask::question("delete-pack", title).text(text).cancel(cx).button(delete.danger()));
        Ok(())
    }

    fn delete(self, cx: &mut Cx) -> Result {
        let title = pack_title(&cx.store().pack(cx.player, self.pack)?, cx.language());
        cx.store().delete_pack(self.pack)?;
        if self.over == Over::Grid {
            cx.go(vec![Place::Packs]);
        }
        let undo = run(move |cx| Ok(cx.store().undelete_pack(self.pack)?));
        let undo = Button::new("undo-delete", t!(cx, "undo"), undo);
        cx.toast_with(t!(cx, "library-deleted", title = title), undo);
        Ok(())
    }
}

impl Page for PackMenu {
    fn show(&self, cx: &Cx) -> Result<View> {
        let (id, packs) = (self.pack, cx.store().packs(cx.player)?);
        let index = packs.iter().position(|pack| pack.id == id).ok_or(store::Error::NotFound)?;
        let pack = &packs[index];
        let share = Button::new("share", t!(cx, "share"), open(move |cx| Export::pack(id, cx)));
        let mut menu = Ask::menu("pack-menu", pack_title(pack, cx.language()))
            .text(by_line(&pack.author, cx).unwrap_or_default())
            .button(About::Pack(id).button(cx))
            .button(share.icon(Icon::Share).enabled(pack.levels > 0));
        if self.over == Over::List {
            // The sheet may cover the list.
            menu = menu
                .text(t!(cx, "pack-moved", number = index + 1, count = packs.len()))
                .buttons(self.move_buttons(index, packs.len(), cx));
        }
        if pack.kind != PackKind::Bundled {
            menu = menu.buttons(self.change_buttons(pack, cx));
        }
        Ok(menu.view())
    }
}
