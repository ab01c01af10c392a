//! Choosing a style of Bubbles.

use art::{Icon, Sprite};
use bubbles::Style;

use super::scores::Statistics;
use super::table::Tub;
use super::{Bursting, GUIDE, one_tap_row, picture, rule, stored_as, title};
use crate::error::Result;
use crate::general;
use crate::places::Place;
use crate::session::{Table, Turn};
use crate::ui::{Body, Cx, Page, Row, View, open};

/// Each style as it tends to look, in the order of `Style::ALL`.
const PICTURES: [&str; 6] = [
    ".1.. .0.4 .022 .331",
    "2... 21.4 0133 4430",
    "...3 ..13 .214 0224",
    ".140 ..40 2331 2011",
    "...2 ...2 .400 3413",
    "0.... 04... 243.1 22301 13300",
];

pub struct Lobby;

/// Its row of the home screen.
pub fn home_row(cx: &Cx) -> Row {
    Row::link("bubbles", t!(cx, "bubbles"), open(|_| Ok(Lobby)))
        .detail(t!(cx, "bubbles-detail"))
        .thumbnail(picture::sample())
}

fn style_row(style: Style, cx: &Cx) -> Result<Row> {
    let mut table = Tub::new(style, 0);
    let entries = cx.store().journal(cx.player, &stored_as(style))?;
    table.restore(&entries, &Turn::new(cx.shared_store.clone(), cx.player, cx.preferences.clone()));
    let progress = if table.is_in_play() {
        Some(t!(cx, "bubbles-in-play", score = table.scene.game().score()))
    } else {
        let figures = table.tally.best().zip(table.tally.average());
        figures.map(|(best, average)| t!(cx, "bubbles-summary", best = best, average = average))
    };
    let detail: Vec<String> = [rule(style, cx)].into_iter().chain(progress).collect();
    Ok(Row::link(style.key(), title(style, cx), open(move |cx| Bursting::enter(style, cx)))
        .detail(detail.join("\n"))
        .thumbnail(picture::thumbnail(PICTURES[style as usize]))
        .badge(table.is_in_play().then_some(Sprite::Begun)))
}

impl Page for Lobby {
    fn show(&self, cx: &Cx) -> Result<View> {
        let mut rows = Style::ALL
            .into_iter()
            .map(|style| style_row(style, cx))
            .collect::<Result<Vec<Row>>>()?;
        rows.push(one_tap_row(cx));
        rows.push(
            Row::link("statistics", t!(cx, "statistics"), open(|_| Ok(Statistics)))
                .icon(Icon::Chart),
        );
        let commands = vec![GUIDE.button(cx), general::settings_button(cx)];
        Ok(View::listing("bubbles", t!(cx, "bubbles"), Body::rows(rows).commands(commands)))
    }

    fn place(&self) -> Option<Place> {
        Some(Place::Bubbles)
    }
}
