//! Telling text from other files, and turning it into UTF-8.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, Encoding, UTF_8};
use infer::MatcherType;

use super::error::{ReadError, ReadErrorKind};
use crate::text::message;

/// How many bytes are enough to judge by.
pub(super) const SAMPLE: usize = 8192;

/// Refuses by name a file that starts with `head` and is no text.
pub(super) fn check_is_text(head: &[u8]) -> Result<(), ReadError> {
    let head = &head[..head.len().min(SAMPLE)];
    // Some signatures are two letters, such as BM, so they count only once the bytes are known to be no text.
    let cause = match infer::get(head).map(|kind| (kind.matcher_type(), kind.extension())) {
        Some((_, "pdf" | "rtf")) => message!("format-document"),
        _ if is_text(head) => return Ok(()),
        Some((MatcherType::Image, _)) => message!("format-picture"),
        Some((MatcherType::Doc, _)) => message!("format-document"),
        Some((MatcherType::Archive, _)) => message!("format-packed"),
        _ => message!("format-binary"),
    };
    Err(ReadError::fatal(ReadErrorKind::Unsupported, None, cause))
}

fn is_text(head: &[u8]) -> bool {
    if let Some((_, mark)) = Encoding::for_bom(head).filter(|&(encoding, _)| encoding != UTF_8) {
        return !head[mark..].starts_with(&[0, 0]);
    }
    // Programs in C often write a string's closing zero along with it.
    let unpadded = &head[..head.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1)];
    let text = if unpadded.len() >= 81 { unpadded } else { head };
    // One random byte in eleven is such a control character.
    let controls = text.iter().filter(|byte| matches!(byte, 0..=8 | 14..=25 | 28..=31)).count();
    controls * 50 <= text.len() && !text.contains(&0)
}

/// The decoder for a text whose first bytes outside ASCII start `sample`, and which has no byte order mark.
pub(super) fn decoder_for(sample: &[u8], is_all: bool) -> Decoder {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, is_all);
    detector.guess(None, Utf8Detection::Allow).new_decoder_without_bom_handling()
}
