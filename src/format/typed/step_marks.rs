//! The signs with which HoDoKu and the forums point at cells of a candidate grid: `*34`, `A12`, `2-3458`, `79+4`.

use super::cells::is_rule_word;
use crate::format::token;
use crate::grid::Digit;

/// The row without those signs, if it is nine or 81 groups of candidates and has any.
///
/// A candidate after a minus sign is about to be removed, and so is still part of the position.
pub(super) fn without_step_marks(text: &str) -> Option<String> {
    let words = || text.split([' ', '\t', '|']).filter(|word| !word.is_empty() && !is_rule_word(word));
    let is_marked = |word: &str| word.len() > 1 && !word.bytes().all(|byte| byte.is_ascii_digit());
    if !text.contains('|') || !words().any(is_marked) || !matches!(words().count(), 9 | 81) {
        return None;
    }
    let plain = |word: &str| {
        // `-1` is a blank, `u4` and `+4` are the player's digit, and `4?` is a lone candidate.
        if matches!(word.as_bytes(), b"-1" | [b'u' | b'+', _] | [_, b'?']) || word.contains(['.', '_']) {
            return None;
        }
        let group: String = word.chars().filter(char::is_ascii_digit).collect();
        let digits = token::marks(&group).filter(|digits| !digits.is_empty() && word.len() <= group.len() + 3)?;
        // Only open cells are pointed at.
        let suffix = (digits.len() == 1 && is_marked(word)).then_some('?');
        Some(if is_marked(word) { digits.iter().map(Digit::to_char).chain(suffix).collect() } else { group })
    };
    let groups: Vec<String> = words().map(plain).collect::<Option<_>>()?;
    Some(format!("| {} |", groups.chunks(3).map(|groups| groups.join(" ")).collect::<Vec<_>>().join(" | ")))
}
