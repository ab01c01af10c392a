//! What can go wrong, and the one plain sentence that the player reads about it.

use std::panic::{AssertUnwindSafe, catch_unwind};

use sokoban::Problem;

use crate::text::Language;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Store(#[from] store::Error),
    #[error(transparent)]
    Unplayable(#[from] Problem),
    /// Input that is turned down. The sentence is already translated; the details may be empty.
    #[error("{details}")]
    Refused { sentence: String, details: String },
    /// The player stopped the work, and needs no telling.
    #[error("cancelled")]
    Cancelled,
    #[error("{0}")]
    Internal(String),
}

pub type Result<T = ()> = std::result::Result<T, Error>;

impl Error {
    pub fn refused(sentence: String) -> Error {
        Error::Refused { sentence, details: String::new() }
    }

    pub fn is_cancellation(&self) -> bool {
        matches!(self, Error::Cancelled | Error::Store(store::Error::Cancelled))
    }

    pub fn sentence(&self, language: Language) -> String {
        match self {
            Error::Store(error) => t!(language, store_message(error)),
            Error::Unplayable(problem) => {
                t!(language, "error-unplayable", reason = describe_problem(problem, language))
            }
            Error::Refused { sentence, .. } => sentence.clone(),
            Error::Cancelled => t!(language, "error-cancelled"),
            Error::Internal(_) => t!(language, "error-internal"),
        }
    }

    pub fn exported(&self, language: Language) -> PushboxError {
        PushboxError::Failed { sentence: self.sentence(language), details: self.to_string() }
    }
}

fn store_message(error: &store::Error) -> &'static str {
    match error {
        store::Error::Full(_) => "error-disk-full",
        store::Error::ReadOnly(_) => "error-read-only",
        store::Error::Busy(_) => "error-busy",
        store::Error::Conflict => "error-conflict",
        store::Error::Damaged(_) => "error-damaged",
        store::Error::NewerVersion { .. } => "error-newer-version",
        store::Error::NotFound => "error-not-found",
        store::Error::Cancelled => "error-cancelled",
        store::Error::BadName => "player-bad-name",
        store::Error::NameTaken => "player-name-taken",
        store::Error::Locked => "password-needed",
        store::Error::ShortPassword => "password-short",
        store::Error::WrongPassword { .. } => "password-wrong",
        store::Error::Wait { .. } => "password-too-many",
        store::Error::NotABackup => "backup-not-one",
        store::Error::BadBackup(_) => "backup-damaged",
        store::Error::BackupTooLarge(_) => "backup-too-large",
        _ => "error-storage",
    }
}

/// Why a level can't be played, as a sentence.
pub fn describe_problem(problem: &Problem, language: Language) -> String {
    match problem {
        Problem::NoWorker => t!(language, "problem-no-worker"),
        Problem::SeveralWorkers(count) => t!(language, "problem-workers", count = *count),
        Problem::NoBoxes => t!(language, "problem-no-boxes"),
        Problem::BoxesAndGoalsDiffer { boxes, goals } => {
            t!(language, "problem-counts", boxes = *boxes, goals = *goals)
        }
        Problem::OutOfReach => t!(language, "problem-out-of-reach"),
        Problem::StrayCharacter { character, row } => {
            t!(
                language,
                "problem-stray",
                character = character.escape_debug().to_string(),
                row = *row
            )
        }
        Problem::TooLarge { width, height } => {
            t!(
                language,
                "problem-too-large",
                width = *width,
                height = *height,
                most = sokoban::MAX_SIDE
            )
        }
        Problem::OtherGame(game) => t!(language, "problem-other-game", game = game.as_str()),
    }
}

/// Runs some work, and turns a panic in it into an error.
pub fn guarded<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let text = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("panic");
        Err(Error::Internal(text.to_owned()))
    })
}

/// The error of every exported call.
#[derive(Debug, thiserror::Error, uniffi::Error)]
pub enum PushboxError {
    /// `sentence` is for the player, in their language; `details` are technical, and may be empty.
    #[error("{sentence}")]
    Failed { sentence: String, details: String },
}
