//! The list of packs, each with its progress.

use art::Sprite;
use store::Pack;

use super::Levels;
use super::stored::{level_thumbnail, pack_title};
use crate::error::Result;
use crate::places::Place;
use crate::ui::{Body, Cx, Page, Row, View, open};

pub struct Packs;

fn row(pack: &Pack, cx: &Cx) -> Row {
    let id = pack.id;
    let name = pack.slug.clone().unwrap_or_else(|| id.0.to_string());
    let row = Row::link(
        format!("pack:{name}"),
        pack_title(pack, cx.language()),
        open(move |cx| Levels::open(id, cx)),
    )
    .detail(t!(cx, "pack-progress", solved = pack.solved, count = pack.playable))
    .progress(pack.solved, pack.playable)
    .badge((pack.playable > 0 && pack.solved == pack.playable).then_some(Sprite::Trophy));
    match cx.store().level(id, 1) {
        Ok(first) => row.thumbnail(level_thumbnail(&first.board)),
        Err(_) => row,
    }
}

impl Page for Packs {
    fn show(&self, cx: &Cx) -> Result<View> {
        let rows = cx.store().packs(cx.player)?.iter().map(|pack| row(pack, cx)).collect();
        Ok(View::listing("packs", t!(cx, "packs"), Body::rows(rows)))
    }

    fn place(&self) -> Option<Place> {
        Some(Place::Packs)
    }
}
