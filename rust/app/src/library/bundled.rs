//! The packs that come with the app.

use store::Store;

use super::stored::new_pack;
use crate::error::Result;

include!(concat!(env!("OUT_DIR"), "/packs.rs"));

const TITLES: [&str; 10] = [
    "bundled-first-steps",
    "bundled-pocket-puzzles",
    "bundled-twos-company",
    "bundled-loose-ends",
    "bundled-courtyards",
    "bundled-back-rooms",
    "bundled-next-door",
    "bundled-tight-squeeze",
    "bundled-warehouses",
    "bundled-night-shift",
];

/// The message that translates a pack's title. A pack without one keeps the title in its file.
pub fn title_message(slug: &str) -> Option<&'static str> {
    TITLES.into_iter().find(|id| id.strip_prefix("bundled-") == Some(slug))
}

/// Brings the stored copies up to date. Nothing is parsed unless the packs have changed.
pub fn install_bundled(store: &Store) -> Result {
    let read = |&(slug, text): &(&str, &str)| {
        let pack =
            formats::read_text(text).inspect_err(|error| log::error!("{slug}: {error}")).ok()?;
        Some((slug.to_owned(), new_pack(pack)))
    };
    Ok(store.install_bundled(DIGEST, || PACKS.iter().filter_map(read).collect())?)
}
