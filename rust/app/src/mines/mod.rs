//! Mines on the shared board: choosing a size, playing, hints and records.

mod clock;
mod entry;
mod lobby;
mod page;
mod picture;
mod records;
mod sheets;
mod speech;
mod table;

use art::Icon;
use mines::{Field, Kind};
use serde::{Deserialize, Serialize};

pub use lobby::{Lobby, home_row};
pub use page::Sweeping;

use crate::dealt::Guide;
use crate::settings::Setting;
use crate::ui::{Cx, Row};

const NO_GUESS: Setting = Setting::switch("mines-no-guess", true);
const QUESTIONS: Setting = Setting::switch("mines-questions", false);
/// An index into `HOLD_MS`.
const HOLD: Setting = Setting::number("mines-hold", 1, 4);
const HOLD_MS: [i64; 5] = [200, 300, 450, 650, 900];
/// The dig/flag switch. It is stored, so that a relaunch cannot turn a flag into a dig.
const FLAGGING: Setting = Setting::switch("mines-flagging", false);

const GUIDE: Guide = Guide {
    name: "mines-help",
    aim: "mines-help-aim",
    picture: picture::sample,
    topics: &[
        (Icon::Dig, "mines-dig", "mines-help-dig"),
        (Icon::Flag, "mines-flag", "mines-help-flag"),
        (Icon::Number, "mines-help-chord", "mines-help-chord-text"),
        (Icon::Check, "mines-no-guess", "mines-help-no-guess"),
        (Icon::Hint, "mines-help-hint", "mines-help-hint-text"),
        (Icon::Pause, "mines-help-clock", "mines-help-clock-text"),
        (Icon::Pinch, "help-zoom", "mines-help-zoom"),
        (Icon::Keyboard, "help-keys", "mines-help-keys"),
    ],
};

/// Where a game is kept. Each holds one, so trying another size loses nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Slot {
    Beginner,
    Intermediate,
    Expert,
    Custom,
    Shared,
}

impl Slot {
    const STANDARD: [(Slot, Field); 3] = [
        (Slot::Beginner, Field::BEGINNER),
        (Slot::Intermediate, Field::INTERMEDIATE),
        (Slot::Expert, Field::EXPERT),
    ];

    fn key(self) -> &'static str {
        ["beginner", "intermediate", "expert", "custom", "shared"][self as usize]
    }

    fn journal(self) -> String {
        format!("mines:{}", self.key())
    }

    fn title(self, cx: &Cx) -> String {
        let ids = [
            "mines-beginner",
            "mines-intermediate",
            "mines-expert",
            "mines-custom",
            "mines-shared",
        ];
        t!(cx, ids[self as usize])
    }

    /// The field of a new game, until the player gives one.
    fn field(self) -> Field {
        Slot::STANDARD.get(self as usize).map_or(Field::BEGINNER, |&(_, field)| field)
    }
}

fn chosen_kind(cx: &Cx) -> Kind {
    if cx.preferences.is_on(NO_GUESS) { Kind::NoGuess } else { Kind::Random }
}

fn describe_field(field: Field, cx: &Cx) -> String {
    t!(cx, "mines-field", width = field.width(), height = field.height(), mines = field.mines())
}

fn describe_kind(kind: Kind, cx: &Cx) -> String {
    t!(cx, if kind == Kind::NoGuess { "mines-kind-no-guess" } else { "mines-kind-random" })
}

fn no_guess_row(cx: &Cx) -> Row {
    Row::toggle(cx, NO_GUESS, t!(cx, "mines-no-guess"))
        .detail(t!(cx, "mines-no-guess-detail"))
        .icon(Icon::Check)
}

/// Its part of the settings screen.
pub fn settings(cx: &Cx) -> Vec<Row> {
    let holds =
        HOLD_MS.map(|ms| t!(cx, "mines-seconds", seconds = (ms as f32 / 1000.0).to_string()));
    vec![
        Row::heading(t!(cx, "mines")),
        no_guess_row(cx),
        Row::toggle(cx, QUESTIONS, t!(cx, "mines-questions"))
            .detail(t!(cx, "mines-questions-detail"))
            .icon(Icon::Help),
        Row::choice(cx, HOLD, t!(cx, "mines-hold"), holds.to_vec()).icon(Icon::Hand),
    ]
}
