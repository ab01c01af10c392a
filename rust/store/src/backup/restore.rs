//! Merging a backup into the database. It adds and improves, and never takes away.

use std::collections::HashMap;

use sokoban::{Level, MAX_MOVES, Solution};

use super::format::{Item, LevelItem, PackItem, PlayerItem, Reader, RecordItem};
use super::{LOCAL, inspect_backup};
use crate::error::go_on;
use crate::import::{Unclaimed, filled_in};
use crate::passwords::is_sound_hash;
use crate::{
    Error, GameResult, Imported, LevelKey, MAX_NAME, NewLevel, NewPack, PackId, PackKind, Pass,
    PlayerId, Record, Result, Store,
};

/// What a restore changed. Restoring the same file again changes nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    pub players: usize,
    pub packs: usize,
    pub levels: usize,
    /// Solutions that set a record or beat one.
    pub records: usize,
    /// Games in progress, and drafts.
    pub games: usize,
    /// Results of finished games.
    pub results: usize,
    /// Solutions that were left out because they don't win.
    pub rejected: usize,
    /// The names of locked players here, who were left as they were.
    pub locked: Vec<String>,
}

impl Store {
    /// Merges all of a backup or none of it, on behalf of the player `by`. A locked player is
    /// changed only if `pass` is theirs, and nobody's password is changed.
    pub fn restore(
        &self,
        bytes: &[u8],
        by: PlayerId,
        pass: Option<&Pass>,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<Restored> {
        // A bad file is refused before it can hold the write lock or fill the disk.
        let alone = inspect_backup(bytes, should_stop)?.players.len() == 1;
        self.atomically(|store| {
            let mut merge = Merge {
                store,
                by,
                pass,
                should_stop,
                alone,
                reader: Reader::new(bytes)?,
                next: None,
                packs: Vec::new(),
                pack_ids: HashMap::new(),
                players: Vec::new(),
                done: Restored::default(),
            };
            merge.all()?;
            Ok(merge.done)
        })
    }
}

struct Merge<'a> {
    store: &'a Store,
    by: PlayerId,
    pass: Option<&'a Pass>,
    should_stop: &'a dyn Fn() -> bool,
    /// Whether the backup has one player only.
    alone: bool,
    reader: Reader<'a>,
    next: Option<Item>,
    packs: Vec<Imported>,
    /// From the backup's ids to this database's.
    pack_ids: HashMap<PackId, PackId>,
    players: Vec<PlayerId>,
    done: Restored,
}

