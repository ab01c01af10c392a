//! Bubbles on the shared board: choosing a style, playing, hints, scores and the best game found.

mod lobby;
mod page;
mod picture;
mod review;
mod scene;
mod scores;
mod sheets;
mod table;

use std::time::{Duration, Instant};

use art::Icon;
use bubbles::Style;

pub use lobby::{Lobby, home_row};
pub use page::Bursting;

use crate::dealt::Guide;
use crate::settings::Setting;
use crate::ui::{Cx, Monitor, Row};

const ONE_TAP: Setting = Setting::switch("bubbles-one-tap", false);

/// The ids of each style's name and rule, in the order of `Style::ALL`.
const STYLES: [(&str, &str); 6] = [
    ("bubbles-standard", "bubbles-standard-rule"),
    ("bubbles-continuous", "bubbles-continuous-rule"),
    ("bubbles-shifter", "bubbles-shifter-rule"),
    ("bubbles-megashift", "bubbles-megashift-rule"),
    ("bubbles-slide", "bubbles-slide-rule"),
    ("bubbles-samegame", "bubbles-samegame-rule"),
];

const GUIDE: Guide = Guide {
    name: "bubbles-help",
    aim: "bubbles-help-aim",
    picture: picture::sample,
    topics: &[
        (Icon::Hand, "bubbles-help-burst", "bubbles-help-burst-text"),
        (Icon::Trophy, "bubbles-help-points", "bubbles-help-points-text"),
        (Icon::Check, "bubbles-help-end", "bubbles-help-end-text"),
        (Icon::Endless, "bubbles-help-columns", "bubbles-help-columns-text"),
        (Icon::Hint, "bubbles-help-hint", "bubbles-help-hint-text"),
        (Icon::Keyboard, "help-keys", "bubbles-help-keys"),
    ],
};

fn title(style: Style, cx: &Cx) -> String {
    t!(cx, STYLES[style as usize].0)
}

fn rule(style: Style, cx: &Cx) -> String {
    t!(cx, STYLES[style as usize].1)
}

/// The name of a style's journal, and the kind of its results.
fn stored_as(style: Style) -> String {
    format!("bubbles:{}", style.key())
}

/// The share of `limit` that a search has used, or all of it once its job is stopped.
fn budget(monitor: &Monitor, limit: Duration) -> impl Fn() -> f64 + Sync + '_ {
    let began = Instant::now();
    move || {
        let used = began.elapsed().div_duration_f64(limit);
        monitor.report(used as f32);
        if monitor.is_stopped() { 1.0 } else { used }
    }
}

fn one_tap_row(cx: &Cx) -> Row {
    Row::toggle(cx, ONE_TAP, t!(cx, "bubbles-one-tap"))
        .detail(t!(cx, "bubbles-one-tap-detail"))
        .icon(Icon::Hand)
}

/// Its part of the settings screen.
pub fn settings(cx: &Cx) -> Vec<Row> {
    vec![Row::heading(t!(cx, "bubbles")), one_tap_row(cx)]
}
