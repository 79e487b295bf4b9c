//! "Why?", "Why is my digit wrong?" and "What else is there?".

use std::collections::{BTreeSet, HashSet};

use sudoku_calc::explain::{
    Answer, Candidate, Claim, Inference, Level, Position, Question, ReasonKind, Stop, Technique, all_steps, hint,
    rate_quickly, route, steps_using, why, why_wrong,
};
use sudoku_calc::grid::{Cell, CellSet, Digit, Grid};
use sudoku_calc::solver::{Cancel, Deadline};

use crate::check::{NEVER, holds, plan, replay, solution, start};
use crate::checker::check;
use crate::common::{EASY, INKALA, grid};
use crate::examples;
use crate::reading::digits_tried;
use crate::sentences::is_translated;

fn candidate(cell: &str, digit: u8) -> Candidate {
    Candidate::new(cell.parse().unwrap(), Digit::new(digit).unwrap())
}

fn is_settled(position: &Position, claim: Claim) -> bool {
    let Candidate { cell, digit } = claim.candidate();
    match claim {
        Claim::Is(_) => position.digits().get(cell) == Some(digit),
        Claim::IsNot(_) => !position.candidates()[cell].contains(digit) && position.digits().get(cell) != Some(digit),
    }
}

/// The steps hold, the last of them settles the claim, and none can be left out.
pub fn is_just_enough(answer: &Answer) {
    let context = || format!("{:?} in {}", answer.claim, answer.start.digits());
    is_translated(&answer.conclusion);
    let (mut end, last) = replay(&answer.start, answer.steps.clone()).pop().unwrap();
    assert!(!is_settled(&end, answer.claim), "{}", context());
    end.apply(&last);
    assert!(is_settled(&end, answer.claim), "{}", context());
    let is_extreme =
        rate_quickly(answer.start.clues(), NEVER).is_ok_and(|difficulty| difficulty.rating.level() == Level::Extreme);
    assert!(is_extreme || answer.steps.iter().all(|step| digits_tried(step) <= 10), "{}", context());
    for left_out in 0..answer.steps.len() {
        let mut position = answer.start.clone();
        let all_hold = answer.steps.iter().enumerate().filter(|&(index, _)| index != left_out).all(|(_, step)| {
            let holds = check(&position, step).is_ok();
            position.apply(step);
            holds
        });
        assert!(!(all_hold && is_settled(&position, answer.claim)), "step {left_out} for {}", context());
    }
}

#[test]
fn a_cell_or_a_candidate_gets_the_steps_that_it_needs_and_no_others() {
    let mut random = fastrand::Rng::with_seed(3);
    for puzzle in examples::all() {
        let (position, solution) = (start(&puzzle), solution(&puzzle));
        let cell = random.choice(!puzzle.filled()).unwrap();
        let answer = why(&position, Question::Cell(cell), NEVER).unwrap();
        assert_eq!(answer.claim, Claim::Is(Candidate::new(cell, solution.get(cell).unwrap())));
        is_just_enough(&answer);

        let asked = Candidate::new(cell, random.choice(position.candidates()[cell]).unwrap());
        let answer = why(&position, Question::Candidate(asked), NEVER).unwrap();
        let is_right = solution.get(cell) == Some(asked.digit);
        assert_eq!(answer.claim, if is_right { Claim::Is(asked) } else { Claim::IsNot(asked) });
        is_just_enough(&answer);
    }
}

#[test]
fn what_one_step_shows_takes_few_steps() {
    let position = start(&grid(EASY));
    for step in steps_using(Technique::NakedSingle, &position, NEVER).unwrap() {
        assert_eq!(why(&position, Question::Cell(step.placements[0].cell), NEVER).unwrap().steps.len(), 1);
    }
    for step in steps_using(Technique::Pointing, &position, NEVER).unwrap() {
        assert!(why(&position, Question::Candidate(step.eliminations[0]), NEVER).unwrap().steps.len() <= 2);
    }
}

