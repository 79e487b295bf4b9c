//! The positions of Help > Techniques.

use sudoku_calc::explain::Technique::{self, *};
use sudoku_calc::explain::{hint, steps_using};
use sudoku_calc::solver::{Verdict, solve};

use crate::check::{NEVER, agrees_with, holds, solution};
use crate::examples;
use crate::sentences::{is_translated, reads_in_every_language};

/// The techniques that the simplest order leaves out, or all but always does without by taking an easier one.
const OVERSHADOWED: &[Technique] = &[
    DirectClaiming,
    HiddenQuad,
    TurbotFish,
    XCycle,
    YCycle,
    Supposition,
    MutantFish,
    AlignedTripleExclusion,
    DynamicForcingChainsPlus,
    TrialAndError,
];

#[test]
fn each_technique_has_two_puzzles_in_which_all_its_steps_hold() {
    for &technique in Technique::ALL {
        let lesson = examples::lesson(technique);
        assert_ne!(lesson[0].0.clues(), lesson[1].0.clues(), "{technique}");
        is_translated(&technique.tip());
        for (position, step) in lesson {
            assert_eq!((solve(position.clues()).verdict, step.technique), (Verdict::Unique, technique));
            reads_in_every_language(&step, true);
            for step in steps_using(technique, &position, NEVER).unwrap().iter().take(20).chain([&step]) {
                agrees_with(&solution(position.clues()), step);
                holds(&position, step);
            }
        }
    }
}

#[test]
fn the_technique_is_the_next_step() {
    let mut with_an_easier_step = Vec::new();
    for &technique in Technique::ALL {
        let simplest = examples::lesson(technique).map(|(position, _)| hint(&position, NEVER).unwrap().technique);
        assert!(technique.is_single() || !simplest.iter().any(|easier| easier.is_single()), "{technique}");
        with_an_easier_step.extend((simplest != [technique; 2]).then_some(technique));
    }
    assert_eq!(with_an_easier_step, OVERSHADOWED);
}
