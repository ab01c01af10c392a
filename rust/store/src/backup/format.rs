//! The backup file: gzip around lines of JSON, written and read one line at a time within limits.

use std::io::{BufRead, BufReader, BufWriter, Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};

use crate::error::go_on;
use crate::{Error, GameResult, LevelKey, PackId, PackKind, Result};

/// The format of the backups that this release writes.
const VERSION: i64 = 1;

// Writing keeps to the same limits as reading, so no backup is made that can't be restored.
const MAX_MEGABYTES: usize = 256;
const MAX_LINE_MEGABYTES: usize = 64;
const MAX_LINES: usize = 5_000_000;
const MAX_LEVELS: usize = 1_000_000;
const MAX_PACKS: usize = 20_000;
const MAX_PLAYERS: usize = 200;

/// The first line, which every later format keeps.
#[derive(Serialize, Deserialize)]
struct Header {
    pushbox_backup: i64,
}

/// A later line. Levels belong to the pack before them, entries to the journal before them, and
/// the rest to the player before them. All packs come first, then the player who made the file.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Item {
    Pack(PackItem),
    Level(LevelItem),
    Player(PlayerItem),
    Record(RecordItem),
    Value { name: String, value: String },
    Result(GameResult),
    Journal(String),
    Entry(String),
    End,
}

#[derive(Serialize, Deserialize)]
pub(super) struct PackItem {
    /// What the values in this file call it.
    pub id: PackId,
    pub uid: String,
    pub kind: PackKind,
    pub source: String,
    pub title: String,
    pub author: String,
    pub notes: String,
}

#[derive(Serialize, Deserialize)]
pub(super) struct LevelItem {
    pub title: String,
    pub author: String,
    pub notes: String,
    pub board: String,
    pub playable: bool,
    pub other_game: Option<String>,
    /// One a line.
    pub solutions: String,
    pub own: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct PlayerItem {
    pub uid: String,
    pub name: String,
    pub password: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct RecordItem {
    pub key: LevelKey,
    pub lurd: String,
    pub helped: bool,
}

/// What a backup holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Contents {
    /// Their names, starting with the player who made it.
    pub players: Vec<String>,
    /// Packs and levels that were imported or made. Bundled ones come with the app.
    pub packs: usize,
    pub levels: usize,
    /// Levels solved, summed over the players.
    pub solved: usize,
    /// Games in progress, and drafts.
    pub games: usize,
}

/// Counts what goes by, and stops at a limit.
#[derive(Default)]
struct Tally {
    contents: Contents,
    bytes: usize,
    lines: usize,
    all_packs: usize,
    last_solved: Option<LevelKey>,
}

fn within(count: usize, limit: usize, unit: &str) -> Result<()> {
    let too_large = || Error::BackupTooLarge(format!("the limit is {limit} {unit}"));
    if count > limit { Err(too_large()) } else { Ok(()) }
}

impl Tally {
    fn line(&mut self, bytes: usize) -> Result<()> {
        self.bytes += bytes;
        self.lines += 1;
        within(bytes.div_ceil(1 << 20), MAX_LINE_MEGABYTES, "MB in one item")?;
        within(self.bytes.div_ceil(1 << 20), MAX_MEGABYTES, "MB unpacked")?;
        within(self.lines, MAX_LINES, "items")
    }

    fn item(&mut self, item: &Item) -> Result<()> {
        let contents = &mut self.contents;
        match item {
            Item::Pack(pack) => {
                self.all_packs += 1;
                contents.packs += usize::from(pack.kind != PackKind::Bundled);
            }
            Item::Level(_) => contents.levels += 1,
            Item::Player(player) => {
                self.last_solved = None;
                contents.players.push(player.name.chars().take(crate::MAX_NAME).collect());
            }
            Item::Record(RecordItem { key, .. }) => {
                contents.solved += usize::from(self.last_solved.replace(*key) != Some(*key));
            }
            Item::Journal(_) => contents.games += 1,
            Item::Value { .. } | Item::Result(_) | Item::Entry(_) | Item::End => {}
        }
        within(self.all_packs, MAX_PACKS, "packs")?;
        within(contents.levels, MAX_LEVELS, "levels")?;
        within(contents.players.len(), MAX_PLAYERS, "players")
    }
}

pub(super) struct Writer {
    output: BufWriter<GzEncoder<Vec<u8>>>,
    tally: Tally,
}

impl Writer {
    pub(super) fn new() -> Result<Writer> {
        let output = BufWriter::new(GzEncoder::new(Vec::new(), Compression::default()));
        let mut writer = Writer { output, tally: Tally::default() };
        writer.line(&Header { pushbox_backup: VERSION })?;
        Ok(writer)
    }

