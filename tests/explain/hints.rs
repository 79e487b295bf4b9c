//! Hints and paths on puzzles with one solution.

use std::collections::HashSet;

use sudoku_calc::explain::{Candidate, Position, Stop, Strength, Technique, hint, path, steps_using};
use sudoku_calc::format::Puzzle;
use sudoku_calc::grid::{Cell, CellSet, Digit, Grid};
use sudoku_calc::solver::{Cancel, Deadline};

use crate::check::{NEVER, agrees_with, holds, solution, start, walk};
use crate::common::{EASY, EASY_SOLVED, INKALA, grid};
use crate::examples;

fn candidate(row: usize, column: usize, digit: u8) -> Candidate {
    Candidate::new(Cell::new(row - 1, column - 1).unwrap(), Digit::new(digit).unwrap())
}

#[test]
fn hints_one_after_another_make_the_path() {
    for puzzle in examples::all() {
        for (position, step) in walk(&puzzle) {
            assert_eq!(hint(&position, NEVER), Ok(step));
        }
    }
}

/// Hints show only the easiest step, so this asks every technique for all that it has.
#[test]
fn the_steps_of_every_technique_are_right() {
    let (mut needed, mut found) = (HashSet::new(), HashSet::new());
    for puzzle in examples::all() {
        let solution = solution(&puzzle);
        let mut walked = walk(&puzzle);
        // The positions in which a technique is needed that no earlier position has shown, and the start.
        walked.retain(|(_, step)| needed.insert(step.technique));
        for position in walked.into_iter().map(|(position, _)| position).chain([start(&puzzle)]) {
            for &technique in Technique::ALL {
                // These give hundreds of long steps, so one position will do.
                let is_long =
                    matches!(technique, Technique::DynamicForcingChainsPlus | Technique::DynamicForcingChains);
                if is_long && found.contains(&technique) {
                    continue;
                }
                for step in steps_using(technique, &position, NEVER).unwrap() {
                    assert_eq!(step.technique, technique);
                    agrees_with(&solution, &step);
                    holds(&position, &step);
                    crate::sentences::reads_in_every_language(&step, found.insert(technique));
                }
            }
        }
    }
    assert!(found.len() > 50, "{found:?}");
}

#[test]
fn a_chain_is_an_unbroken_round_of_weak_and_strong_links() {
    use Technique::*;
    let mut chains = 0;
    for (_, step) in examples::all().flat_map(|puzzle| walk(&puzzle)) {
        if matches!(step.technique, XCycle | YCycle | MixedCycle | TurbotFish | XChain | ForcingChain) {
            chains += 1;
            let links = &step.links;
            assert_eq!(links[0].strength, Strength::Weak);
            assert!(links.windows(2).all(|pair| pair[0].to == pair[1].from && pair[0].strength != pair[1].strength));
            assert_eq!(links[0].from, links[links.len() - 1].to);
            let mut tried = step.reasons.iter().filter_map(|reason| reason.places());
            assert!(tried.all(|digit| links.iter().any(|link| link.from == digit)));
        }
    }
    assert!(chains > 20);
}

#[test]
fn a_named_pattern_comes_before_the_chain_that_rates_the_puzzle() {
    let used: Vec<Technique> =
        walk(&examples::needing(Technique::TurbotFish)).iter().map(|(_, step)| step.technique).collect();
    assert!(used.contains(&Technique::Skyscraper) || used.contains(&Technique::TwoStringKite), "{used:?}");
    assert!(!used.contains(&Technique::TurbotFish));
}

#[test]
fn the_witnesses_of_a_hidden_single_see_every_other_blank() {
    let walked = walk(&examples::needing(Technique::HiddenSingle));
    let singles: Vec<_> = walked.iter().filter(|(_, step)| step.technique == Technique::HiddenSingle).collect();
    assert!(singles.len() > 10);
    for (position, step) in singles {
        let Candidate { cell, digit } = step.placements[0];
        let seen = step.witnesses.iter().fold(CellSet::only(cell), |seen, witness| seen | witness.peers());
        assert!(step.witnesses.is_subset(position.digits().cells_with(digit)));
        assert!((step.houses[0].cells() - position.digits().filled()).is_subset(seen));
    }
}

