//! The outermost screen, which offers the games.

use art::Sprite;

use super::{help_button, settings_button};
use crate::error::Result;
use crate::generated;
use crate::places::Place;
use crate::ui::{Body, Cx, Incoming, Page, Row, View, open, run};
use crate::{Thumbnail, backups, library, players};

pub struct Home;

/// The level of Sokoban that the player is on.
fn continue_row(cx: &Cx) -> Result<Option<Row>> {
    let Some(pack) = library::current_pack(cx)? else { return Ok(None) };
    let level = library::current_level(pack.id, cx)?;
    let go = run(move |cx| {
        cx.go(Place::playing(pack.id));
        Ok(())
    });
    let title = library::pack_title(&pack, cx.language());
    let place = t!(cx, "level-of-pack", pack = title, number = level.number, count = pack.levels);
    let row = Row::link("continue", t!(cx, "continue"), go)
        .detail(format!("{}\n{place}", library::level_title(&level, cx.language())))
        .thumbnail(library::level_thumbnail(&level.board))
        .progress(pack.solved, pack.playable)
        .current(true);
    Ok(Some(row))
}

impl Page for Home {
    fn receive(&mut self, incoming: Incoming, cx: &mut Cx) -> Result<Option<Incoming>> {
        backups::take_if_backup(incoming, cx)
    }

    fn show(&self, cx: &Cx) -> Result<View> {
        let mut rows = vec![Row::heading(t!(cx, "sokoban"))];
        rows.extend(continue_row(cx)?);
        rows.push(
            Row::link("packs", t!(cx, "packs"), open(|_| Ok(library::Packs)))
                .detail(t!(cx, "packs-detail"))
                .thumbnail(Thumbnail::row(&[Sprite::Box])),
        );
        rows.extend([generated::daily_row(cx)?, generated::endless_row(cx)]);
        rows.push(crate::editor::home_row(cx)?);
        rows.push(Row::heading(t!(cx, "more-games")));
        rows.extend([crate::mines::home_row(cx), crate::bubbles::home_row(cx)]);
        let commands = vec![players::players_button(cx)?, help_button(cx), settings_button(cx)];
        Ok(View::listing("home", t!(cx, "app-name"), Body::rows(rows).commands(commands)))
    }
}