    pub(super) fn put(&mut self, item: &Item) -> Result<()> {
        self.tally.item(item)?;
        self.line(item)
    }

    pub(super) fn finish(mut self) -> Result<(Vec<u8>, Contents)> {
        self.put(&Item::End)?;
        let packer = self.output.into_inner().map_err(std::io::IntoInnerError::into_error)?;
        Ok((packer.finish()?, self.tally.contents))
    }

    fn line(&mut self, value: &impl Serialize) -> Result<()> {
        let mut line = serde_json::to_vec(value).map_err(|e| Error::Other(e.to_string()))?;
        line.push(b'\n');
        self.tally.line(line.len())?;
        Ok(self.output.write_all(&line)?)
    }
}

pub(super) struct Reader<'a> {
    input: Box<dyn BufRead + 'a>,
    line: Vec<u8>,
    tally: Tally,
}

impl<'a> Reader<'a> {
    /// Reads the header. Some file managers unpack a gzip file, so plain lines are read too.
    pub(super) fn new(bytes: &'a [u8]) -> Result<Reader<'a>> {
        let mut input: Box<dyn BufRead> = if bytes.starts_with(&[0x1f, 0x8b]) {
            Box::new(BufReader::new(GzDecoder::new(bytes)))
        } else {
            Box::new(bytes)
        };
        let mut line = Vec::new();
        input.by_ref().take(1024).read_until(b'\n', &mut line).map_err(|_| Error::NotABackup)?;
        match serde_json::from_slice(&line) {
            Ok(Header { pushbox_backup: found }) if found > VERSION => {
                Err(Error::NewerVersion { found, known: VERSION })
            }
            Ok(Header { pushbox_backup: 1.. }) if line.starts_with(b"{") => {
                let tally = Tally { bytes: line.len(), lines: 1, ..Tally::default() };
                Ok(Reader { input, line, tally })
            }
            _ => Err(Error::NotABackup),
        }
    }

    /// The next item, or `None` once the end has been reached and its checksum has held.
    pub(super) fn next(&mut self) -> Result<Option<Item>> {
        let broken = |error: std::io::Error| Error::BadBackup(error.to_string());
        self.line.clear();
        let mut line = self.input.by_ref().take((MAX_LINE_MEGABYTES as u64) << 20 | 1);
        if line.read_until(b'\n', &mut self.line).map_err(broken)? == 0 {
            return Err(Error::BadBackup("it is cut short".into()));
        }
        self.tally.line(self.line.len())?;
        let item = serde_json::from_slice(&self.line).map_err(|error| {
            // The parser's own message may quote megabytes of the file.
            self.fault(&format!("it can't be read at column {}", error.column()))
        })?;
        self.tally.item(&item)?;
        if !matches!(item, Item::End) {
            Ok(Some(item))
        } else if self.input.fill_buf().map_err(broken)?.is_empty() {
            Ok(None)
        } else {
            Err(self.fault("more follows the end"))
        }
    }

    /// Blames the line that was read last.
    pub(super) fn fault(&self, what: &str) -> Error {
        Error::BadBackup(format!("line {}: {what}", self.tally.lines))
    }
}

/// Whether a file starts as a backup of any version does.
pub fn is_backup(bytes: &[u8]) -> bool {
    !matches!(Reader::new(bytes), Err(Error::NotABackup))
}

/// Reads a backup through, checking its form, limits and checksum, and says what it holds.
pub fn inspect_backup(bytes: &[u8], should_stop: &dyn Fn() -> bool) -> Result<Contents> {
    let mut reader = Reader::new(bytes)?;
    while reader.next()?.is_some() {
        go_on(should_stop)?;
    }
    Ok(reader.tally.contents)
}
