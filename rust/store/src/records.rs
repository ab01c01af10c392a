//! Each player's best solutions of each level.

use sokoban::{Score, Solution};

use crate::{LevelKey, PlayerId, Result, Store};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub lurd: String,
    pub score: Score,
}

impl Record {
    pub(crate) fn new(lurd: String) -> Record {
        let pushes = lurd.bytes().filter(u8::is_ascii_uppercase).count();
        Record { score: Score { moves: lurd.len(), pushes }, lurd }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    pub by_moves: Option<Record>,
    pub by_pushes: Option<Record>,
    /// The win in fewest moves that had help. It is kept apart from the player's own.
    pub helped: Option<Record>,
}

const BY_MOVES: i64 = 0;
const BY_PUSHES: i64 = 1;
pub(crate) const HELPED: i64 = 2;

impl Store {
    pub fn records(&self, player: PlayerId, key: LevelKey) -> Result<Records> {
        let sql = "SELECT kind, lurd FROM records WHERE player = ? AND key = ?";
        let mut records = Records::default();
        for (kind, lurd) in self.rows(sql, (player, key), |row| row.try_into())? {
            let slot = match kind {
                BY_MOVES => &mut records.by_moves,
                BY_PUSHES => &mut records.by_pushes,
                _ => &mut records.helped,
            };
            *slot = Some(Record::new(lurd));
        }
        Ok(records)
    }

    /// Keeps a win wherever it beats a record.
    pub fn record_win(
        &self,
        player: PlayerId,
        key: LevelKey,
        solution: &Solution,
        helped: bool,
    ) -> Result<()> {
        self.atomically(|store| {
            store.keep_if_better(player, key, &Record::new(solution.to_string()), helped)
        })
        .map(drop)
    }

    /// Returns whether any record fell.
    pub(crate) fn keep_if_better(
        &self,
        player: PlayerId,
        key: LevelKey,
        win: &Record,
        helped: bool,
    ) -> Result<bool> {
        type Order = fn(Score) -> (usize, usize);
        let old = self.records(player, key)?;
        if old == Records::default() {
            let sql = "INSERT INTO tallies SELECT pack, ?1, count(*) FROM levels
                INDEXED BY level_keys WHERE key = ?2 AND number > 0 GROUP BY pack
                ON CONFLICT (pack, player) DO UPDATE SET solved = solved + excluded.solved";
            self.run(sql, (player, key))?;
        }
        let contests: Vec<(i64, Option<Record>, Order)> = if helped {
            vec![(HELPED, old.helped, Score::by_moves)]
        } else {
            vec![
                (BY_MOVES, old.by_moves, Score::by_moves),
                (BY_PUSHES, old.by_pushes, Score::by_pushes),
            ]
        };
        let mut improved = false;
        for (kind, record, order) in contests {
            if record.is_none_or(|record| order(win.score) < order(record.score)) {
                let sql = "INSERT INTO records VALUES (?1, ?2, ?3, ?4)
                    ON CONFLICT (player, key, kind) DO UPDATE SET lurd = ?4";
                self.run(sql, (player, key, kind, &win.lurd))?;
                improved = true;
            }
        }
        Ok(improved)
    }
}
