//! Finding the encoding, and overriding it.

use encoding_rs::{BIG5, Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252};
use formats::ReadOptions;

use crate::{TINY, TINY_ROWS, read};

fn encoded(title: &str, encoding: &'static Encoding) -> Vec<u8> {
    encoding.encode(&format!("{TINY}Title: {title}\n")).0.into_owned()
}

fn title(bytes: &[u8]) -> String {
    read(bytes).unwrap().into_pack().entries.remove(0).title
}

#[test]
fn a_title_alone_is_enough_to_tell_the_common_encodings_apart() {
    let titles = [
        (GBK, &["推箱子第一关", "仓库", "简单的开始", "第1关", "迷宫", "小试牛刀"][..]),
        (BIG5, &["倉庫番第一關", "簡單的開始", "推箱子", "迷宮"]),
        (SHIFT_JIS, &["はじめての倉庫", "ステージ1", "倉庫番"]),
        (WINDOWS_1251, &["Первый уровень", "Склад", "Уровень 1", "Лабиринт"]),
        (WINDOWS_1252, &["Café", "Größe", "François", "Niño", "© 2001", "Entrepôt n°1", "Été"]),
    ];
    let cases =
        titles.iter().flat_map(|(encoding, titles)| titles.iter().map(|it| (*it, *encoding)));
    let wrong: Vec<_> = cases
        .map(|(expected, encoding)| (expected, title(&encoded(expected, encoding))))
        .filter(|(expected, found)| expected != found)
        .collect();
    assert_eq!(wrong, []);
}

#[test]
fn a_stray_bad_byte_does_not_spoil_utf8() {
    let bytes = [&encoded("Café", UTF_8)[..], b"\xff\n"].concat();
    assert_eq!(title(&bytes), "Café");
}

#[test]
fn no_break_spaces_in_latin1_are_floor() {
    let pack = read(b"########\n#\xa0@\xa0\xa0$.#\n########\n").unwrap().into_pack();
    assert_eq!(pack.entries[0].rows[1], "# @  $.#");
}

#[test]
fn utf16_needs_no_byte_order_mark() {
    let text = format!("{TINY}Title: 仓库");
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(title(&text.encode_utf16().flat_map(order).collect::<Vec<_>>()), "仓库");
    }
}

#[test]
fn an_xml_declaration_wins_over_the_detector() {
    let xml = "<?xml version='1.0' encoding='windows-1251'?><SokobanLevels><Level Id='Cafй'>\
               <L>#@$.#</L></Level></SokobanLevels>";
    assert_eq!(title(&WINDOWS_1251.encode(xml).0), "Cafй");
}

#[test]
fn the_player_can_override_the_guess() {
    let options = ReadOptions { encoding: Some(WINDOWS_1251) };
    let contents = formats::read(&encoded("Café", WINDOWS_1252), &options).unwrap();
    assert_eq!(contents.encoding, WINDOWS_1251);
    let entry = &contents.packs[0].entries[0];
    assert_eq!(entry.title, "Cafй");
    assert_eq!(entry.rows, TINY_ROWS);
}
