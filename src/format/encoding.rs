//! Telling text from other files, finding its encoding, and folding look-alike characters to ASCII.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, Encoding, GBK, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::unicode::fold;
use crate::text::{Message, message};

/// How many bytes are enough to judge by.
const SAMPLE: usize = 8192;

/// Whether a file that starts with these bytes is a picture. Twelve are enough.
pub(crate) fn is_picture(head: &[u8]) -> bool {
    let marks: [&[u8]; 4] = [b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"];
    marks.iter().any(|mark| head.starts_with(mark)) || head.starts_with(b"RIFF") && head.get(8..12) == Some(b"WEBP")
}

/// The encoding that the first bytes announce, with the length of the byte order mark.
///
/// UTF-8 stands for every encoding that extends ASCII. What is no text is refused by name.
pub(super) fn sniff(head: &[u8]) -> Result<(&'static Encoding, usize), Message> {
    let head = &head[..head.len().min(SAMPLE)];
    let starts_with_any = |marks: &[&[u8]]| marks.iter().any(|mark| head.starts_with(mark));
    if is_picture(head) {
        return Err(message!("format-picture"));
    }
    if starts_with_any(&[b"PK\x03\x04", b"\x1f\x8b", b"7z\xbc\xaf", b"\xfd7zXZ", b"\x28\xb5\x2f\xfd", b"Rar!\x1a"]) {
        return Err(message!("format-packed"));
    }
    if starts_with_any(&[b"%PDF-", b"{\\rtf", b"\xd0\xcf\x11\xe0"]) {
        return Err(message!("format-document"));
    }
    if starts_with_any(&[b"\xff\xfe\0\0", b"\0\0\xfe\xff"]) {
        return Err(message!("format-utf-32"));
    }
    if let Some(marked) = Encoding::for_bom(head) {
        return Ok(marked);
    }
    // Programs in C often write a string's closing zero along with it.
    let unpadded = &head[..head.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1)];
    let text = if unpadded.len() >= 81 { unpadded } else { head };
    let controls = text.iter().filter(|byte| matches!(byte, 0..=8 | 14..=25 | 28..=31)).count();
    if controls * 50 <= text.len() && !text.contains(&0) {
        return Ok((UTF_8, 0));
    }
    let likeness = |encoding: &'static Encoding| {
        let text = encoding.decode_without_bom_handling(head).0;
        let usual = text.chars().filter(|&c| matches!(fold(c), ' '..='~' | '\t' | '\n' | '\r')).count();
        // With its bytes swapped, a zero is a wide space, so ASCII itself breaks the tie.
        let ascii = text.chars().filter(char::is_ascii).count();
        (!text.contains('\0') && usual * 2 > text.chars().count()).then_some((usual + ascii, encoding))
    };
    let unmarked = [UTF_16BE, UTF_16LE].into_iter().filter_map(likeness).max_by_key(|&(score, _)| score);
    unmarked.map(|(_, encoding)| (encoding, 0)).ok_or_else(|| message!("format-binary"))
}

/// The encoding of text that is not UTF-8.
///
/// A detector of languages knows nothing of full-width digits and frames, so an encoding that turns
/// most of the foreign bytes into those comes first.
pub(super) fn guess_legacy(sample: &[u8]) -> &'static Encoding {
    let sample = &sample[..sample.len().min(SAMPLE)];
    let foreign = sample.iter().filter(|byte| !byte.is_ascii()).count();
    let explained = |encoding: &'static Encoding| {
        let text = encoding.decode_without_bom_handling(sample).0;
        let is_kana = |c: char| encoding == SHIFT_JIS && matches!(c, 'ぁ'..='ヶ');
        let is_folded = |c: char| !c.is_ascii() && fold(c).is_ascii() && !"“”‘’—–×".contains(c);
        let folded = text.chars().filter(|&c| is_folded(c) || is_kana(c)).count();
        folded * if encoding.is_single_byte() { 1 } else { 2 }
    };
    let scored = [WINDOWS_1252, SHIFT_JIS, BIG5, GBK].map(|encoding| (explained(encoding), encoding));
    match scored.into_iter().max_by_key(|&(score, _)| score) {
        Some((score, encoding)) if score * 2 > foreign => encoding,
        _ => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(sample, false);
            detector.guess(None, Utf8Detection::Deny)
        }
    }
}
