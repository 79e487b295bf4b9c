//! Hints for variants and other sizes.

use sudoku_calc::explain::{Position, Step, TechniqueSet};

use crate::check::{agrees_with, holds, solution_of};
use crate::sentences::reads_in_every_language;

/// Checks steps that follow one another, and gives where they end and the techniques that they use.
pub fn checked(start: &Position, steps: &[Step]) -> (Position, TechniqueSet) {
    let (mut position, mut used) = (start.clone(), TechniqueSet::EMPTY);
    let solution = steps.first().map(|_| solution_of(start));
    for step in steps {
        holds(&position, step);
        solution.iter().for_each(|solution| agrees_with(solution, step));
        if !used.contains(step.technique) {
            reads_in_every_language(step, step.reasons.len() < 50);
        }
        used.insert(step.technique);
        position.apply(step);
    }
    (position, used)
}
