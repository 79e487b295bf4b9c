//! What each step costs its reader.
//!
//! The numbers are judgements, on a scale where one line of a proof is 4. What matters is their order: patterns rank as
//! hints try them, and each costs less than the supposition that would take its place.

use crate::explain::chains::supposition::{MOST_DIGITS, Size};
use crate::explain::technique::Technique::{self, *};

pub type Effort = usize;

/// Finding where a supposition starts, reading its contradiction, and striking out the candidate.
const SUPPOSITION: Effort = 14;
const TRIAL_DIGIT: Effort = 4;
/// Added for each digit past [`MOST_DIGITS`], where a reader starts to lose track.
const LATE_DIGIT: Effort = 1;
const INNER_PATTERN: Effort = 7;
const INNER_TRIAL: Effort = 8;

pub const fn of_pattern(technique: Technique) -> Effort {
    match technique {
        FullHouse | HiddenSingle => 2,
        NakedSingle | DirectPointing => 3,
        Pointing | DirectClaiming | DirectHiddenPair => 4,
        Claiming | NakedPair | HiddenPair => 5,
        DirectHiddenTriple => 7,
        NakedTriple | HiddenTriple => 8,
        XWing => 10,
        Skyscraper | TwoStringKite | XyWing => 12,
        XyzWing | UniqueRectangle | BivalueUniversalGrave => 13,
        Swordfish | WWing | EmptyRectangle | FinnedXWing => 15,
        NakedQuad | HiddenQuad | UniqueLoop => 16,
        Jellyfish | FinnedSwordfish => 20,
        _ => 24,
    }
}

pub const fn of_proof(size: Size) -> Effort {
    SUPPOSITION
        + size.digits * TRIAL_DIGIT
        + size.digits.saturating_sub(MOST_DIGITS) * LATE_DIGIT
        + size.patterns * INNER_PATTERN
        + size.trials * INNER_TRIAL
}

/// The most lines that a proof can have for this effort.
pub const fn most_lines(effort: Effort) -> usize {
    effort.saturating_sub(SUPPOSITION) / TRIAL_DIGIT
}