impl Merge<'_> {
    /// Takes the next item if it is wanted.
    fn take(&mut self, wanted: fn(&Item) -> bool) -> Result<Option<Item>> {
        go_on(self.should_stop)?;
        let item = self.next.take_if(|item| wanted(item));
        if item.is_some() {
            self.next = self.reader.next()?;
        }
        Ok(item)
    }

    fn all(&mut self) -> Result<()> {
        self.next = self.reader.next()?;
        let only_bundled = "SELECT count(*) = 0 FROM packs WHERE kind > 0 AND deleted = 0";
        let take_order: bool = self.store.one(only_bundled, [])?;
        while let Some(Item::Pack(pack)) = self.take(|item| matches!(item, Item::Pack(_)))? {
            self.pack(pack)?;
        }
        if take_order {
            let places: HashMap<PackId, usize> =
                self.packs.iter().map(|p| p.pack).zip(0..).collect();
            let mut order = self.store.pack_order()?;
            order.sort_by_key(|pack| places.get(pack).copied().unwrap_or(usize::MAX));
            self.store.set_pack_order(&order)?;
        }
        while let Some(Item::Player(player)) = self.take(|item| matches!(item, Item::Player(_)))? {
            self.player(&player)?;
        }
        if self.next.is_some() { Err(self.reader.fault("it is out of place")) } else { Ok(()) }
    }

    fn pack(&mut self, item: PackItem) -> Result<()> {
        let PackItem { id, uid, kind, source, title, author, notes } = item;
        let store = self.store;
        if kind == PackKind::Bundled {
            let sql = "SELECT id FROM packs WHERE kind = 0 AND source = ?";
            if let Some(pack) = store.maybe(sql, [source])? {
                self.packs.push(Imported { pack, updated: true });
                self.pack_ids.insert(id, pack);
            }
            return Ok(());
        }
        let mut new = NewPack { title: source, author, notes, levels: Vec::new() };
        let mut own = Vec::new();
        while let Some(Item::Level(level)) = self.take(|item| matches!(item, Item::Level(_)))? {
            own.push(level.own);
            new.levels.push(self.checked(level));
        }
        let mut known = store.maybe("SELECT id FROM packs WHERE kind > 0 AND uid = ?", [&uid])?;
        if known.is_none() && kind == PackKind::Imported {
            known = store.earlier_edition(&new, &self.packs)?;
        }
        let pack = if let Some(pack) = known {
            let sql = "UPDATE packs SET deleted = 0 WHERE id = ? AND deleted > 0";
            self.done.packs += store.run(sql, [pack])?;
            pack
        } else {
            self.done.packs += 1;
            let pack = store.insert_pack(kind, &new.title, &new)?;
            store.run("UPDATE packs SET title = ? WHERE id = ?", (title, pack))?;
            store.run("UPDATE OR IGNORE packs SET uid = ? WHERE id = ?", (uid, pack))?;
            pack
        };
        self.packs.push(Imported { pack, updated: known.is_some() });
        self.pack_ids.insert(id, pack);
        self.levels(pack, &new.levels, &own)
    }

    /// Adds the levels that a pack lacks at its end.
    fn levels(&mut self, pack: PackId, levels: &[NewLevel], own: &[bool]) -> Result<()> {
        let mut size = self.store.size(pack)?;
        let mut old = Unclaimed::new(self.store.held(pack)?);
        for (level, &own) in levels.iter().zip(own) {
            go_on(self.should_stop)?;
            if let Some(held) = old.claim(level) {
                let merged = filled_in(&held.level, level);
                if merged != held.level {
                    self.store.update_level(held.id, held.number, &merged, held.own)?;
                }
            } else {
                size += 1;
                self.store.insert_level(pack, size, level, own)?;
                self.done.levels += 1;
            }
        }
        self.store.recount(pack)
    }

    /// Works out a level's key afresh, and keeps only the solutions that win.
    fn checked(&mut self, item: LevelItem) -> NewLevel {
        let LevelItem { title, author, notes, board, playable, other_game, solutions, .. } = item;
        let level = playable.then(|| board.parse::<Level>().ok()).flatten();
        let mut winning = Vec::new();
        for lurd in solutions.lines() {
            match level.as_ref().and_then(|level| replayed(level, lurd)) {
                Some(lurd) if winning.len() < 10_000 => winning.push(lurd),
                _ => self.done.rejected += 1,
            }
        }
        let key = level.as_ref().map(LevelKey::of);
        NewLevel { title, author, notes, board, key, other_game, solutions: winning }
    }

    fn player(&mut self, item: &PlayerItem) -> Result<()> {
        let known = self.same_player(item)?;
        let player = known.map_or_else(|| self.add_player(item), Ok)?;
        self.players.push(player);
        let fresh = self.is_fresh(player)?;
        let theirs =
            |item: &Item| !matches!(item, Item::Player(_) | Item::Pack(_) | Item::Level(_));
        if known.is_some() && !self.store.admits(player, self.pass)? {
            self.done.locked.push(self.store.player(player)?.name);
            while self.take(theirs)?.is_some() {}
        }
        while let Some(item) = self.take(theirs)? {
            match item {
                Item::Record(record) => self.record(player, record)?,
                Item::Value { name, value } => self.value(player, &name, &value, fresh)?,
                Item::Result(result) => self.result(player, &result)?,
                Item::Journal(name) => self.journal(player, &name)?,
                _ => return Err(self.reader.fault("an entry has no journal")),
            }
        }
        Ok(())
    }

    /// The player here who is the one in the backup, if any is.
    fn same_player(&self, item: &PlayerItem) -> Result<Option<PlayerId>> {
        let store = self.store;
        if let Some(player) = store.maybe("SELECT id FROM players WHERE uid = ?", [&item.uid])? {
            return Ok(Some(player));
        }
        // A locked player's progress must not end up in a profile that is open to others.
        if item.password.is_some() {
            return Ok(None);
        }
        if let Some(namesake) = store.player_named(&item.name)? {
            return Ok(Some(namesake.id).filter(|id| !self.players.contains(id)));
        }
        if self.alone && item.name.is_empty() {
            return Ok(Some(self.by));
        }
        // On a new phone, the player who made the backup takes the place of the nameless one.
        let me = store.player(self.by)?;
        if self.players.is_empty() && me.name.is_empty() && !me.locked && self.is_fresh(me.id)? {
            let sql = "UPDATE players SET uid = ?, name = ? WHERE id = ?";
            store.run(sql, (&item.uid, self.unused_name(&item.name)?, me.id))?;
            return Ok(Some(me.id));
        }
        Ok(None)
    }

    fn add_player(&mut self, item: &PlayerItem) -> Result<PlayerId> {
        if item.password.as_deref().is_some_and(|hash| !is_sound_hash(hash)) {
            return Err(Error::BadBackup(
                "a password's hash is not one that can be checked".into(),
            ));
        }
        self.done.players += 1;
        let sql = "INSERT INTO players (uid, name, password) VALUES (?, ?, ?)";
        let name = self.unused_name(&item.name)?;
        self.store.insert(sql, (&item.uid, name, &item.password)).map(PlayerId)
    }

    /// The name itself if it is free, or else with a number after it.
    fn unused_name(&self, wanted: &str) -> Result<String> {
        let cut = |length: usize| wanted.trim().chars().take(length).collect::<String>();
        let mut name = cut(MAX_NAME).trim().to_owned();
        let mut number = 1;
        while self.store.player_named(&name)?.is_some() {
            number += 1;
            name = format!("{} {number}", cut(MAX_NAME - 6)).trim().into();
        }
        Ok(name)
    }

    /// Whether a player has yet to finish any game, as on a new phone.
    fn is_fresh(&self, player: PlayerId) -> Result<bool> {
        let sql = "SELECT NOT EXISTS (SELECT 1 FROM records WHERE player = ?1)
            AND NOT EXISTS (SELECT 1 FROM results WHERE player = ?1)";
        self.store.one(sql, [player])
    }

    fn record(&mut self, player: PlayerId, item: RecordItem) -> Result<()> {
        let RecordItem { key, lurd, helped } = item;
        let board: Option<String> =
            self.store.maybe("SELECT board FROM levels WHERE key = ?", [key])?;
        let lurd = match board.and_then(|board| board.parse::<Level>().ok()) {
            Some(level) => replayed(&level, &lurd),
            // Generated levels are in no pack. Their records can be checked for form only.
            None => Some(lurd).filter(|lurd| {
                lurd.len() <= MAX_MOVES
                    && lurd.bytes().all(|letter| b"lurdLURD".contains(&letter))
                    && lurd.bytes().any(|letter| letter.is_ascii_uppercase())
            }),
        };
        match lurd.map(Record::new) {
            Some(win) => {
                let fell = self.store.keep_if_better(player, key, &win, helped)?;
                self.done.records += usize::from(fell);
            }
            None => self.done.rejected += 1,
        }
        Ok(())
    }

    /// The backup's settings fill gaps. They replace those of a fresh player only.
    fn value(&self, player: PlayerId, name: &str, value: &str, fresh: bool) -> Result<()> {
        let name = match name.strip_prefix("pack:").and_then(|rest| rest.split_once(':')) {
            Some((id, rest)) => match id.parse().ok().and_then(|id| self.pack_ids.get(&PackId(id)))
            {
                Some(pack) => format!("pack:{}:{rest}", pack.0),
                None => return Ok(()),
            },
            None => name.to_owned(),
        };
        if !name.starts_with(LOCAL) && (fresh || self.store.value(player, &name)?.is_none()) {
            self.store.set_value(player, &name, value)?;
        }
        Ok(())
    }

    fn result(&mut self, player: PlayerId, result: &GameResult) -> Result<()> {
        let merit = |result: &GameResult| (result.won, result.won && !result.helped);
        let old = self.store.result(player, &result.kind, &result.id)?;
        if old.is_none_or(|old| merit(result) > merit(&old)) {
            self.store.put_result(player, result)?;
            self.done.results += 1;
        }
        Ok(())
    }

    /// A game here is kept, unless the backup has the same game played further.
    fn journal(&mut self, player: PlayerId, name: &str) -> Result<()> {
        let mut entries = Vec::new();
        while let Some(Item::Entry(entry)) = self.take(|item| matches!(item, Item::Entry(_)))? {
            entries.push(entry);
        }
        let old = self.store.entries(player, name)?;
        if !name.starts_with(LOCAL) && entries.len() > old.len() && entries.starts_with(&old) {
            self.store.rewrite(player, name, &entries)?;
            self.done.games += 1;
        }
        Ok(())
    }
}

/// A solution as the rules write it, if it wins.
fn replayed(level: &Level, lurd: &str) -> Option<String> {
    let solution = (lurd.len() <= MAX_MOVES).then(|| Solution::from_lurd(level, lurd))??;
    Some(solution.to_string())
}
