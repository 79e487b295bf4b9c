//! The positions of Help > Techniques.

use std::collections::HashSet;

use sudoku_calc::explain::Technique::{self, *};
use sudoku_calc::explain::{Lesson, hint_using, steps_using};
use sudoku_calc::solver::{Verdict, solve_under};

use crate::check::{NEVER, agrees_with, holds, solution_of};
use crate::examples;
use crate::sentences::{is_translated, reads_in_every_language};

/// The techniques that an easier one all but always forestalls.
const OVERSHADOWED: &[Technique] =
    &[DirectClaiming, HiddenQuad, TurbotFish, XCycle, YCycle, MutantFish, AlignedTripleExclusion];

#[test]
fn each_technique_has_different_puzzles_in_which_all_its_steps_hold() {
    for &technique in Technique::ALL {
        let lesson = examples::lesson(technique);
        let puzzles: HashSet<_> = lesson.iter().map(|(position, _)| (position.rules(), position.clues())).collect();
        assert_eq!(puzzles.len(), lesson.len(), "{technique}");
        is_translated(&technique.tip());
        for (position, step) in lesson {
            assert_eq!(
                (solve_under(position.rules(), position.clues(), 2, NEVER).verdict, step.technique),
                (Verdict::Unique, technique)
            );
            reads_in_every_language(&step, true);
            for step in steps_using(technique, &position, NEVER).unwrap().iter().take(20).chain([&step]) {
                agrees_with(&solution_of(&position), step);
                holds(&position, step);
            }
        }
    }
}

#[test]
fn a_practice_position_has_no_easier_step() {
    let mut without_practice = Vec::new();
    for (place, &technique) in Technique::ALL.iter().enumerate() {
        let practice = Lesson::of(technique).unwrap().practice;
        without_practice.extend(practice.is_empty().then_some(technique));
        for position in practice {
            let applies = |easier: &&Technique| hint_using(**easier, &position, NEVER).unwrap().is_some();
            // A supposition can do the work of nearly any harder step.
            let mut easier = Technique::ALL[..place].iter().filter(|&&easier| easier != Supposition);
            assert_eq!(easier.find(applies), None, "{technique} in {}", position.digits());
        }
    }
    assert_eq!(without_practice, OVERSHADOWED);
}
