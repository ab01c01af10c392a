//! How finished games went, for statistics, calendars and streaks.

use rusqlite::Row;
use serde::{Deserialize, Serialize};

use crate::{PlayerId, Result, Store};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    /// What is compared with what, such as `mines:expert` or `daily`.
    pub kind: String,
    /// One game of that kind, the same on every device.
    pub id: String,
    pub won: bool,
    pub helped: bool,
    /// A time, a score or a count of moves, as the kind has it.
    pub value: i64,
    pub day: i64,
}

const SELECT: &str = "SELECT kind, game, won, helped, value, day FROM results WHERE player = ?";

fn read(row: &Row<'_>) -> rusqlite::Result<GameResult> {
    let (kind, id, won, helped, value, day) = row.try_into()?;
    Ok(GameResult { kind, id, won, helped, value, day })
}

impl Store {
    /// Stores a result, replacing any of the same kind and id.
    pub fn put_result(&self, player: PlayerId, result: &GameResult) -> Result<()> {
        let GameResult { kind, id, won, helped, value, day } = result;
        let sql = "INSERT INTO results VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
            ON CONFLICT (player, kind, game) DO UPDATE SET won = ?4, helped = ?5, value = ?6, day = ?7";
        self.write(sql, (player, kind, id, won, helped, value, day)).map(drop)
    }

    /// Results of one kind, by day and then in the order they were first stored.
    pub fn results(&self, player: PlayerId, kind: &str) -> Result<Vec<GameResult>> {
        self.rows(&format!("{SELECT} AND kind = ? ORDER BY day, rowid"), (player, kind), read)
    }

    /// The result of one game.
    pub fn result(&self, player: PlayerId, kind: &str, id: &str) -> Result<Option<GameResult>> {
        let sql = format!("{SELECT} AND kind = ? AND game = ?");
        Ok(self.rows(&sql, (player, kind, id), read)?.pop())
    }

    /// Results of every kind, in the order they were first stored.
    pub fn all_results(&self, player: PlayerId) -> Result<Vec<GameResult>> {
        self.rows(&format!("{SELECT} ORDER BY rowid"), [player], read)
    }
}
