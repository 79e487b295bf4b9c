//! Techniques that the player has switched off.

use sudoku_calc::explain::Technique::{self, *};
use sudoku_calc::explain::{Question, Route, Step, Stop, TechniqueSet, all_steps, hint, path, route, steps_using, why};

use crate::check::{NEVER, replay, start};
use crate::examples;

fn uses(steps: &[Step], technique: Technique) -> bool {
    steps.iter().any(|step| step.technique == technique)
}

#[test]
fn no_kind_of_help_uses_a_technique_that_is_off() {
    for technique in [Pointing, XWing, UniqueRectangle, UniqueLoop, XChain, AlsXz, GroupedChain] {
        let (stuck, step) = examples::lesson(technique).remove(0);
        let off = stuck.clone().avoiding(TechniqueSet::from_iter([technique]));
        assert_ne!(hint(&off, NEVER).unwrap().technique, technique);
        assert!(all_steps(&off, NEVER).unwrap().iter().all(|group| group.technique != technique));
        assert!(!uses(&why(&off, Question::Candidate(step.eliminations[0]), NEVER).unwrap().steps, technique));
        for found in [path(&off, NEVER), route(&off, NEVER)] {
            assert!(found.stop == Stop::Solved && !uses(&found.steps, technique), "{technique}");
            replay(&off, found.steps);
        }
        assert_eq!(steps_using(technique, &off, NEVER), steps_using(technique, &stuck, NEVER));
    }
}

#[test]
fn a_route_is_planned_anew_when_a_switch_changes() {
    let (mut hints, position) = (Route::default(), start(&examples::needing(XyWing)));
    let mut used = hints.path(&position, NEVER).steps.into_iter().map(|step| step.technique);
    let off = position.avoiding(TechniqueSet::from_iter(used.rfind(|technique| technique.is_optional())));
    assert_ne!(off.avoided(), TechniqueSet::EMPTY);
    assert_eq!(hints.path(&off, NEVER), route(&off, NEVER));
}

#[test]
fn with_everything_off_a_puzzle_is_still_solved() {
    let position = start(&examples::needing(ForcingChain)).avoiding(Technique::ALL.iter().copied().collect());
    for found in [path(&position, NEVER), route(&position, NEVER)] {
        assert_eq!(found.stop, Stop::Solved);
        assert!(replay(&position, found.steps).iter().all(|(_, step)| !step.technique.is_optional()));
    }
}

#[test]
fn a_chain_is_found_when_another_that_shares_its_search_is_off() {
    let (position, step) = examples::lesson(XChain).remove(0);
    let others = Technique::ALL.iter().copied().filter(|&other| other != XChain).collect();
    assert_eq!(hint(&position.avoiding(others), NEVER), Ok(step));
}
