//! Finds a text's encoding, and decodes it.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
pub use encoding_rs::Encoding;
use encoding_rs::{BIG5, GBK, UTF_8, UTF_16BE, UTF_16LE};

/// The encodings that a player is offered when the guess is wrong.
pub static ENCODINGS: [&Encoding; 11] = [
    &encoding_rs::UTF_8_INIT,
    &encoding_rs::GBK_INIT,
    &encoding_rs::BIG5_INIT,
    &encoding_rs::SHIFT_JIS_INIT,
    &encoding_rs::EUC_KR_INIT,
    &encoding_rs::WINDOWS_1252_INIT,
    &encoding_rs::WINDOWS_1250_INIT,
    &encoding_rs::WINDOWS_1251_INIT,
    &encoding_rs::KOI8_R_INIT,
    &encoding_rs::UTF_16LE_INIT,
    &encoding_rs::UTF_16BE_INIT,
];

/// The detector is slow, and has made up its mind long before this many bytes.
const SAMPLE: usize = 32 << 10;
const FEW_BYTES: usize = 16;
static USUAL: [&Encoding; 7] = [
    &encoding_rs::GBK_INIT,
    &encoding_rs::BIG5_INIT,
    &encoding_rs::SHIFT_JIS_INIT,
    &encoding_rs::WINDOWS_1250_INIT,
    &encoding_rs::WINDOWS_1251_INIT,
    &encoding_rs::WINDOWS_1252_INIT,
    &encoding_rs::ISO_8859_2_INIT,
];

pub fn decode<'a>(
    bytes: &'a [u8],
    chosen: Option<&'static Encoding>,
) -> (Cow<'a, str>, &'static Encoding) {
    let encoding = chosen
        .or_else(|| Encoding::for_bom(bytes).map(|(encoding, _)| encoding))
        .or_else(|| unmarked_utf16(bytes))
        .or_else(|| declared(bytes))
        .unwrap_or_else(|| if is_utf8(bytes) { UTF_8 } else { detect(bytes) });
    (encoding.decode_with_bom_removal(bytes).0, encoding)
}

/// The name of a zip's member, which is UTF-8 or else in the encoding of the system that made it.
pub fn decode_name(bytes: &[u8], chosen: Option<&'static Encoding>) -> String {
    let chosen = chosen.filter(|encoding| encoding.is_ascii_compatible());
    let encoding = match str::from_utf8(bytes) {
        Ok(_) => UTF_8,
        Err(_) => chosen.unwrap_or_else(|| detect(bytes)),
    };
    encoding.decode_without_bom_handling(bytes).0.into_owned()
}

/// Boards are ASCII, so in UTF-16 every other byte is zero.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = bytes[..bytes.len().min(SAMPLE)].chunks_exact(2);
    let mostly = |zero: usize| {
        pairs.clone().filter(|pair| pair[zero] == 0 && pair[1 - zero] != 0).count() * 2
            > pairs.len()
    };
    [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|&(zero, _)| mostly(zero)).map(|found| found.1)
}

/// What an XML declaration says, unless the bytes show that it can't be true.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let rest = bytes.trim_ascii_start().strip_prefix(b"<?xml")?;
    let declaration = str::from_utf8(rest.split(|&byte| byte == b'>').next()?).ok()?;
    let label = declaration.split_once("encoding")?.1.split(['"', '\'']).nth(1)?;
    Encoding::for_label_no_replacement(label.as_bytes())
        .filter(|&encoding| ![UTF_8, UTF_16LE, UTF_16BE].contains(&encoding))
}

/// Strict UTF-8, a stray bad byte aside. Other encodings make good sequences only by chance.
fn is_utf8(bytes: &[u8]) -> bool {
    let (mut good, mut bad) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        good += chunk.valid().bytes().filter(|&byte| byte >= 0xc0).count();
        bad += chunk.invalid().len();
    }
    good >= 3 * bad || (bad == 1 && good > 0)
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let mut left = SAMPLE;
    // Rows from a web page hold Latin-1's no-break spaces, which would pass for Chinese.
    let is_telling = |line: &&[u8]| line.iter().any(|&byte| !byte.is_ascii() && byte != 0xa0);
    for line in bytes.split(|byte| b"\r\n".contains(byte)).filter(is_telling) {
        detector.feed(&line[..line.len().min(left)], false);
        if line.len() >= left {
            break;
        }
        detector.feed(b"\n", false);
        left -= line.len();
    }
    let guess = detector.guess(None, Utf8Detection::Deny);
    // One short title is too little to tell Chinese from scripts that level files seldom use.
    let evidence = bytes.iter().filter(|byte| !byte.is_ascii()).take(FEW_BYTES).count();
    if evidence < FEW_BYTES && !USUAL.contains(&guess) {
        let chinese = [b"cn", b"tw"].map(|place| detector.guess(Some(place), Utf8Detection::Deny));
        let is_common =
            |encoding: &&Encoding| *encoding == BIG5 || (*encoding == GBK && is_gb2312(bytes));
        return chinese.into_iter().find(is_common).unwrap_or(guess);
    }
    guess
}

/// Everyday characters in GBK have two high bytes, and the first is in this range.
fn is_gb2312(bytes: &[u8]) -> bool {
    bytes
        .split(u8::is_ascii)
        .flat_map(|run| run.chunks(2))
        .all(|pair| matches!(pair, [0xa1..=0xd7, 0xa1..=0xfe]))
}
