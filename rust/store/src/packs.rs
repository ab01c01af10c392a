//! Packs: listing, searching, creating, renaming, ordering and deleting them.

use rusqlite::Row;
use serde::{Deserialize, Serialize};

use crate::connection::{count, int};
use crate::{Error, NewPack, PackId, PlayerId, Progress, Result, Store, StoredLevel};

/// How many deleted packs, and how many deleted levels, can still be brought back.
pub(crate) const BIN: i64 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PackKind {
    /// Shipped with the app. It can be moved in the list, and not otherwise changed.
    Bundled = 0,
    Imported = 1,
    Own = 2,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pack {
    pub id: PackId,
    pub kind: PackKind,
    /// A bundled pack's lasting name.
    pub slug: Option<String>,
    pub title: String,
    pub author: String,
    pub notes: String,
    pub levels: usize,
    pub playable: usize,
    /// Levels that the player has won, with or without help.
    pub solved: usize,
}

/// What a search turned up, in the order of the library.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Found {
    pub packs: Vec<Pack>,
    pub levels: Vec<(StoredLevel, Progress)>,
}

const SELECT: &str = "SELECT id, kind, source, title, author, notes, levels, playable,
    coalesce((SELECT solved FROM tallies WHERE pack = id AND player = ?), 0)
    FROM packs WHERE deleted = 0";

fn read(row: &Row<'_>) -> rusqlite::Result<Pack> {
    let kind = match row.get(1)? {
        0 => PackKind::Bundled,
        1 => PackKind::Imported,
        _ => PackKind::Own,
    };
    Ok(Pack {
        id: row.get(0)?,
        kind,
        slug: if kind == PackKind::Bundled { row.get(2)? } else { None },
        title: row.get(3)?,
        author: row.get(4)?,
        notes: row.get(5)?,
        levels: count(row, 6)?,
        playable: count(row, 7)?,
        solved: count(row, 8)?,
    })
}

impl Store {
    /// Every pack in order, at a cost that does not depend on their sizes.
    pub fn packs(&self, player: PlayerId) -> Result<Vec<Pack>> {
        self.rows(&format!("{SELECT} ORDER BY position, id"), [player], read)
    }

    pub fn pack(&self, player: PlayerId, id: PackId) -> Result<Pack> {
        self.row(&format!("{SELECT} AND id = ?"), (player, id), read)
    }

    /// Packs, and at most `limit` levels, with every word of `query` in their title or author.
    /// Case is ignored, in any script.
    pub fn search(&self, player: PlayerId, query: &str, limit: usize) -> Result<Found> {
        let query = query.to_lowercase();
        let words: Vec<&str> = query.split_whitespace().collect();
        let matches = |title: &str, author: &str| {
            let text = format!("{title} {author}").to_lowercase();
            !words.is_empty() && words.iter().all(|word| text.contains(word))
        };
        self.snapshot(|| {
            let mut found = Found::default();
            let sql = "SELECT id, title, author FROM levels WHERE pack = ? AND number > 0
                ORDER BY number";
            let db = self.db();
            let mut statement = db.prepare_cached(sql)?;
            for pack in self.packs(player)? {
                let mut rows = statement.query([pack.id])?;
                while found.levels.len() < limit
                    && let Some(row) = rows.next()?
                {
                    let (id, title, author): (_, String, String) = row.try_into()?;
                    if matches(&title, &author) {
                        let level = self.level_by_id(id)?;
                        let progress = self.progress(player, level.key)?;
                        found.levels.push((level, progress));
                    }
                }
                if matches(&pack.title, &pack.author) {
                    found.packs.push(pack);
                }
            }
            Ok(found)
        })
    }

    /// Adds an empty pack of the player's own, at the end of the list.
    pub fn create_pack(&self, title: &str) -> Result<PackId> {
        let pack = NewPack { title: title.into(), ..NewPack::default() };
        self.atomically(|store| store.insert_pack(PackKind::Own, "", &pack))
    }

    /// The new title stays when the pack is imported again.
    pub fn rename_pack(&self, pack: PackId, title: &str) -> Result<()> {
        self.change_pack(pack, || {
            self.run("UPDATE packs SET title = ? WHERE id = ?", (title, pack)).map(drop)
        })
    }

    /// Moves a pack to an index of [`Store::packs`], counted from 0. Past the end means last.
    pub fn reorder_pack(&self, pack: PackId, index: usize) -> Result<()> {
        self.atomically(|store| {
            let mut order = store.pack_order()?;
            order.remove(order.iter().position(|&id| id == pack).ok_or(Error::NotFound)?);
            order.insert(index.min(order.len()), pack);
            store.set_pack_order(&order)
        })
    }

    /// Puts a pack in the bin. Progress on its levels is kept in any case.
    pub fn delete_pack(&self, pack: PackId) -> Result<()> {
        self.change_pack(pack, || {
            let turn: i64 = self.one("SELECT max(deleted) + 1 FROM packs", [])?;
            self.run("UPDATE packs SET deleted = ? WHERE id = ?", (turn, pack))?;
            self.run("DELETE FROM packs WHERE deleted BETWEEN 1 AND ?", [turn - BIN]).map(drop)
        })
    }

    /// Undoes one of the last 20 deletions of a pack.
    pub fn undelete_pack(&self, pack: PackId) -> Result<()> {
        let changed = self.write("UPDATE packs SET deleted = 0 WHERE id = ?", [pack])?;
        if changed == 0 { Err(Error::NotFound) } else { Ok(()) }
    }

    pub(crate) fn pack_order(&self) -> Result<Vec<PackId>> {
        self.column("SELECT id FROM packs WHERE deleted = 0 ORDER BY position, id", [])
    }

    pub(crate) fn set_pack_order(&self, order: &[PackId]) -> Result<()> {
        for (position, pack) in order.iter().enumerate() {
            self.run("UPDATE packs SET position = ? WHERE id = ?", (int(position), pack))?;
        }
        Ok(())
    }

    /// Adds a pack without its levels.
    pub(crate) fn insert_pack(
        &self,
        kind: PackKind,
        source: &str,
        new: &NewPack,
    ) -> Result<PackId> {
        let sql = "INSERT INTO packs (kind, source, title, author, notes, position)
            VALUES (?, ?, ?, ?, ?, (SELECT coalesce(max(position) + 1, 0) FROM packs))";
        self.insert(sql, (kind as i64, source, &new.title, &new.author, &new.notes)).map(PackId)
    }

    /// Changes a pack that may be changed, in one transaction, and brings its counts up to date.
    pub(crate) fn change_pack<T>(
        &self,
        pack: PackId,
        change: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        self.atomically(|store| {
            if store.one("SELECT kind = 0 FROM packs WHERE id = ? AND deleted = 0", [pack])? {
                return Err(Error::Bundled);
            }
            let value = change()?;
            store.recount(pack)?;
            Ok(value)
        })
    }

    pub(crate) fn recount(&self, pack: PackId) -> Result<()> {
        let sizes = "UPDATE packs SET (levels, playable) =
            (SELECT count(*), count(key) FROM levels WHERE pack = ?1 AND number > 0) WHERE id = ?1";
        let solved = "INSERT OR REPLACE INTO tallies SELECT ?1, p.id, (
                SELECT count(*) FROM levels l WHERE pack = ?1 AND number > 0
                AND EXISTS (SELECT 1 FROM records WHERE player = p.id AND key = l.key)
            ) FROM players p WHERE EXISTS (SELECT 1 FROM records WHERE player = p.id)";
        self.run(sizes, [pack])?;
        self.run(solved, [pack]).map(drop)
    }
}
