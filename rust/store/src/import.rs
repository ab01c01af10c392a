//! Bringing whole packs in, from files and from the app's bundle, and updating them in place.

use std::collections::{HashMap, HashSet, VecDeque};

use crate::connection::int;
use crate::error::go_on;
use crate::levels::{self, add_missing};
use crate::{LevelId, LevelKey, NewLevel, PackId, PackKind, Result, Store};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NewPack {
    pub title: String,
    pub author: String,
    pub notes: String,
    pub levels: Vec<NewLevel>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Imported {
    pub pack: PackId,
    /// Whether it was in the library already.
    pub updated: bool,
}

/// What makes two levels the same: their content or, if they can't be played, their text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Identity {
    Key(LevelKey),
    Text(String),
}

impl Identity {
    pub(crate) fn of(level: &NewLevel) -> Identity {
        level.key.map_or_else(|| Identity::Text(level.board.clone()), Identity::Key)
    }
}

/// A level in the library, to be compared with one that is coming in.
pub(crate) struct Held {
    pub id: LevelId,
    pub number: usize,
    pub own: bool,
    pub level: NewLevel,
}

/// A pack's levels, each of which can be claimed by one incoming level.
pub(crate) struct Unclaimed(HashMap<Identity, VecDeque<Held>>);

impl Unclaimed {
    pub(crate) fn new(levels: Vec<Held>) -> Unclaimed {
        let mut alike: HashMap<Identity, VecDeque<Held>> = HashMap::new();
        for held in levels {
            alike.entry(Identity::of(&held.level)).or_default().push_back(held);
        }
        Unclaimed(alike)
    }

    pub(crate) fn claim(&mut self, level: &NewLevel) -> Option<Held> {
        self.0.get_mut(&Identity::of(level))?.pop_front()
    }

    fn rest(self) -> Vec<Held> {
        let mut rest: Vec<Held> = self.0.into_values().flatten().collect();
        rest.sort_by_key(|held| held.number);
        rest
    }
}

impl Store {
    /// Brings the bundled packs up to date, unless `digest` says that they are. Packs keep their
    /// ids by slug, and levels by content.
    pub fn install_bundled(
        &self,
        digest: u64,
        packs: impl FnOnce() -> Vec<(String, NewPack)>,
    ) -> Result<()> {
        if self.meta("bundled")? == Some(digest as i64) {
            return Ok(());
        }
        let packs = packs();
        self.atomically(|store| {
            let sql = "SELECT source, id FROM packs WHERE kind = 0";
            let old: Vec<(String, PackId)> = store.rows(sql, [], |row| row.try_into())?;
            let mut old: HashMap<String, PackId> = old.into_iter().collect();
            let mut order = store.pack_order()?;
            // A new pack goes after the one that comes before it in the bundle.
            let mut place = 0;
            for (slug, pack) in &packs {
                let id = if let Some(id) = old.remove(slug) {
                    id
                } else {
                    let id = store.insert_pack(PackKind::Bundled, slug, pack)?;
                    order.insert(place, id);
                    id
                };
                place = order.iter().position(|&other| other == id).map_or(place, |at| at + 1);
                let sql = "UPDATE packs SET title = ?, author = ?, notes = ? WHERE id = ?";
                store.run(sql, (&pack.title, &pack.author, &pack.notes, id))?;
                store.update_levels(id, &pack.levels, false, &|| false)?;
            }
            for withdrawn in old.into_values() {
                store.run("DELETE FROM packs WHERE id = ?", [withdrawn])?;
            }
            store.set_pack_order(&order)?;
            store.set_meta("bundled", digest as i64)
        })
    }

    /// Adds a pack, or updates the one that [`Store::earlier_import`] finds.
    pub fn import(&self, pack: &NewPack, should_stop: &dyn Fn() -> bool) -> Result<Imported> {
        self.atomically(|store| store.import_one(pack, &[], should_stop))
    }

    /// Imports all of the packs or none. None of them replaces another of them.
    pub fn import_all(
        &self,
        packs: &[NewPack],
        should_stop: &dyn Fn() -> bool,
    ) -> Result<Vec<Imported>> {
        self.atomically(|store| {
            let mut done = Vec::with_capacity(packs.len());
            for pack in packs {
                done.push(store.import_one(pack, &done, should_stop)?);
            }
            Ok(done)
        })
    }

    /// The imported pack that this is another edition of. It had the same title in its file, and
    /// most of its levels are in this one (half will do, if the author is the same too). Under
    /// another title, as when a file is renamed, it has exactly the same two or more levels.
    pub fn earlier_import(&self, pack: &NewPack) -> Result<Option<PackId>> {
        self.snapshot(|| self.earlier_edition(pack, &[]))
    }

