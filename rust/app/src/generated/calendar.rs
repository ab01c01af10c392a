//! The calendar of daily levels, a month at a time.

use art::{Icon, Sprite};
use chrono::{Datelike, Months, NaiveDate};
use generator::Difficulty;
use store::{LevelKey, Progress};

use super::daily::{Wins, date, date_name, month_name, open_day, today};
use super::difficulty_name;
use super::workshop::{Order, Workshop};
use crate::error::Result;
use crate::places::Place;
use crate::ui::{Body, Button, Cx, Page, Row, View, on, open};
use crate::{Keystroke, Thumbnail};

pub struct Calendar {
    /// The month on show, counted back from this one, so that it follows the date.
    months_back: u32,
    /// Makes today's level while the calendar is looked at.
    workshop: Workshop,
}

impl Calendar {
    pub fn open(cx: &Cx) -> Calendar {
        Calendar { months_back: 0, workshop: Workshop::new(vec![Order::Daily { day: today(cx) }]) }
    }

    fn first_of_month(&self, cx: &Cx) -> NaiveDate {
        let first = date(today(cx))
            .with_day(1)
            .and_then(|first| first.checked_sub_months(Months::new(self.months_back)));
        first.unwrap_or_default().max(date(0))
    }
}

fn month_button(id: &str, label: String, back: i32) -> Button {
    let turn = on(move |calendar: &mut Calendar, _| {
        calendar.months_back = calendar.months_back.saturating_add_signed(back);
        Ok(())
    });
    Button::new(id, label, turn)
}

fn is_begun(day: u32, cx: &Cx) -> Result<bool> {
    let key = Order::Daily { day }.ready(cx).map(|puzzle| LevelKey::of(&puzzle.level));
    Ok(cx.store().progress(cx.player, key)? == Progress::Begun)
}

fn day_tile(day: u32, wins: &Wins, cx: &Cx) -> Result<Row> {
    let number = date(day).day().to_string();
    if day > today(cx) {
        return Ok(Row::label(number));
    }
    let (badge, state) = match wins.of(day) {
        Some(_) if wins.in_time(day) => (Some(Sprite::Flame), "daily-in-time"),
        Some(result) if result.helped => (Some(Sprite::Helped), "daily-helped"),
        Some(_) => (Some(Sprite::Solved), "daily-solved"),
        None if is_begun(day, cx)? => (Some(Sprite::Begun), "daily-begun"),
        None => (None, "daily-untouched"),
    };
    let difficulty = difficulty_name(Difficulty::of_day(day), cx);
    Ok(Row::link(format!("day:{}", date(day)), number, open_day(day))
        .spoken(t!(cx, state, date = date_name(day, cx), difficulty = difficulty))
        .badge(badge)
        .current(day == today(cx)))
}

impl Page for Calendar {
    fn show(&self, cx: &Cx) -> Result<View> {
        let (wins, today, first) = (Wins::load(cx)?, today(cx), self.first_of_month(cx));
        let mut tiles: Vec<Row> =
            (1..=7).map(|day| Row::heading(t!(cx, "daily-weekday", day = day))).collect();
        tiles
            .extend((0..first.weekday().num_days_from_monday()).map(|_| Row::label(String::new())));
        for day in (first.to_epoch_days() as u32..).take(first.num_days_in_month().into()) {
            tiles.push(day_tile(day, &wins, cx)?);
        }
        let earlier = month_button("earlier", t!(cx, "daily-earlier"), 1).enabled(first > date(0));
        let later = month_button("later", t!(cx, "daily-later"), -1).enabled(self.months_back > 0);
        let commands = vec![
            earlier.icon(Icon::Previous).key(Keystroke::PageUp).letter('p'),
            Button::new("today", t!(cx, "daily-play-today"), open_day(today))
                .icon(Icon::Play)
                .selected(true)
                .letter('t'),
            later.icon(Icon::Next).key(Keystroke::PageDown).letter('n'),
        ];
        let streaks =
            t!(cx, "daily-streaks", days = wins.streak(today), longest = wins.longest_streak());
        let body = Body::rows(tiles).tiles(7).note(t!(cx, "daily-note")).commands(commands);
        let title = t!(cx, "daily-month", month = month_name(first, cx), year = first.year());
        Ok(View::listing("daily", title, body).subtitle(streaks))
    }

    fn update(&mut self, cx: &mut Cx) -> Result {
        self.workshop.update(cx)
    }

    fn place(&self) -> Option<Place> {
        Some(Place::Daily)
    }
}

/// The way in from the home screen.
pub fn daily_row(cx: &Cx) -> Result<Row> {
    let (wins, today) = (Wins::load(cx)?, today(cx));
    let state = match wins.of(today) {
        Some(_) => t!(cx, "daily-done"),
        None => {
            t!(cx, "daily-waiting", difficulty = difficulty_name(Difficulty::of_day(today), cx))
        }
    };
    let detail = match wins.streak(today) {
        0 => state,
        days => format!("{state}\n{}", t!(cx, "daily-streak", days = days)),
    };
    Ok(Row::link("daily", t!(cx, "daily"), open(|cx| Ok(Calendar::open(cx))))
        .detail(detail)
        .thumbnail(Thumbnail::row(&[Sprite::Flame]))
        .badge(wins.of(today).map(|_| Sprite::Solved)))
}
