//! Walking through the lines of a step's proof.

use crate::explain::Step;

/// The line that is picked out, if any. With none, the whole proof is on show.
#[derive(Clone, Copy, Default)]
pub(super) struct ProofLine(Option<usize>);

impl ProofLine {
    pub(super) fn get(self) -> Option<usize> {
        self.0
    }

    pub(super) fn pick(&mut self, line: Option<usize>, step: &Step) {
        self.0 = line.filter(|&line| line < step.reasons.len());
    }

    /// Goes to the next line. False if there is none, and the whole proof is on show again.
    pub(super) fn forward(&mut self, step: &Step) -> bool {
        self.pick(Some(self.0.map_or(0, |line| line + 1)), step);
        self.0.is_some()
    }

    /// Goes to the line before, or from the first to the whole proof. False if that was on show already.
    pub(super) fn back(&mut self) -> bool {
        let was_in_proof = self.0.is_some();
        self.0 = self.0.and_then(|line| line.checked_sub(1));
        was_in_proof
    }
}