    pub(crate) fn earlier_edition(
        &self,
        pack: &NewPack,
        taken: &[Imported],
    ) -> Result<Option<PackId>> {
        let sql = "SELECT id, source = ?1, author = ?2 FROM packs WHERE kind = 1 AND deleted = 0
            AND (source = ?1 OR id IN (SELECT pack FROM levels WHERE key = ?3)) ORDER BY id";
        let params = (&pack.title, &pack.author, pack.levels.iter().find_map(|level| level.key));
        let mut candidates: Vec<(PackId, bool, bool)> =
            self.rows(sql, params, |row| row.try_into())?;
        candidates.retain(|(id, ..)| taken.iter().all(|done| done.pack != *id));
        if candidates.is_empty() {
            return Ok(None);
        }
        let incoming: HashSet<Identity> = pack.levels.iter().map(Identity::of).collect();
        let mut best = None;
        for (id, same_title, same_author) in candidates {
            let from_file =
                |held: &Held| !held.own || incoming.contains(&Identity::of(&held.level));
            let held = self.held(id)?.into_iter().filter(from_file);
            let old: HashSet<Identity> = held.map(|held| Identity::of(&held.level)).collect();
            let shared = old.intersection(&incoming).count();
            let same = if same_title {
                2 * shared + usize::from(same_author && shared > 0) > old.len()
            } else {
                shared > 1 && old == incoming
            };
            let fit = (old == incoming, same_title, shared);
            if same && best.is_none_or(|(_, best_fit)| fit > best_fit) {
                best = Some((id, fit));
            }
        }
        Ok(best.map(|(id, _)| id))
    }

    fn import_one(
        &self,
        pack: &NewPack,
        taken: &[Imported],
        should_stop: &dyn Fn() -> bool,
    ) -> Result<Imported> {
        let earlier = self.earlier_edition(pack, taken)?;
        let id = match earlier {
            Some(id) => {
                // A file that lacks the author or the notes, as .xsb may, does not erase them.
                let sql = "UPDATE packs SET author = coalesce(nullif(?, ''), author),
                    notes = coalesce(nullif(?, ''), notes) WHERE id = ?";
                self.run(sql, (&pack.author, &pack.notes, id))?;
                id
            }
            None => self.insert_pack(PackKind::Imported, &pack.title, pack)?,
        };
        self.update_levels(id, &pack.levels, true, should_stop)?;
        go_on(should_stop)?;
        Ok(Imported { pack: id, updated: earlier.is_some() })
    }

    /// Makes a pack hold `levels`, followed by those that players put in it.
    fn update_levels(
        &self,
        pack: PackId,
        levels: &[NewLevel],
        keep_details: bool,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<()> {
        let renumber = |held: &Held, number: usize| {
            let sql = "UPDATE levels SET number = ?1 WHERE id = ?2 AND number <> ?1";
            self.run(sql, (int(number), held.id)).map(drop)
        };
        let mut old = Unclaimed::new(self.held(pack)?);
        for (level, number) in levels.iter().zip(1..) {
            go_on(should_stop)?;
            let Some(held) = old.claim(level) else {
                self.insert_level(pack, number, level, false)?;
                continue;
            };
            let (first, second) =
                if held.own { (&held.level, level) } else { (level, &held.level) };
            let merged = if keep_details { filled_in(first, second) } else { level.clone() };
            if merged != held.level || number != held.number {
                self.update_level(held.id, number, &merged, held.own)?;
            }
        }
        let (own, dropped): (Vec<Held>, _) = old.rest().into_iter().partition(|held| held.own);
        for (held, number) in own.iter().zip(levels.len() + 1..) {
            renumber(held, number)?;
        }
        for held in dropped {
            self.run("DELETE FROM levels WHERE id = ?", [held.id])?;
        }
        self.recount(pack)
    }

    /// A pack's levels, in order.
    pub(crate) fn held(&self, pack: PackId) -> Result<Vec<Held>> {
        self.rows(&format!("{} AND pack = ? ORDER BY number", levels::SELECT), [pack], |row| {
            let level = levels::read(row)?;
            Ok(Held { id: level.id, number: level.number, own: row.get(10)?, level: level.into() })
        })
    }
}

/// A level with the details that it lacks, and any more solutions, taken from another copy.
pub fn filled_in(level: &NewLevel, other: &NewLevel) -> NewLevel {
    let mut level = level.clone();
    let (title, author, notes) = (&mut level.title, &mut level.author, &mut level.notes);
    for (text, spare) in [(title, &other.title), (author, &other.author), (notes, &other.notes)] {
        if text.is_empty() {
            text.clone_from(spare);
        }
    }
    add_missing(&mut level.solutions, &other.solutions);
    level
}
