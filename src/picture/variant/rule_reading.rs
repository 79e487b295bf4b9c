//! One way to read a grid's rules.

use crate::grid::CellSet;
use crate::rules::{Draft, Rules};

#[derive(Clone, Default)]
pub(in crate::picture) struct RuleReading {
    pub draft: Draft,
    /// The logarithm of the odds against it, beside the likeliest.
    pub cost: f32,
    /// The cells whose sum or wall is not as it looks.
    pub overruled: CellSet,
    /// Those whose sum or wall was hard to see.
    pub unsure: CellSet,
}

impl RuleReading {
    pub fn rules(&self) -> Rules {
        Rules::as_drawn(self.draft.clone())
    }
}
