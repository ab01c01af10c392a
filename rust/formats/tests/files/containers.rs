//! Gzip and zip.

use std::io::{Cursor, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use formats::{Error, Warning};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::{TINY, read};

pub fn gzip(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut encoder = GzEncoder::new(vec![], Compression::fast());
    encoder.write_all(bytes.as_ref()).unwrap();
    encoder.finish().unwrap()
}

pub fn zip(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(vec![]));
    for (name, bytes) in members {
        writer.start_file(*name, SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

#[test]
fn a_zip_gives_a_pack_for_each_member_that_holds_levels() {
    let (two, titled) = (format!("{TINY}\n{TINY}"), format!("Title: Named\n\n{TINY}"));
    let archive = zip(&[
        ("readme.txt", b"Have fun."),
        ("packs/plain.xsb.gz", &gzip(two)),
        ("__MACOSX/packs/._plain.xsb", TINY.as_bytes()),
        ("other", titled.as_bytes()),
    ]);
    let packs = read(archive).unwrap().packs;
    let found: Vec<_> = packs.iter().map(|pack| (&*pack.title, pack.entries.len())).collect();
    assert_eq!(found, [("plain", 2), ("Named", 1)]);
}

#[test]
fn a_zip_with_a_file_for_each_level_is_one_pack() {
    let packs = read(zip(&[("a.xsb", TINY.as_bytes()), ("b.xsb", TINY.as_bytes())])).unwrap().packs;
    assert_eq!(packs.len(), 1);
    assert_eq!(packs[0].entries.iter().map(|it| &it.title).collect::<Vec<_>>(), ["a", "b"]);
}

#[test]
fn gzip_members_are_joined_and_padding_is_ignored() {
    let bytes = [gzip(TINY), gzip(format!("\n{TINY}")), vec![0; 9]].concat();
    assert_eq!(read(bytes).unwrap().packs[0].entries.len(), 2);
}

#[test]
fn an_archive_cut_short_is_called_damaged() {
    for archive in [gzip(TINY), zip(&[("a", TINY.as_bytes())])] {
        assert_eq!(read(&archive[..archive.len() - 12]), Err(Error::Damaged));
    }
}

#[test]
fn one_damaged_member_does_not_cost_the_others() {
    let contents = read(zip(&[("bad.gz", &gzip(TINY)[..14]), ("good", TINY.as_bytes())])).unwrap();
    assert_eq!(
        contents.warnings,
        [Warning::Member { name: "bad.gz".into(), cause: Error::Damaged }]
    );
    assert_eq!(contents.packs[0].title, "good");
}

#[test]
fn an_archive_with_no_level_says_so() {
    assert_eq!(read(zip(&[("a.png", b"\x89PNG\0\0")])), Err(Error::NoLevel));
    assert_eq!(read(zip(&[])), Err(Error::NoLevel));
    assert_eq!(read(gzip(" \n")), Err(Error::Empty));
}
