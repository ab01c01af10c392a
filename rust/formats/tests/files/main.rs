//! Level files as people have them, read and written through the public API.

mod boards;
mod containers;
mod digits;
mod encodings;
mod limits;
mod moves;
mod round_trip;
mod samples;
mod slc;
mod titles;

use formats::{Contents, Entry, Error, Pack, ReadOptions};

/// A level that `R` wins.
const TINY: &str = "#####\n#@$.#\n#####\n";
const TINY_ROWS: [&str; 3] = ["#####", "#@$.#", "#####"];

fn read(bytes: impl AsRef<[u8]>) -> Result<Contents, Error> {
    formats::read(bytes.as_ref(), &ReadOptions::default())
}

/// Reads text in which each `BOARD` line stands for [`TINY`].
fn pack(text: &str) -> Pack {
    formats::read_text(&text.replace("BOARD\n", TINY)).expect("the text holds a level")
}

fn only(text: &str) -> Entry {
    let mut entries = pack(text).entries;
    assert_eq!(entries.len(), 1, "{entries:#?}");
    entries.remove(0)
}

fn titles(text: &str) -> Vec<String> {
    pack(text).entries.into_iter().map(|entry| entry.title).collect()
}