/// Against a search through every set of singles, as far as that is quick.
#[test]
fn the_singles_for_a_cell_are_as_few_as_can_be() {
    let puzzle = grid(EASY);
    let (mut layer, mut reached) = (BTreeSet::from([puzzle]), puzzle.filled());
    for count in 1..=3 {
        let mut next = BTreeSet::new();
        for digits in &layer {
            let singles = [Technique::HiddenSingle, Technique::NakedSingle]
                .map(|single| steps_using(single, &Position::new(&puzzle, digits), NEVER).unwrap());
            for Candidate { cell, digit } in singles.iter().flatten().map(|step| step.placements[0]) {
                next.insert(digits.with(cell, Some(digit)));
                if !reached.contains(cell) {
                    reached.insert(cell);
                    assert!(why(&start(&puzzle), Question::Cell(cell), NEVER).unwrap().steps.len() <= count, "{cell}");
                }
            }
        }
        layer = next;
    }
    assert!((reached - puzzle.filled()).len() > 25);
}

#[test]
fn what_the_board_shows_takes_no_step() {
    let mut position = start(&grid(EASY));
    position.eliminate(candidate("r1c3", 1));
    for (question, conclusion) in [
        (Question::Cell(Cell::FIRST), "The 5 in r1c1 is a clue."),
        (Question::Candidate(candidate("r1c3", 7)), "r1c3 is not 7, because row 1 already has its 7 in r1c5."),
        (Question::Candidate(candidate("r1c3", 1)), "The 1 has already been removed from r1c3, and rightly so."),
    ] {
        let answer = why(&position, question, NEVER).unwrap();
        assert_eq!((answer.steps.len(), answer.conclusion.to_string().as_str()), (0, conclusion));
        is_translated(&answer.conclusion);
    }
}

#[test]
fn the_players_own_digit_is_argued_without_it() {
    let (clues, right) = (grid(EASY), candidate("r1c3", 4));
    let position = Position::new(&clues, &Grid::EMPTY.with(right.cell, Some(right.digit)));
    let expected = why(&start(&clues), Question::Cell(right.cell), NEVER);
    assert_eq!(why(&position, Question::Cell(right.cell), NEVER), expected);
    assert_eq!(why_wrong(&position, right.cell, NEVER), expected);
}

#[test]
fn a_wrong_digit_leads_to_a_contradiction_whatever_else_is_wrong() {
    let mut random = fastrand::Rng::with_seed(4);
    for puzzle in examples::all() {
        let (solution, candidates) = (solution(&puzzle), start(&puzzle).candidates());
        let wrong_in = |cell: Cell| candidates[cell].iter().find(|&digit| Some(digit) != solution.get(cell));
        let mut cells = Vec::from_iter((!puzzle.filled()).iter().filter(|&cell| wrong_in(cell).is_some()));
        random.shuffle(&mut cells);
        let right = solution.restricted_to(CellSet::only(cells[2]) - cells[0].peers());
        let entries = right.with(cells[0], wrong_in(cells[0])).with(cells[1], wrong_in(cells[1]));
        let position = Position::new(&puzzle, &entries);

        let answer = why_wrong(&position, cells[0], NEVER).unwrap();
        let wrong = Candidate::new(cells[0], entries.get(cells[0]).unwrap());
        assert_eq!((&answer.start, answer.claim), (&Position::new(&puzzle, &right), Claim::IsNot(wrong)));
        is_just_enough(&answer);
        let lines = &answer.steps.last().unwrap().reasons;
        assert_eq!(lines[0].inference, Inference::Suppose(Claim::Is(wrong)));
        assert_eq!(lines.last().unwrap().kind(), ReasonKind::Contradiction);
    }
}

#[test]
fn a_repeated_digit_is_its_own_contradiction() {
    let repeated = candidate("r1c3", 7);
    let position = Position::new(&grid(EASY), &Grid::EMPTY.with(repeated.cell, Some(repeated.digit)));
    let answer = why(&position, Question::Cell(repeated.cell), NEVER).unwrap();
    assert_eq!(check(&answer.start, &answer.steps[0]), Ok(()));
    assert!(check(&start(&Grid::EMPTY), &answer.steps[0]).is_err());
    let line = &answer.steps[0].reasons[1].text;
    assert_eq!(line.to_string(), "That is a contradiction: row 1 already has its 7 in r1c5.");
    is_translated(line);
    assert_eq!(
        why(&position, Question::Cell("r2c2".parse().unwrap()), NEVER),
        Err(Stop::WrongDigits(CellSet::only(repeated.cell)))
    );
}

