//! How much there is to read in a path. The benchmark uses this too.

use sudoku_calc::explain::Step;

pub fn is_hard(step: &Step) -> bool {
    !step.technique.is_easy()
}

/// The English words of a step, as `explain` prints it: its technique, its text and its lines.
pub fn words(step: &Step) -> usize {
    let lines = step.reasons.iter().map(|reason| &reason.text).chain([&step.text]).map(ToString::to_string);
    lines.chain([step.technique.to_string()]).map(|line| line.split_whitespace().count()).sum()
}

/// The digits that a step's proof tries, supposed or forced.
pub fn digits_tried(step: &Step) -> usize {
    step.reasons.iter().filter(|reason| reason.places().is_some()).count()
}

/// The number of hard steps, and their words.
pub fn hard_part(steps: &[Step]) -> (usize, usize) {
    steps.iter().filter(|step| is_hard(step)).fold((0, 0), |(count, sum), step| (count + 1, sum + words(step)))
}
