//! The list of packs, each with its progress, and the ways to get more.

use std::ops::Range;

use art::{Icon, Sprite};
use store::Pack;

use super::Levels;
use super::choose::new_pack_button;
use super::course::current_pack;
use super::deleted::RecentlyDeleted;
use super::pack_menu::{Over, PackMenu};
use super::search::Search;
use super::stored::{level_thumbnail, pack_title};
use crate::error::Result;
use crate::places::Place;
use crate::ui::{Body, Button, Cx, Page, Row, View, open};
use crate::{Thumbnail, files};

pub struct Packs;

fn name(pack: &Pack) -> String {
    pack.slug.clone().unwrap_or_else(|| pack.id.0.to_string())
}

pub(super) fn pack_row(pack: &Pack, cx: &Cx) -> Row {
    let id = pack.id;
    let picture = match cx.store().level(id, 1) {
        Ok(first) => level_thumbnail(&first.board),
        Err(_) => Thumbnail::row(&[Sprite::Box]),
    };
    let show = open(move |cx| Levels::open(id, cx));
    Row::link(format!("pack:{}", name(pack)), pack_title(pack, cx.language()), show)
        .detail(progress(pack, cx))
        .progress(pack.solved, pack.playable)
        .badge((pack.playable > 0 && pack.solved == pack.playable).then_some(Sprite::Trophy))
        .thumbnail(picture)
}

pub(super) fn progress(pack: &Pack, cx: &Cx) -> String {
    match pack.playable {
        0 => t!(cx, "level-count", count = pack.levels),
        count => t!(cx, "pack-progress", solved = pack.solved, count = count),
    }
}

impl Page for Packs {
    fn show(&self, cx: &Cx) -> Result<View> {
        let commands = vec![
            files::pick_file_button(cx),
            files::paste_button(t!(cx, "paste")),
            new_pack_button(cx, |pack, cx| Levels::open(pack, cx).map(|levels| cx.open(levels))),
            crate::editor::new_level_button(cx),
        ];
        let body = Body::default().paged(cx.store().packs(cx.player)?.len()).commands(commands);
        let search = Button::new("search", t!(cx, "search"), open(|_| Ok(Search)));
        let actions =
            RecentlyDeleted::button(cx)?.into_iter().chain([search.icon(Icon::Search).letter('/')]);
        Ok(actions.fold(View::listing("packs", t!(cx, "packs"), body), View::action))
    }

    fn rows(&self, range: Range<usize>, cx: &Cx) -> Result<Vec<Row>> {
        let (packs, current) =
            (cx.store().packs(cx.player)?, current_pack(cx)?.map(|pack| pack.id));
        let row = |pack: &Pack| {
            let menu = PackMenu { pack: pack.id, over: Over::List };
            let menu = menu.button(format!("pack-menu:{}", name(pack)), cx);
            pack_row(pack, cx).menu(menu).current(current == Some(pack.id))
        };
        Ok(packs.iter().skip(range.start).take(range.len()).map(row).collect())
    }

    fn place(&self) -> Option<Place> {
        Some(Place::Packs)
    }
}
