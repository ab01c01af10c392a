//! The reader's errors and warnings, in the player's language.

use formats::{MAX_BYTES, MAX_DEPTH, MAX_LEVELS, Warning, grouped};
use sokoban::{MAX_MOVES, MAX_SIDE};

use crate::error::Error;
use crate::library::one_line;
use crate::text::Language;

pub fn refusal(error: formats::Error, language: Language) -> Error {
    match error {
        formats::Error::Cancelled => Error::Cancelled,
        _ => Error::refused(describe(error, language)),
    }
}

fn describe(error: formats::Error, language: Language) -> String {
    match error {
        formats::Error::Empty => t!(language, "file-empty"),
        formats::Error::NoLevel => t!(language, "file-no-level"),
        formats::Error::TooLarge => t!(language, "file-too-large", most = MAX_BYTES >> 20),
        formats::Error::TooManyLevels => {
            t!(language, "file-too-many-levels", most = grouped(MAX_LEVELS))
        }
        formats::Error::BoardTooLarge => t!(language, "file-board-too-large", most = MAX_SIDE),
        formats::Error::TooDeep => t!(language, "file-too-deep", most = MAX_DEPTH),
        formats::Error::TooManyMoves => {
            t!(language, "file-too-many-moves", most = grouped(MAX_MOVES))
        }
        formats::Error::NoMoves => t!(language, "file-no-moves"),
        formats::Error::Damaged => t!(language, "file-damaged"),
        formats::Error::Unsupported => t!(language, "file-unsupported"),
        formats::Error::Cancelled => t!(language, "error-cancelled"),
    }
}

pub fn describe_warning(warning: &Warning, language: Language) -> String {
    match warning {
        Warning::Moves { level, cause } => {
            t!(
                language,
                "file-moves-left-out",
                number = *level,
                reason = describe(*cause, language)
            )
        }
        Warning::Member { name, cause } => {
            let reason = describe(*cause, language);
            t!(language, "file-member-left-out", name = one_line(name), reason = reason)
        }
        Warning::CutShort { level } => t!(language, "file-cut-short", number = *level),
    }
}
