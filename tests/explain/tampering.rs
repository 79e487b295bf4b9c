//! The checker rejects a proof from which anything is missing, and one that claims more than it shows.

use std::collections::HashSet;
use std::mem::discriminant;
use std::sync::LazyLock;

use sudoku_calc::explain::{Candidate, Causes, Inference, Position, Step, Technique, path, route};
use sudoku_calc::grid::{Digit, Grid};

use crate::check::{NEVER, replay, solution_of, start};
use crate::checker::check;
use crate::examples;

/// Steps of every technique, both simplest and planned, each with its position.
static STEPS: LazyLock<Vec<(Position, Step)>> = LazyLock::new(|| {
    let both =
        |position: Position| [path, route].map(|steps| replay(&position, steps(&position, NEVER).steps)).concat();
    let mut walked = Vec::from_iter(examples::all().flat_map(|puzzle| both(examples::without_sets(&puzzle))));
    walked.extend(Technique::ALL.iter().flat_map(|&technique| examples::lesson(technique)));
    let mut singles = HashSet::new();
    walked
        .retain(|(position, step)| !step.technique.is_single() || singles.insert((*position.clues(), step.technique)));
    walked
});

/// The step with its sentences made anew, so that only its logic can be at fault.
fn reworded(mut step: Step) -> Step {
    step.text = step.argument.message(&step.eliminations);
    step.reasons.iter_mut().for_each(|reason| reason.text = reason.inference.message());
    step
}

/// Changes each line in turn, where `change` applies to it, and expects the step to fail. Gives the count.
fn each_line_matters(change: impl Fn(&mut Inference) -> Option<()>) -> usize {
    let mut count = 0;
    for (position, step) in STEPS.iter() {
        for (index, reason) in step.reasons.iter().enumerate() {
            let mut inference = reason.inference.clone();
            if change(&mut inference).is_some() {
                let mut tampered = step.clone();
                tampered.reasons[index].inference = inference;
                assert!(check(position, &reworded(tampered)).is_err(), "{}: {}", position.digits(), reason.text);
                count += 1;
            }
        }
    }
    count
}

fn causes_of(inference: &mut Inference) -> Option<&mut Causes> {
    match inference {
        Inference::Forced { causes, .. }
        | Inference::Pattern { causes, .. }
        | Inference::Contradiction { causes, .. } => Some(causes),
        _ => None,
    }
}

#[test]
fn the_steps_pass_as_they_are() {
    let mut kinds = HashSet::new();
    for (position, step) in STEPS.iter() {
        assert_eq!(check(position, &reworded(step.clone())), Ok(()));
        kinds.extend(step.reasons.iter().map(|reason| discriminant(&reason.inference)));
    }
    assert!(kinds.len() >= 8, "{}", kinds.len());
}

/// This also shows that no proof has a line that it does not need.
#[test]
fn no_line_can_be_left_out() {
    for (position, step) in STEPS.iter() {
        for (index, reason) in step.reasons.iter().enumerate() {
            let mut tampered = step.clone();
            tampered.reasons.remove(index);
            assert!(check(position, &tampered).is_err(), "{}: {}", position.digits(), reason.text);
        }
    }
}

#[test]
fn no_cause_can_be_left_out() {
    assert!(each_line_matters(|line| causes_of(line)?.digits.pop().map(drop)) > 1000);
    assert!(each_line_matters(|line| causes_of(line)?.removed.pop().map(drop)) > 50);
}

#[test]
fn a_line_cannot_force_another_digit() {
    let count = each_line_matters(|line| {
        let Inference::Forced { candidate, .. } = line else { return None };
        candidate.digit = Digit::new(candidate.digit.get() % 9 + 1)?;
        Some(())
    });
    assert!(count > 1000);
}

#[test]
fn a_line_cannot_come_before_its_causes() {
    let mut count = 0;
    for (position, step) in STEPS.iter() {
        for (index, pair) in step.reasons.windows(2).enumerate() {
            if pair[0].places().is_some_and(|digit| pair[1].causes().contains(&digit)) {
                let mut tampered = step.clone();
                tampered.reasons.swap(index, index + 1);
                assert!(check(position, &tampered).is_err(), "{}", pair[1].text);
                count += 1;
            }
        }
    }
    assert!(count > 1000);
}

#[test]
fn no_step_can_be_made_to_remove_a_right_digit_or_place_a_wrong_one() {
    for (position, step) in STEPS.iter() {
        let (solution, candidates) = (solution_of(position), position.candidates());
        // A step that is nearly right is the harder test, so only candidates in sight of its own are tried.
        let own = step.placements.iter().chain(&step.eliminations).next().unwrap().cell;
        for cell in solution
            .size()
            .cells()
            .filter(|&cell| cell == own || (step.reasons.is_empty() && position.rules().peers(own).contains(cell)))
        {
            for digit in candidates[cell] {
                let mut tampered = step.clone();
                let list = if solution.get(cell) == Some(digit) {
                    &mut tampered.eliminations
                } else {
                    &mut tampered.placements
                };
                list.push(Candidate::new(cell, digit));
                assert!(check(position, &reworded(tampered)).is_err(), "{digit} in {cell}: {}", step.text);
            }
        }
    }
}

#[test]
fn a_link_cannot_end_in_another_digit_or_follow_from_another() {
    let next = |digit: Digit| Digit::new(digit.get() % 9 + 1);
    let ends = each_line_matters(|line| {
        let Inference::Link { link, .. } = line else { return None };
        link.on.digit = next(link.on.digit)?;
        Some(())
    });
    let starts = each_line_matters(|line| {
        let Inference::Link { given: Some(given), .. } = line else { return None };
        given.digit = next(given.digit)?;
        Some(())
    });
    assert!(ends > 100 && starts > 100);
}

#[test]
fn no_step_holds_without_its_position() {
    for (_, step) in STEPS.iter() {
        assert!(check(&start(&Grid::EMPTY), step).is_err(), "{}", step.text);
    }
}

#[test]
fn what_is_said_must_be_what_is_checked() {
    for (position, step) in STEPS.iter() {
        let mut tampered = step.clone();
        *tampered.reasons.last_mut().map_or(&mut tampered.text, |reason| &mut reason.text) = step.look.clone();
        assert!(check(position, &tampered).is_err(), "{}", step.text);
    }
}
