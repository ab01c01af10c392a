//! A player's settings and places, as small texts under a name.

use crate::{PlayerId, Result, Store};

/// A text that sorts after every name that starts with `prefix`.
pub(crate) fn after_prefix(prefix: &str) -> String {
    format!("{prefix}{}", char::MAX)
}

impl Store {
    pub fn value(&self, player: PlayerId, name: &str) -> Result<Option<String>> {
        self.maybe("SELECT value FROM settings WHERE player = ? AND name = ?", (player, name))
    }

    /// Setting the value that is already there writes nothing.
    pub fn set_value(&self, player: PlayerId, name: &str, value: &str) -> Result<()> {
        let sql = "INSERT INTO settings VALUES (?1, ?2, ?3)
            ON CONFLICT (player, name) DO UPDATE SET value = ?3 WHERE value <> ?3";
        self.write(sql, (player, name, value)).map(drop)
    }

    pub fn remove_value(&self, player: PlayerId, name: &str) -> Result<()> {
        self.write("DELETE FROM settings WHERE player = ? AND name = ?", (player, name)).map(drop)
    }

    /// The whole name and the value of everything whose name starts with `prefix`, by name.
    pub fn values(&self, player: PlayerId, prefix: &str) -> Result<Vec<(String, String)>> {
        let sql = "SELECT name, value FROM settings WHERE player = ? AND name >= ? AND name < ?
            ORDER BY name";
        self.rows(sql, (player, prefix, after_prefix(prefix)), |row| row.try_into())
    }
}