#[test]
fn with_several_solutions_only_what_is_certain_is_answered() {
    let puzzle = examples::needing(Technique::ForcingChain);
    let position = start(&puzzle.with(puzzle.filled().first().unwrap(), None));
    let mut end = position.clone();
    route(&position, NEVER).steps.iter().for_each(|step| end.apply(step));
    let (mut answered, mut refused) = (0, 0);
    for cell in (!position.digits().filled()).iter().take(12) {
        for digit in position.candidates()[cell] {
            match why(&position, Question::Candidate(Candidate::new(cell, digit)), NEVER) {
                Ok(answer) => {
                    assert!(is_settled(&end, answer.claim));
                    is_just_enough(&answer);
                    answered += 1;
                }
                Err(stop) => {
                    assert!(stop == Stop::SeveralSolutions && end.candidates()[cell].contains(digit));
                    refused += 1;
                }
            }
        }
    }
    assert!(answered > 0 && refused > 0);
}

#[test]
fn all_steps_are_grouped_and_say_what_they_unlock() {
    let singles = |position: &Position| -> HashSet<Candidate> {
        let steps = |technique| steps_using(technique, position, NEVER).unwrap();
        [Technique::HiddenSingle, Technique::NakedSingle]
            .into_iter()
            .flat_map(steps)
            .map(|step| step.placements[0])
            .collect()
    };
    let (mut unlocking, mut finishing) = (0, 0);
    for puzzle in [Technique::XyWing, Technique::ForcingChain, Technique::RegionForcingChains].map(examples::needing) {
        let (position, planned) = plan(&puzzle).into_iter().rfind(|(_, step)| !step.technique.is_single()).unwrap();
        let groups = all_steps(&position, NEVER).unwrap();
        assert_eq!(groups[0].technique, hint(&position, NEVER).unwrap().technique);
        assert_eq!(HashSet::<_>::from_iter(groups.iter().map(|group| group.technique)).len(), groups.len());
        let available = || groups.iter().flat_map(|group| group.steps.iter().map(|each| (group.technique, each)));
        assert!(available().any(|(_, each)| each.step.eliminations.contains(&planned.eliminations[0])));
        for (technique, each) in available() {
            assert_eq!(each.step.technique, technique);
            holds(&position, &each.step);
            let mut after = position.clone();
            after.apply(&each.step);
            assert_eq!(HashSet::from_iter(each.unlocks.iter().copied()), &singles(&after) - &singles(&position));
            while let Some(single) = hint(&after, NEVER).ok().filter(|step| step.technique.is_single()) {
                after.apply(&single);
            }
            assert_eq!(each.finishes, after.digits().solves(&puzzle));
            each.outcome().iter().for_each(is_translated);
            unlocking += each.unlocks.len();
            finishing += usize::from(each.finishes);
        }
    }
    assert!(unlocking > 10 && finishing > 2);
}

#[test]
fn all_steps_has_every_single_once_and_a_trial_only_if_there_is_nothing_else() {
    let groups = all_steps(&start(&grid(EASY)), NEVER).unwrap();
    let mut placed = HashSet::new();
    assert!(groups[0].steps.iter().all(|each| placed.insert(each.step.placements[0])));
    let hidden = steps_using(Technique::HiddenSingle, &start(&grid(EASY)), NEVER).unwrap();
    assert_eq!(placed, hidden.iter().map(|step| step.placements[0]).collect());
    assert!(groups.iter().all(|group| group.technique != Technique::TrialAndError));

    let (stuck, _) = examples::trial();
    assert_eq!(all_steps(&stuck, NEVER).unwrap().last().unwrap().technique, Technique::TrialAndError);
}

#[test]
fn a_cancelled_question_has_no_answer() {
    let cancel = Cancel::default();
    cancel.cancel();
    let (cell, deadline) = ("r1c2".parse().unwrap(), &Deadline::never().or_cancel(&cancel));
    let wrong = Position::new(&grid(INKALA), &Grid::EMPTY.with(cell, Digit::new(2)));
    assert_eq!(why(&start(&grid(INKALA)), Question::Cell(cell), deadline), Err(Stop::Timeout));
    assert_eq!(why_wrong(&wrong, cell, deadline), Err(Stop::Timeout));
    assert_eq!(all_steps(&start(&grid(INKALA)), deadline), Err(Stop::Timeout));
}
