//! Finds packs and levels by title or author, as the player types.

use store::{Found, Progress, StoredLevel};

use super::levels::level_row;
use super::packs::pack_row;
use super::stored::{level_title, pack_title};
use crate::FieldKind;
use crate::error::Result;
use crate::ui::{Body, Cx, Page, Row, View, field};

const MOST_LEVELS: usize = 60;

pub struct Search;

fn found_row((level, progress): &(StoredLevel, Progress), cx: &Cx) -> Result<Row> {
    let pack = cx.store().pack(cx.player, level.pack)?;
    let title = pack_title(&pack, cx.language());
    let place = t!(cx, "level-of-pack", pack = title, number = level.number, count = pack.levels);
    let name = format!("{}:{}", pack.slug.unwrap_or(pack.id.0.to_string()), level.number);
    Ok(level_row(&name, level_title(level, cx.language()), level, *progress, cx).detail(place))
}

impl Page for Search {
    fn show(&self, cx: &Cx) -> Result<View> {
        let query = cx.field("query").trim();
        let Found { packs, levels } = match query {
            "" => Found::default(),
            _ => cx.store().search(cx.player, query, MOST_LEVELS + 1)?,
        };
        let mut rows =
            vec![Row::input(field("query", t!(cx, "search-field"), "", FieldKind::Words))];
        if !packs.is_empty() {
            rows.push(Row::heading(t!(cx, "packs")));
            rows.extend(packs.iter().take(MOST_LEVELS).map(|pack| pack_row(pack, cx)));
        }
        if !levels.is_empty() {
            rows.push(Row::heading(t!(cx, "search-levels")));
            for found in levels.iter().take(MOST_LEVELS) {
                rows.push(found_row(found, cx)?);
            }
        }
        if levels.len().max(packs.len()) > MOST_LEVELS {
            rows.push(Row::label(t!(cx, "search-more")));
        } else if rows.len() == 1 && !query.is_empty() {
            rows.push(Row::label(t!(cx, "search-nothing")));
        }
        Ok(View::listing("search", t!(cx, "search"), Body::rows(rows)))
    }
}
