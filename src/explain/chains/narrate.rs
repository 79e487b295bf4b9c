//! Putting the lines of a proof into words.

use super::script::Line;
use crate::explain::reason::{Inference, Reason};
use crate::explain::step::Step;

/// Adds `lines` in words, each with the trial digits that stand at it.
pub fn tell(mut step: Step, lines: Vec<Line>) -> Step {
    // For each open supposition, how many trial digits stood before it.
    let (mut standing, mut before) = (Vec::new(), Vec::new());
    let mut numbers = 1..;
    for Line { depth, inference, ruled_out } in lines {
        if let Some(&count) = before.get(depth) {
            standing.truncate(count);
            before.truncate(depth);
        }
        if matches!(inference, Inference::Suppose(_)) {
            before.push(standing.len());
        }
        standing.extend(inference.places().and_then(|digit| Some((numbers.next()?, digit))));
        step.reasons.push(Reason::new(depth, inference, &standing, ruled_out.to_vec()));
    }
    step
}
