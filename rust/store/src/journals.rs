//! Games in progress and drafts, each an append-only list of short entries under a name.

use crate::connection::int;
use crate::values::after_prefix;
use crate::{Error, LevelKey, PlayerId, Result, Store};

const SOKOBAN: &str = "sokoban:";

/// The name of the journal that holds a Sokoban level's game.
pub fn game_name(key: LevelKey) -> String {
    format!("{SOKOBAN}{key}")
}

/// The first and the last id that a journal's entries can have.
pub(crate) fn entry_ids(journal: i64) -> (i64, i64) {
    (journal << 32, journal << 32 | 0xffff_ffff)
}

impl Store {
    /// A journal's entries, oldest first. Empty if there is none of that name.
    pub fn journal(&self, player: PlayerId, name: &str) -> Result<Vec<String>> {
        self.snapshot(|| {
            self.note_seen(player, name, self.journal_id(player, name)?);
            self.entries(player, name)
        })
    }

    pub(crate) fn entries(&self, player: PlayerId, name: &str) -> Result<Vec<String>> {
        let sql = "SELECT entry FROM entries WHERE id BETWEEN ? AND ? ORDER BY id";
        self.journal_id(player, name)?.map_or(Ok(Vec::new()), |id| self.column(sql, entry_ids(id)))
    }

    /// Adds an entry, at a cost that does not grow with the journal. Fails with
    /// [`Error::Conflict`] unless the journal has `expected_length` entries and no other
    /// connection has rewritten it since this one read it.
    pub fn append(
        &self,
        player: PlayerId,
        name: &str,
        entry: &str,
        expected_length: usize,
    ) -> Result<()> {
        let seen = self.seen.borrow().get(&(player, name.to_owned())).copied();
        let appended = self.atomically(|store| {
            let Some(id) = store.journal_id(player, name)? else {
                let start = || store.rewrite(player, name, &[entry.to_owned()]);
                return if expected_length == 0 { start() } else { Err(Error::Conflict) };
            };
            let sql = "SELECT id FROM entries WHERE id BETWEEN ? AND ? ORDER BY id DESC LIMIT 1";
            let first = entry_ids(id).0;
            let next = store.maybe::<i64>(sql, entry_ids(id))?.map_or(first, |last| last + 1);
            if next - first != int(expected_length) || seen.is_some_and(|seen| seen != id) {
                return Err(Error::Conflict);
            }
            store.run("INSERT INTO entries VALUES (?, ?)", (next, entry)).map(drop)
        });
        if appended == Err(Error::Conflict) {
            self.note_seen(player, name, seen);
        }
        appended
    }

    /// Replaces a journal. With no entries, deletes it.
    pub fn rewrite(&self, player: PlayerId, name: &str, entries: &[String]) -> Result<()> {
        self.atomically(|store| {
            store.run("DELETE FROM journals WHERE player = ? AND name = ?", (player, name))?;
            if entries.is_empty() {
                store.note_seen(player, name, None);
                return Ok(());
            }
            let sql = "INSERT INTO journals (player, name) VALUES (?, ?)";
            let id = store.insert(sql, (player, name))?;
            for (entry, entry_id) in entries.iter().zip(entry_ids(id).0..) {
                store.run("INSERT INTO entries VALUES (?, ?)", (entry_id, entry))?;
            }
            store.note_seen(player, name, Some(id));
            Ok(())
        })
    }

    /// The names of a player's journals that start with `prefix`, in order.
    pub fn journal_names(&self, player: PlayerId, prefix: &str) -> Result<Vec<String>> {
        let sql = "SELECT name FROM journals WHERE player = ? AND name >= ? AND name < ?
            ORDER BY name";
        self.column(sql, (player, prefix, after_prefix(prefix)))
    }

    /// Deletes a player's journals whose names start with `prefix`.
    pub fn drop_journals(&self, player: PlayerId, prefix: &str) -> Result<()> {
        let sql = "DELETE FROM journals WHERE player = ? AND name >= ? AND name < ?";
        self.write(sql, (player, prefix, after_prefix(prefix))).map(drop)
    }

    /// Deletes all of a player's Sokoban games in progress. Records stay.
    pub fn drop_sokoban_games(&self, player: PlayerId) -> Result<()> {
        self.drop_journals(player, SOKOBAN)
    }

    pub(crate) fn journal_id(&self, player: PlayerId, name: &str) -> Result<Option<i64>> {
        self.maybe("SELECT id FROM journals WHERE player = ? AND name = ?", (player, name))
    }

    fn note_seen(&self, player: PlayerId, name: &str, id: Option<i64>) {
        let (mut seen, key) = (self.seen.borrow_mut(), (player, name.to_owned()));
        match id {
            Some(id) => seen.insert(key, id),
            None => seen.remove(&key),
        };
    }
}
