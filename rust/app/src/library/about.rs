//! What is known of a level or a pack: its author, its size and its notes.

use art::Icon;
use sokoban::Level;
use store::{LevelId, PackId};

use super::stored::{clipped, level_thumbnail, level_title, one_line, pack_title, playable};
use crate::error::{Result, describe_problem};
use crate::ui::{Body, Button, Cx, Page, Row, View, open};

/// A phone takes too long to lay out more text than this. An export has all of it.
const LONGEST_NOTES: usize = 20_000;

#[derive(Clone, Copy)]
pub enum About {
    Pack(PackId),
    Level(LevelId),
}

pub fn by_line(author: &str, cx: &Cx) -> Option<String> {
    (!author.is_empty()).then(|| t!(cx, "by-author", author = one_line(author)))
}

pub fn level_facts(level: &Level, solutions: usize, cx: &Cx) -> String {
    let (size, boxes) = (level.size(), level.box_count());
    let facts = t!(cx, "level-facts", width = size.width, height = size.height, boxes = boxes);
    match solutions {
        0 => facts,
        count => t!(cx, "level-facts-solutions", facts = facts, count = count),
    }
}

impl About {
    pub fn button(self, cx: &Cx) -> Button {
        Button::new("notes", t!(cx, "notes"), open(move |_| Ok(self))).icon(Icon::Info)
    }
}

impl Page for About {
    fn show(&self, cx: &Cx) -> Result<View> {
        let (row, facts, author, notes) = match *self {
            About::Pack(id) => {
                let pack = cx.store().pack(cx.player, id)?;
                let row = Row::label(pack_title(&pack, cx.language())).icon(Icon::Folder);
                (row, t!(cx, "level-count", count = pack.levels), pack.author, pack.notes)
            }
            About::Level(id) => {
                let level = cx.store().level_by_id(id)?;
                let facts = match playable(&level) {
                    Ok(playable) => level_facts(&playable, level.solutions.len(), cx),
                    Err(problem) => describe_problem(&problem, cx.language()),
                };
                let row = Row::label(level_title(&level, cx.language()));
                (row.thumbnail(level_thumbnail(&level.board)), facts, level.author, level.notes)
            }
        };
        let detail: Vec<String> = by_line(&author, cx).into_iter().chain([facts]).collect();
        let notes =
            if notes.is_empty() { t!(cx, "no-notes") } else { clipped(&notes, LONGEST_NOTES) };
        let rows = vec![row.detail(detail.join("\n")), Row::label(t!(cx, "notes")).detail(notes)];
        Ok(View::listing("notes", t!(cx, "notes"), Body::rows(rows)))
    }
}
