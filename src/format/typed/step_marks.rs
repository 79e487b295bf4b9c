//! The signs with which HoDoKu and the forums point at cells of a candidate grid: `*34`, `#346`, `A12`, `2-3458`.

use crate::format::token;

/// The row without those signs, if it is nine groups of candidates and has any.
///
/// A candidate after a minus sign is about to be removed, and so is still part of the position.
pub(super) fn without_step_marks(text: &str) -> Option<String> {
    let words = || text.split([' ', '\t', '|']).filter(|word| !word.is_empty());
    let is_marked = |word: &str| word.len() > 1 && !word.bytes().all(|byte| byte.is_ascii_digit());
    if !text.contains('|') || words().take(10).count() != 9 || !words().any(is_marked) {
        return None;
    }
    let plain = |word: &str| {
        // `-1` is a blank, `u4` and `+4` are the player's digit, and `4?` is a lone candidate.
        if matches!(word.as_bytes(), b"-1" | [b'u' | b'+', _] | [_, b'?']) {
            return None;
        }
        let is_pointer = |c: char| "*#@^%$+".contains(c);
        let group = word.strip_prefix(|c: char| is_pointer(c) || c.is_ascii_alphabetic()).unwrap_or(word);
        let group = group.trim_end_matches(is_pointer).replace('-', "");
        // Only open cells are pointed at.
        let suffix = if group.len() == 1 && is_marked(word) { "?" } else { "" };
        token::marks(&group).filter(|digits| !digits.is_empty()).map(|_| group + suffix)
    };
    let groups: Vec<String> = words().map(plain).collect::<Option<_>>()?;
    Some(format!("| {} |", groups.chunks(3).map(|groups| groups.join(" ")).collect::<Vec<_>>().join(" | ")))
}
