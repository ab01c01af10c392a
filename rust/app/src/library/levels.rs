//! A pack's levels as a grid of thumbnails, marked solved or begun.

use std::ops::Range;

use art::Sprite;
use store::{PackId, Progress, StoredLevel};

use super::course::{current_level, play};
use super::stored::{level_thumbnail, level_title, pack_title};
use crate::error::Result;
use crate::places::Place;
use crate::ui::{Body, Cx, Page, Row, View, open};

pub struct Levels {
    pack: PackId,
}

impl Levels {
    pub fn open(pack: PackId, cx: &Cx) -> Result<Levels> {
        cx.store().pack(cx.player, pack)?;
        Ok(Levels { pack })
    }

    fn current(&self, cx: &Cx) -> usize {
        current_level(self.pack, cx).map_or(1, |level| level.number)
    }
}

fn tile(level: &StoredLevel, progress: Progress, cx: &Cx) -> Row {
    let (pack, number) = (level.pack, level.number);
    let (badge, state) = match progress {
        _ if level.key.is_none() => (Some(Sprite::Unplayable), "level-unplayable"),
        Progress::Untouched => (None, "level-untouched"),
        Progress::Begun => (Some(Sprite::Begun), "level-begun"),
        Progress::Helped => (Some(Sprite::Helped), "level-helped"),
        Progress::Solved => (Some(Sprite::Solved), "level-solved"),
    };
    Row::link(format!("level:{number}"), number.to_string(), open(move |cx| play(pack, number, cx)))
        .detail(level.title.clone())
        .spoken(t!(cx, state, number = number, title = level_title(level, cx.language())))
        .thumbnail(level_thumbnail(&level.board))
        .badge(badge)
}

impl Page for Levels {
    fn show(&self, cx: &Cx) -> Result<View> {
        let pack = cx.store().pack(cx.player, self.pack)?;
        let body = Body::default().paged(pack.levels).tiles(0).focus(self.current(cx) - 1);
        Ok(View::listing("levels", pack_title(&pack, cx.language()), body).subtitle(t!(
            cx,
            "pack-progress",
            solved = pack.solved,
            count = pack.playable
        )))
    }

    fn rows(&self, range: Range<usize>, cx: &Cx) -> Result<Vec<Row>> {
        let current = self.current(cx);
        let levels = cx.store().levels(cx.player, self.pack, range.start, range.len())?;
        let tile = |(level, progress): &(StoredLevel, Progress)| {
            tile(level, *progress, cx).current(level.number == current)
        };
        Ok(levels.iter().map(tile).collect())
    }

    fn place(&self) -> Option<Place> {
        Some(Place::Levels { pack: self.pack.0 })
    }
}
