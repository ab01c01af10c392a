//! Choosing a board of Mines: a standard size, a custom one, or one that was shared.

use art::{Icon, Sprite};
use mines::{Deal, Field, Impossible, MAX_SIDE, MIN_SIDE, Status};

use super::entry::{Deed, Entry, Origin};
use super::records::{self, Statistics, Tally};
use super::table::Minefield;
use super::{GUIDE, Slot, Sweeping, chosen_kind, describe_field, no_guess_row, picture};
use crate::error::{Error, Result};
use crate::places::Place;
use crate::session::{Table, Turn};
use crate::ui::{Ask, Body, Button, Cx, Page, Row, View, field, open, run};
use crate::{FieldKind, general};

const PICTURES: [&str; 5] = [
    "01F 011 000",
    "01F# 12## 1F32 1110",
    "1F3## 13F#F 02F43 133F1 #F211",
    "### ### ###",
    "01F 12# F##",
];

pub struct Lobby;

/// Its row of the home screen.
pub fn home_row(cx: &Cx) -> Row {
    Row::link("mines", t!(cx, "mines"), open(|_| Ok(Lobby)))
        .detail(t!(cx, "mines-detail"))
        .thumbnail(picture::sample())
}

/// The game that a slot holds, if it has ever held one.
fn kept(slot: Slot, cx: &Cx) -> Result<Option<Minefield>> {
    let entries = cx.store().journal(cx.player, &slot.journal())?;
    let mut table = Minefield::new();
    table.restore(&entries, &Turn::new(cx.shared_store.clone(), cx.player, cx.preferences.clone()));
    Ok(matches!(
        entries.first().and_then(|entry| Entry::read(entry)),
        Some(Entry(_, Deed::Deal(..)))
    )
    .then_some(table))
}

fn slot_row(slot: Slot, table: Option<&Minefield>, cx: &Cx) -> Result<Row> {
    let in_play = table.filter(|table| table.game.status() == Status::Playing);
    let field = table.map_or(slot.field(), |table| table.deal.field);
    let progress = match in_play {
        Some(table) => Some(t!(cx, "mines-in-play", mines = table.game.mines_left())),
        None => Tally::of(&cx.store().results(cx.player, &records::kind(field, chosen_kind(cx)))?)
            .summary(cx),
    };
    let detail: Vec<String> = [describe_field(field, cx)].into_iter().chain(progress).collect();
    Ok(Row::link(slot.key(), slot.title(cx), open(move |cx| Sweeping::enter(slot, cx)))
        .detail(detail.join("\n"))
        .thumbnail(picture::thumbnail(PICTURES[slot as usize]))
        .badge(in_play.map(|_| Sprite::Begun)))
}

impl Page for Lobby {
    fn show(&self, cx: &Cx) -> Result<View> {
        let mut rows = Vec::new();
        for slot in [Slot::Beginner, Slot::Intermediate, Slot::Expert, Slot::Custom, Slot::Shared] {
            let table = kept(slot, cx)?;
            let is_unfinished =
                table.as_ref().is_some_and(|table| table.game.status() != Status::Won);
            if (slot as usize) < Slot::STANDARD.len()
                || is_unfinished
                || (slot == Slot::Custom && table.is_some())
            {
                rows.push(slot_row(slot, table.as_ref(), cx)?);
            }
        }
        rows.extend([
            no_guess_row(cx),
            Row::link("custom-size", t!(cx, "mines-custom-size"), open(|cx| ask_size(cx)))
                .icon(Icon::Resize),
            Row::link("enter-code", t!(cx, "mines-enter-code"), open(|cx| Ok(ask_code(cx))))
                .icon(Icon::Paste),
            Row::link("statistics", t!(cx, "statistics"), open(|_| Ok(Statistics)))
                .icon(Icon::Chart),
        ]);
        let commands = vec![GUIDE.button(cx), general::settings_button(cx)];
        Ok(View::listing("mines", t!(cx, "mines"), Body::rows(rows).commands(commands)))
    }

    fn place(&self) -> Option<Place> {
        Some(Place::Mines)
    }
}

/// Says, where it is so, that going on gives up a game.
fn with_warning(text: String, slot: Slot, cx: &Cx) -> String {
    match kept(slot, cx) {
        Ok(Some(table)) if table.game.status() == Status::Playing => {
            t!(cx, "mines-replaces", text = text)
        }
        _ => text,
    }
}

fn ask_size(cx: &Cx) -> Result<Ask> {
    let last = kept(Slot::Custom, cx)?.map(|table| table.deal.field);
    let [width, height, mines] =
        last.map_or([12, 18, 35], |last| [last.width(), last.height(), last.mines()]);
    let number =
        |id, label, value: usize| field(id, t!(cx, label), &value.to_string(), FieldKind::Digits);
    let start = open(|cx| {
        let field = typed_field(cx)?;
        let mut page = Sweeping::resume(Slot::Custom, cx)?;
        page.deal_new(field, cx)?;
        Ok(page)
    });
    let limits = t!(cx, "mines-sides", least = MIN_SIDE, most = MAX_SIDE);
    Ok(Ask::question("mines-custom", t!(cx, "mines-custom-size"))
        .text(with_warning(limits, Slot::Custom, cx))
        .field(number("width", "mines-width", width))
        .field(number("height", "mines-height", height))
        .field(number("count", "mines-count", mines))
        .cancel(cx)
        .button(Button::new("start", t!(cx, "play"), start).primary()))
}

fn typed_field(cx: &Cx) -> Result<Field> {
    let number = |id| {
        let digits = cx.field(id).trim();
        let is_number = !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit());
        is_number
            .then(|| digits.parse().unwrap_or(usize::MAX))
            .ok_or_else(|| Error::refused(t!(cx, "mines-not-numbers")))
    };
    let (width, height) = (number("width")?, number("height")?);
    Field::new(width, height, number("count")?).map_err(|cause| {
        Error::refused(match cause {
            Impossible::Side(_) => t!(cx, "mines-sides", least = MIN_SIDE, most = MAX_SIDE),
            Impossible::NoMines => t!(cx, "mines-none"),
            Impossible::TooManyMines { most } => {
                t!(cx, "mines-too-many", width = width, height = height, most = most)
            }
        })
    })
}

fn ask_code(cx: &Cx) -> Ask {
    let start = run(|cx| {
        let deal = Deal::from_code(cx.field("code"))
            .ok_or_else(|| Error::refused(t!(cx, "mines-bad-code")))?;
        let page = Sweeping::resume(Slot::Shared, cx)?;
        page.give_up()?;
        let played = cx.store().result(
            cx.player,
            &records::kind(deal.field, deal.kind),
            &deal.to_string(),
        )?;
        page.deal(if played.is_some() { Origin::Again } else { Origin::Given }, deal)?;
        cx.open(page);
        Ok(())
    });
    Ask::question("mines-code", t!(cx, "mines-enter-code"))
        .text(with_warning(t!(cx, "mines-code-text"), Slot::Shared, cx))
        .field(field("code", t!(cx, "mines-code"), "", FieldKind::Words))
        .cancel(cx)
        .button(Button::new("start", t!(cx, "play"), start).primary())
}
