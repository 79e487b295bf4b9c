//! What a supposition costs its reader, on the scale of the table of techniques.

use crate::explain::chains::supposition::{MOST_DIGITS, ProofSize};
use crate::explain::technique::{Effort, LINE, Technique};

/// Finding where a supposition starts, reading its contradiction, and striking out the candidate.
const SUPPOSITION: Effort = Technique::Supposition.base_effort();
/// Added for each digit past [`MOST_DIGITS`], where a reader starts to lose track.
const LATE_DIGIT: Effort = 1;
const INNER_PATTERN: Effort = 7;
const INNER_TRIAL: Effort = 8;

pub const fn of_proof(size: ProofSize) -> Effort {
    SUPPOSITION
        + size.digits * LINE
        + size.digits.saturating_sub(MOST_DIGITS) * LATE_DIGIT
        + size.patterns * INNER_PATTERN
        + size.trials * INNER_TRIAL
}

/// The most lines that a proof can have for this effort.
pub const fn most_lines(effort: Effort) -> usize {
    effort.saturating_sub(SUPPOSITION) / LINE
}
