//! Mines in words: a hint's reason, and what a screen reader says of cells and moves.

use mines::{Cell, Hint, Mark, Reason, Status, Tile};

use super::entry::Origin;
use super::table::Minefield;
use crate::session::Turn;

/// A hint names no more places aloud than a listener can hold in mind.
const MOST_PLACES: usize = 4;

pub fn hint(hint: &Hint, turn: &Turn) -> String {
    let cells = hint.cells.len();
    let pick = |safe, mines| if hint.mines { mines } else { safe };
    let other = |one: u8, other: u8| if one == other { "same" } else { "different" };
    match hint.reason {
        Reason::FirstDig => t!(turn, "mines-begin"),
        Reason::One { number } => {
            t!(
                turn,
                pick("mines-hint-full", "mines-hint-needs-all"),
                number = number,
                cells = cells
            )
        }
        Reason::SharedFill { giver, taker, shared } => {
            t!(
                turn,
                "mines-hint-fills",
                giver = giver,
                taker = taker,
                alike = other(giver, taker),
                shared = shared,
                cells = cells
            )
        }
        Reason::SharedLimit { needy, limit, shared } => {
            t!(
                turn,
                "mines-hint-limits",
                needy = needy,
                limit = limit,
                alike = other(needy, limit),
                shared = shared,
                cells = cells
            )
        }
        Reason::Together => {
            t!(
                turn,
                pick("mines-hint-together-safe", "mines-hint-together-mine"),
                numbers = hint.numbers.len()
            )
        }
        Reason::Count { left } => {
            t!(
                turn,
                pick("mines-hint-count-safe", "mines-hint-count-mines"),
                left = left,
                cells = cells
            )
        }
        Reason::Guess { chance, exact } => {
            let id = if exact { "mines-hint-guess" } else { "mines-hint-estimate" };
            t!(turn, id, percent = ((chance * 100.0).round() as u32).clamp(1, 99))
        }
    }
}

pub fn hint_aloud(table: &Minefield, found: &Hint, turn: &Turn) -> String {
    let places = |cells: &[Cell]| {
        cells
            .iter()
            .take(MOST_PLACES)
            .map(|&cell| turn.place(table.size(), cell))
            .collect::<Vec<_>>()
            .join("; ")
    };
    let id =
        if found.numbers.is_empty() { "mines-spoken-hint" } else { "mines-spoken-hint-numbers" };
    t!(
        turn,
        id,
        reason = hint(found, turn),
        cells = places(&found.cells),
        numbers = places(&found.numbers)
    )
}

pub fn cell(table: &Minefield, cell: Cell, turn: &Turn) -> String {
    if table.is_hidden(turn) {
        return t!(turn, "mines-cell-paused");
    }
    let is_start = table.game.status() == Status::NotStarted
        && table.origin != Origin::New
        && cell == table.deal.first;
    let what = match table.game.tile(cell) {
        _ if is_start => t!(turn, "mines-cell-start"),
        Tile::Covered(Mark::None) => t!(turn, "mines-cell-covered"),
        Tile::Covered(Mark::Flag) => t!(turn, "mines-cell-flag"),
        Tile::Covered(Mark::Question) => t!(turn, "mines-cell-question"),
        Tile::Open(0) => t!(turn, "mines-cell-blank"),
        Tile::Open(number) => {
            let is_unmarked = |&next: &Cell| {
                matches!(table.game.tile(next), Tile::Covered(Mark::None | Mark::Question))
            };
            let covered = table.deal.field.neighbours(cell).filter(is_unmarked).count();
            t!(
                turn,
                "mines-cell-number",
                number = number,
                flags = table.game.flags_around(cell),
                covered = covered
            )
        }
        Tile::Exploded => t!(turn, "mines-cell-exploded"),
        Tile::Mine => t!(turn, "mines-cell-mine"),
        Tile::WrongFlag => t!(turn, "mines-cell-wrong-flag"),
    };
    let id = match &table.hint {
        Some(hint) if hint.rests_on(cell) => "mines-cell-clue",
        Some(hint) if hint.is_about(cell) => match hint.reason {
            Reason::Guess { .. } => "mines-cell-safest",
            _ if hint.mines => "mines-cell-hinted-mine",
            _ => "mines-cell-hinted-safe",
        },
        _ => return what,
    };
    t!(turn, id, what = what)
}

pub fn spot(table: &Minefield, at: Cell, turn: &Turn) -> String {
    t!(turn, "spot", what = cell(table, at, turn), place = turn.place(table.size(), at))
}

/// What a move did to these cells, of which there is at least one.
pub fn moved(table: &Minefield, changed: &[Cell], turn: &Turn) -> String {
    let game = &table.game;
    let blast = changed.iter().find(|&&cell| game.tile(cell) == Tile::Exploded);
    match (game.status(), blast, game.tile(changed[0])) {
        (Status::Won, ..) => t!(turn, "mines-won"),
        (_, Some(&blast), _) => {
            t!(turn, "mines-spoken-lost", place = turn.place(table.size(), blast))
        }
        (.., Tile::Covered(_)) => {
            t!(
                turn,
                "mines-spoken-marked",
                what = spot(table, changed[0], turn),
                mines = game.mines_left()
            )
        }
        _ if changed.len() == 1 => spot(table, changed[0], turn),
        _ => t!(turn, "mines-spoken-opened", count = changed.len(), left = game.safe_left()),
    }
}
