//! Level files in and out. The format is found from the content, and nothing here does any I/O.

mod budget;
mod container;
mod encoding;
mod error;
mod moves;
mod pack;
mod run_length;
mod slc;
mod text;

pub use budget::{MAX_BYTES, MAX_DEPTH, MAX_LEVELS};
pub use encoding::{ENCODINGS, Encoding};
pub use error::{Error, Warning, grouped};
pub use moves::read_moves;
pub use pack::{Contents, Entry, Pack};

use budget::Budget;

/// How to read a file.
#[derive(Clone, Copy, Debug, Default)]
pub struct ReadOptions {
    /// The player's choice, which overrides what the file seems to be.
    pub encoding: Option<&'static Encoding>,
}

/// A format that packs are written in, always as UTF-8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Sok,
    Xsb,
    Slc,
}

impl Format {
    pub const ALL: [Format; 3] = [Format::Sok, Format::Xsb, Format::Slc];

    /// The end of a file's name, without the dot.
    pub fn extension(self) -> &'static str {
        ["sok", "xsb", "slc"][self as usize]
    }

    pub fn from_extension(extension: &str) -> Option<Format> {
        Format::ALL.into_iter().find(|format| format.extension().eq_ignore_ascii_case(extension))
    }
}

/// Reads a level file of any format, container and encoding.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Contents, Error> {
    read_until(bytes, options, &|_| false)
}

/// As [`read`]. `should_stop` is called often, with the number of levels found so far.
pub fn read_until(
    bytes: &[u8],
    options: &ReadOptions,
    should_stop: &dyn Fn(usize) -> bool,
) -> Result<Contents, Error> {
    container::read(bytes, *options, Budget::new(should_stop))
}

/// Reads text that is already decoded, such as a paste.
pub fn read_text(text: &str) -> Result<Pack, Error> {
    let options = ReadOptions { encoding: Some(encoding_rs::UTF_8) };
    read(text.as_bytes(), &options).map(Contents::into_pack)
}

/// Writes a pack so that all the format can hold reads back the same.
pub fn write(pack: &Pack, format: Format) -> String {
    match format {
        Format::Sok => text::write(pack, "Collection"),
        Format::Xsb => text::write(pack, "Title"),
        Format::Slc => slc::write(pack),
    }
}
