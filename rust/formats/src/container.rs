//! Unpacks gzip and zip, and reads each text that comes out.

use std::io::{Cursor, Read};

use flate2::bufread::GzDecoder;
use sokoban::Problem;
use zip::ZipArchive;
use zip::result::ZipError;

use crate::{
    Budget, Contents, Encoding, Error, MAX_BYTES, Pack, ReadOptions, Warning, encoding, slc, text,
};

const GZIP: &[u8] = b"\x1f\x8b";
/// Archives within archives are opened this deep, which stops one that contains itself.
const MAX_NESTING: usize = 4;
/// The effort of starting a decompressor.
const MEMBER_EFFORT: usize = 1024;

pub fn read(bytes: &[u8], options: ReadOptions, budget: Budget) -> Result<Contents, Error> {
    if bytes.len() > MAX_BYTES {
        return Err(Error::TooLarge);
    }
    let mut reader = Reader { options, budget, packs: vec![], encoding: encoding_rs::UTF_8 };
    reader.file(bytes, 0)?;
    let Reader { mut packs, encoding, budget, .. } = reader;
    let mut problems = packs.iter().flat_map(|pack| &pack.entries).map(|entry| &entry.problem);
    if problems.all(|problem| matches!(problem, Some(Problem::TooLarge { .. }))) {
        return Err(Error::BoardTooLarge);
    }
    // A zip with a file for each level is one pack.
    if packs.len() > 1 && packs.iter().all(|pack| pack.entries.len() == 1) {
        let entries = packs.into_iter().flat_map(|mut pack| {
            if pack.entries[0].title.is_empty() {
                pack.entries[0].title = pack.title;
            }
            pack.entries
        });
        packs = vec![Pack { entries: entries.collect(), ..Pack::default() }];
    }
    Ok(Contents { packs, encoding, warnings: budget.warnings })
}

struct Reader<'a> {
    options: ReadOptions,
    budget: Budget<'a>,
    packs: Vec<Pack>,
    encoding: &'static Encoding,
}

impl Reader<'_> {
    /// Adds at least one pack, or fails.
    fn file(&mut self, bytes: &[u8], nesting: usize) -> Result<(), Error> {
        let zipped = bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06");
        if !zipped && !bytes.starts_with(GZIP) {
            return self.text(bytes);
        }
        if nesting == MAX_NESTING {
            return Err(Error::Unsupported);
        }
        self.budget.spend_effort(bytes.len())?;
        if zipped { self.zip(bytes, nesting + 1) } else { self.gzip(bytes, nesting + 1) }
    }

    fn text(&mut self, bytes: &[u8]) -> Result<(), Error> {
        self.budget.spend_bytes(bytes.len())?;
        let (text, encoding) = encoding::decode(bytes, self.options.encoding);
        if text.trim().is_empty() {
            return Err(Error::Empty);
        }
        let pack = match slc::start(&text) {
            Some(start) => slc::read(&text[start..], &mut self.budget)?,
            None => text::read(&text, &mut self.budget)?,
        };
        self.packs.push(pack);
        if self.encoding == encoding_rs::UTF_8 {
            self.encoding = encoding;
        }
        Ok(())
    }

    fn gzip(&mut self, mut bytes: &[u8], nesting: usize) -> Result<(), Error> {
        let mut unpacked = vec![];
        // Members may follow one another, and padding may follow the last.
        while bytes.starts_with(GZIP) {
            self.unpack(GzDecoder::new(&mut bytes), &mut unpacked)?;
        }
        self.file(&unpacked, nesting)
    }

    fn zip(&mut self, bytes: &[u8], nesting: usize) -> Result<(), Error> {
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|error| cause(&error))?;
        let (before, mut failure) = (self.packs.len(), Error::NoLevel);
        for index in 0..archive.len() {
            let raw = archive.by_index_raw(index).map_err(|error| cause(&error))?;
            let path = encoding::decode_name(raw.name_raw(), self.options.encoding);
            // Members can overlap, so each pays for the bytes that it is made from.
            self.budget.spend_effort(raw.compressed_size().min(bytes.len() as u64) as usize)?;
            drop(raw);
            let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
            // Folders, and the resource forks that macOS adds.
            if name.is_empty() || name.starts_with("._") {
                continue;
            }
            let (first, mut unpacked) = (self.packs.len(), vec![]);
            let outcome = (archive.by_index(index).map_err(|error| cause(&error)))
                .and_then(|member| self.unpack(member, &mut unpacked))
                .and_then(|()| self.file(&unpacked, nesting));
            match outcome {
                Ok(()) | Err(Error::NoLevel | Error::Empty) => {}
                Err(cause @ (Error::Damaged | Error::Unsupported)) => {
                    failure = cause;
                    self.budget.warn(Warning::Member { name: name.to_owned(), cause });
                }
                Err(error) => return Err(error),
            }
            for pack in self.packs[first..].iter_mut().filter(|pack| pack.title.is_empty()) {
                let name = name.trim_end_matches(".gz");
                let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
                pack.title = stem.chars().take(255).collect();
            }
        }
        if self.packs.len() == before { Err(failure) } else { Ok(()) }
    }

    /// Sizes that an archive declares can lie, so this counts what really comes out.
    fn unpack(&mut self, mut source: impl Read, unpacked: &mut Vec<u8>) -> Result<(), Error> {
        self.budget.spend_effort(MEMBER_EFFORT)?;
        loop {
            let before = unpacked.len();
            let outcome = source.by_ref().take(1 << 18).read_to_end(unpacked);
            self.budget.spend_effort(unpacked.len() - before)?;
            if unpacked.len() > self.budget.bytes_left() {
                return Err(Error::TooLarge);
            }
            if outcome.map_err(|_| Error::Damaged)? == 0 {
                return Ok(());
            }
        }
    }
}

fn cause(error: &ZipError) -> Error {
    match error {
        ZipError::UnsupportedArchive(_)
        | ZipError::CompressionMethodNotSupported(_)
        | ZipError::InvalidPassword => Error::Unsupported,
        _ => Error::Damaged,
    }
}
