//! The packs and levels that were deleted lately. Pressing one brings it back.

use art::{Icon, Sprite};
use store::Store;

use super::course::keeping_place;
use super::stored::{level_thumbnail, one_line, pack_title};
use crate::Thumbnail;
use crate::error::Result;
use crate::ui::{Body, Button, Cx, Page, Row, View, open, run};

pub struct RecentlyDeleted;

impl RecentlyDeleted {
    /// Only if there is something to bring back.
    pub fn button(cx: &Cx) -> Result<Option<Button>> {
        let is_empty =
            cx.store().deleted_packs()?.is_empty() && cx.store().deleted_levels()?.is_empty();
        let button = Button::new("deleted", t!(cx, "deleted-title"), open(|_| Ok(RecentlyDeleted)));
        Ok((!is_empty).then(|| button.icon(Icon::Delete)))
    }
}

fn row<Id: Copy + Send + Sync + 'static>(
    name: String,
    deleted: &store::Deleted<Id>,
    undelete: fn(&Store, Id) -> store::Result<()>,
    cx: &Cx,
) -> Row {
    let (id, pack) = (deleted.id, deleted.pack);
    let title = match &*deleted.title {
        "" => t!(cx, "deleted-untitled"),
        title => one_line(title),
    };
    let done = t!(cx, "deleted-back", title = &title);
    let bring_back = run(move |cx| {
        keeping_place(pack, cx, |store| undelete(store, id))?;
        cx.toast(done.clone());
        Ok(())
    });
    Row::link(name, title, bring_back).thumbnail(match &*deleted.board {
        "" => Thumbnail::row(&[Sprite::Box]),
        board => level_thumbnail(board),
    })
}

impl Page for RecentlyDeleted {
    fn show(&self, cx: &Cx) -> Result<View> {
        let (packs, levels) = (cx.store().deleted_packs()?, cx.store().deleted_levels()?);
        let mut rows = Vec::new();
        rows.extend((!packs.is_empty()).then(|| Row::heading(t!(cx, "packs"))));
        for pack in &packs {
            rows.push(row(format!("pack:{}", pack.id.0), pack, Store::undelete_pack, cx));
        }
        rows.extend((!levels.is_empty()).then(|| Row::heading(t!(cx, "search-levels"))));
        for level in &levels {
            let pack = pack_title(&cx.store().pack(cx.player, level.pack)?, cx.language());
            let name = format!("level:{}", level.id.0);
            rows.push(row(name, level, Store::undelete_level, cx).detail(pack));
        }
        let note = t!(cx, if rows.is_empty() { "deleted-none" } else { "deleted-hint" });
        Ok(View::listing("deleted", t!(cx, "deleted-title"), Body::rows(rows).note(note)))
    }
}