#[test]
fn trials_nest_and_each_ends_in_a_contradiction() {
    let (_, trial) = examples::trial();
    let mut open = 0;
    for reason in &trial.reasons {
        let line = reason.text.to_string();
        assert_eq!(reason.depth, open, "{line}");
        open += usize::from(line.starts_with("Suppose"));
        open -= usize::from(line.starts_with("That is a contradiction"));
    }
    assert_eq!(open, 0);
    assert!(trial.reasons.iter().any(|reason| reason.depth == 2));
}

/// Here a digit is told before an inner trial that was found first, and that rules it out.
#[test]
fn a_trial_holds_in_whatever_order_its_parts_are_told() {
    walk(&grid("1....6....5..8..3.7..2......4..9...3.....79..9..6..5.......2..8.9..4.3..8.1.....4"));
}

#[test]
fn hints_go_on_from_the_players_digits() {
    let (clues, last) = (grid(EASY), candidate(1, 3, 4));
    let position = Position::new(&clues, &grid(EASY_SOLVED).with(last.cell, None));
    assert_eq!(hint(&position, NEVER).unwrap().placements, [last]);
    assert_eq!(*position.clues(), clues);
    assert_eq!(hint(&Position::new(&clues, &grid(EASY_SOLVED)), NEVER), Err(Stop::Solved));
}

#[test]
fn a_mistake_is_reported_before_any_step() {
    let (right, wrong, repeated) = (candidate(1, 4, 6), candidate(1, 3, 1), candidate(9, 1, 5));
    let entries =
        [right, wrong, repeated].iter().fold(Grid::EMPTY, |grid, entry| grid.with(entry.cell, Some(entry.digit)));
    let position = Position::new(&grid(EASY), &entries);
    let stop = Stop::WrongDigits(CellSet::from_iter([wrong.cell, repeated.cell]));
    assert_eq!(hint(&position, NEVER), Err(stop));
    assert_eq!(stop.to_string(), "2 of your digits are wrong. Correct them first.");
    assert!(path(&position, NEVER).steps.is_empty());

    let mut position = start(&grid(EASY));
    position.eliminate(right);
    assert_eq!(hint(&position, NEVER), Err(Stop::WrongCandidates(CellSet::only(right.cell))));
}

#[test]
fn a_cancelled_search_gives_no_step() {
    let cancel = Cancel::default();
    cancel.cancel();
    let (position, deadline) = (start(&grid(INKALA)), Deadline::never().or_cancel(&cancel));
    assert_eq!(hint(&position, &deadline), Err(Stop::Timeout));
    assert_eq!(path(&position, &deadline).stop, Stop::Timeout);
}

#[test]
fn a_puzzles_marks_count_if_every_blank_has_some() {
    let mut puzzle = Puzzle::from(grid(EASY));
    let mut expected = start(&puzzle.clues);
    puzzle.marks_mut()[Cell::new(0, 2).unwrap()].insert(Digit::new(4).unwrap());
    assert_eq!(Position::from(&puzzle), expected);
    expected.eliminate(candidate(1, 3, 1));
    *puzzle.marks_mut() = expected.candidates();
    assert_eq!(Position::from(&puzzle), expected);
}

#[test]
fn a_step_has_its_rating() {
    let steps = path(&start(&examples::needing(Technique::XyWing)), NEVER).steps;
    let wing = steps.iter().find(|step| step.technique == Technique::XyWing).unwrap();
    assert_eq!(wing.rating.to_string(), "4.2");
}

#[test]
fn a_technique_is_read_from_its_name() {
    for &technique in Technique::ALL {
        assert_eq!(technique.name().parse(), Ok(technique));
    }
    assert_eq!("finned-x_WING".parse(), Ok(Technique::FinnedXWing));
    assert!("wing".parse::<Technique>().is_err());
}
