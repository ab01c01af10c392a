//! One file with the library and the players' progress, and merging such a file in.

mod format;
mod restore;

pub use format::{Contents, inspect_backup, is_backup};
pub use restore::Restored;

use crate::error::go_on;
use crate::records::HELPED;
use crate::{PackId, PackKind, Pass, Player, PlayerId, Result, Store};
use format::{Item, LevelItem, PackItem, PlayerItem, RecordItem, Writer};

/// Values and journals whose names start with this hold ids of one database, and stay in it.
const LOCAL: &str = "here:";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup {
    pub bytes: Vec<u8>,
    pub contents: Contents,
    /// The names of the locked players, who have to make backups of their own.
    pub left_out: Vec<String>,
}

impl Store {
    /// Writes every pack, and every player but the locked ones that `pass` is not for: a backup
    /// would show anyone their solutions, and a hash to guess at with no wait.
    pub fn backup(
        &self,
        by: PlayerId,
        pass: Option<&Pass>,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<Backup> {
        self.snapshot(|| {
            let mut writer = Writer::new()?;
            let mut put = |item: Item| go_on(should_stop).and_then(|()| writer.put(&item));
            for pack in self.pack_order()? {
                self.back_up_pack(by, pack, &mut put)?;
            }
            let mut players = self.players()?;
            players.sort_by_key(|player| player.id != by);
            let mut left_out = Vec::new();
            for player in players {
                if self.admits(player.id, pass)? {
                    self.back_up_player(player, &mut put)?;
                } else {
                    left_out.push(player.name);
                }
            }
            let (bytes, contents) = writer.finish()?;
            Ok(Backup { bytes, contents, left_out })
        })
    }

    fn back_up_pack(
        &self,
        by: PlayerId,
        id: PackId,
        put: &mut dyn FnMut(Item) -> Result<()>,
    ) -> Result<()> {
        let crate::Pack { kind, title, author, notes, .. } = self.pack(by, id)?;
        let sql = "SELECT uid, source FROM packs WHERE id = ?";
        let (uid, source) = self.row(sql, [id], |row| row.try_into())?;
        put(Item::Pack(PackItem { id, uid, kind, source, title, author, notes }))?;
        if kind == PackKind::Bundled {
            return Ok(());
        }
        self.held(id)?.into_iter().try_for_each(|held| {
            let level = held.level;
            put(Item::Level(LevelItem {
                title: level.title,
                author: level.author,
                notes: level.notes,
                board: level.board,
                playable: level.key.is_some(),
                other_game: level.other_game,
                solutions: level.solutions.join("\n"),
                own: held.own,
            }))
        })
    }

    fn back_up_player(
        &self,
        player: Player,
        put: &mut dyn FnMut(Item) -> Result<()>,
    ) -> Result<()> {
        let id = player.id;
        let uid = self.one("SELECT uid FROM players WHERE id = ?", [id])?;
        put(Item::Player(PlayerItem {
            uid,
            name: player.name,
            password: self.password_hash(id)?,
        }))?;
        let sql = "SELECT key, lurd, kind = ?1 FROM records WHERE player = ?2 GROUP BY 1, 2, 3";
        for (key, lurd, helped) in self.rows(sql, (HELPED, id), |row| row.try_into())? {
            put(Item::Record(RecordItem { key, lurd, helped }))?;
        }
        for (name, value) in self.values(id, "")? {
            if !name.starts_with(LOCAL) {
                put(Item::Value { name, value })?;
            }
        }
        self.all_results(id)?.into_iter().map(Item::Result).try_for_each(&mut *put)?;
        for name in self.journal_names(id, "")? {
            if !name.starts_with(LOCAL) {
                let entries = self.entries(id, &name)?;
                put(Item::Journal(name))?;
                entries.into_iter().map(Item::Entry).try_for_each(&mut *put)?;
            }
        }
        Ok(())
    }
}
