//! The level of a day, what is stored when it is won, and the streak that those wins make.

use std::collections::BTreeMap;

use art::Icon;
use chrono::{Datelike, NaiveDate};
use generator::{Difficulty, Puzzle};
use store::GameResult;

use super::workshop::{Order, playable};
use super::{difficulty_name, keep_button};
use crate::error::Result;
use crate::places::Place;
use crate::play::{Course, Play, WinHook};
use crate::ui::{Button, Cx, Handler, run};

const KIND: &str = "daily";
/// 31 December 9999, so that any clock gives a date.
const LAST_DAY: i64 = 2_932_896;

/// Days since 1 January 1970, by the player's own calendar.
pub fn today(cx: &Cx) -> u32 {
    cx.today().clamp(0, LAST_DAY) as u32
}

pub fn date(day: u32) -> NaiveDate {
    NaiveDate::from_epoch_days(day as i32).unwrap_or_default()
}

pub fn month_name(date: NaiveDate, cx: &Cx) -> String {
    t!(cx, "daily-month-name", month = date.month())
}

pub fn date_name(day: u32, cx: &Cx) -> String {
    let date = date(day);
    t!(cx, "daily-date", day = date.day(), month = month_name(date, cx), year = date.year())
}

/// The days whose level a player has won.
pub struct Wins(BTreeMap<u32, GameResult>);

impl Wins {
    pub fn load(cx: &Cx) -> Result<Wins> {
        let results = cx.store().results(cx.player, KIND)?.into_iter();
        Ok(Wins(results.filter_map(|result| Some((result.id.parse().ok()?, result))).collect()))
    }

    pub fn of(&self, day: u32) -> Option<&GameResult> {
        self.0.get(&day)
    }

    /// Whether a day's level was won before that day was over.
    pub fn in_time(&self, day: u32) -> bool {
        self.of(day).is_some_and(|result| result.day <= day.into())
    }

    /// The days in a row that were won in time. Today doesn't break it until it is over.
    pub fn streak(&self, today: u32) -> usize {
        let before = (0..today).rev().take_while(|&day| self.in_time(day)).count();
        before + usize::from(self.in_time(today))
    }

    pub fn longest_streak(&self) -> usize {
        let days: Vec<u32> = self.0.keys().copied().filter(|&day| self.in_time(day)).collect();
        days.chunk_by(|day, next| next - day == 1).map(<[u32]>::len).max().unwrap_or(0)
    }
}

fn play(day: u32, puzzle: Puzzle, cx: &Cx) -> Result<Play> {
    // Winning again can only improve on the first win, and never takes a day out of a streak.
    let on_win: WinHook = Box::new(move |store, turn, solution, helped| {
        let (kind, id, value) = (KIND.to_owned(), day.to_string(), solution.score().moves as i64);
        let mut result = GameResult { kind, id, won: true, helped, value, day: turn.today };
        if let Some(earlier) = store.result(turn.player, KIND, &result.id)? {
            result.helped &= earlier.helped;
            result.value = result.value.min(earlier.value);
            result.day = result.day.min(earlier.day);
        }
        store.put_result(turn.player, &result)
    });
    Play::open(playable(puzzle, date_name(day, cx), on_win), DailyCourse { day }, cx)
}

pub fn open_day(day: u32) -> Handler {
    run(move |cx| {
        Order::Daily { day }
            .collect(cx, move |puzzle, cx| play(day, puzzle, cx).map(|play| cx.open(play)))
    })
}

pub fn resume_day(day: u32, cx: &Cx) -> Result<Play> {
    play(day, Order::Daily { day }.ready(cx).ok_or(store::Error::NotFound)?, cx)
}

struct DailyCourse {
    day: u32,
}

impl Course for DailyCourse {
    fn subtitle(&self, cx: &Cx) -> String {
        t!(cx, "daily-subtitle", difficulty = difficulty_name(Difficulty::of_day(self.day), cx))
    }

    fn menu(&self, cx: &Cx) -> Vec<Button> {
        vec![keep_button(cx)]
    }

    fn onward(&self, cx: &Cx) -> Result<Button> {
        let back = run(|cx| {
            cx.close_screen();
            Ok(())
        });
        Ok(Button::new("next-level", t!(cx, "daily-calendar"), back).icon(Icon::Calendar))
    }

    fn place(&self) -> Option<Place> {
        Some(Place::Day { day: self.day })
    }
}
