//! Grids with no solution or several. With no one solution to steer by, these also test that the logic alone is sound.

use std::collections::HashSet;

use sudoku_calc::explain::{
    Answer, Candidate, Position, Question, Stop, Technique, hint, path, route, steps_using, why, why_wrong,
};
use sudoku_calc::grid::{Cell, Digit, Grid};
use sudoku_calc::solver::{Verdict, solve};

use crate::check::{NEVER, holds, replay, solution, start};
use crate::checker::check;
use crate::common::{EASY, INKALA, grid};
use crate::examples;

fn is_possible(puzzle: &Grid, Candidate { cell, digit }: Candidate) -> bool {
    solve(&puzzle.with(cell, Some(digit))).solution.is_some()
}

/// The path removes exactly the candidates that are in no solution. Gives the techniques that it used.
fn settles_what_is_certain(mut position: Position) -> HashSet<Technique> {
    let puzzle = *position.clues();
    let path = path(&position, NEVER);
    assert_eq!(path.stop, Stop::SeveralSolutions, "{puzzle}");
    for step in &path.steps {
        holds(&position, step);
        position.apply(step);
    }
    let (first, last) = (start(&puzzle).candidates(), position.candidates());
    for cell in Cell::all() {
        for digit in first[cell] {
            let is_kept = last[cell].contains(digit) || position.digits().get(cell) == Some(digit);
            assert_eq!(is_kept, is_possible(&puzzle, Candidate::new(cell, digit)), "{digit} in {cell} of {puzzle}");
        }
    }
    path.steps.iter().map(|step| step.technique).collect()
}

#[test]
fn with_several_solutions_only_what_holds_in_all_is_said() {
    let mut random = fastrand::Rng::with_seed(6);
    let mut used = HashSet::new();
    let hard = examples::all().skip(examples::RATED.len() - 12);
    for puzzle in hard {
        for _ in 0..3 {
            let clue = random.choice(puzzle.filled()).unwrap();
            for position in [start, examples::without_sets].map(|opening| opening(&puzzle.with(clue, None))) {
                used.extend(settles_what_is_certain(position));
            }
        }
    }
    use Technique::*;
    for technique in
        [ForcingChain, Nishio, RegionForcingChains, DynamicForcingChains, DynamicForcingChainsPlus, TrialAndError]
    {
        assert!(used.contains(&technique), "{technique}");
    }
}

#[test]
fn an_empty_grid_has_no_step() {
    assert_eq!(hint(&start(&Grid::EMPTY), NEVER), Err(Stop::SeveralSolutions));
}

#[test]
fn uniqueness_is_judged_by_the_clues_and_not_by_the_players_digits() {
    use Technique::*;
    for technique in [UniqueRectangle, UniqueLoop, BivalueUniversalGrave, HiddenRectangle, AvoidableRectangle] {
        let (proper, _) = examples::lesson(technique).remove(0);
        // The same digits and candidates, but none of the digits is a clue.
        let mut open = Position::new(&Grid::EMPTY, proper.digits());
        for cell in Cell::all() {
            (!proper.candidates()[cell]).iter().for_each(|digit| open.eliminate(Candidate::new(cell, digit)));
        }
        assert_eq!(steps_using(technique, &open, NEVER), Ok(Vec::new()));
        assert_eq!(path(&open, NEVER).stop, Stop::Solved);
    }
}

#[test]
fn clues_without_a_solution_get_no_step() {
    for start_of_row in ["535", "531"] {
        assert_eq!(hint(&start(&grid(&EASY.replacen("53.", start_of_row, 1))), NEVER), Err(Stop::NoSolution));
    }
}

#[test]
fn digits_that_fit_none_of_several_solutions_are_a_dead_end() {
    let entries = grid(&EASY.replacen("53.", "531", 1));
    assert_eq!(hint(&Position::new(&Grid::EMPTY, &entries), NEVER), Err(Stop::DeadEnd));
}

#[test]
fn any_position_ends_without_a_panic_or_a_false_solution() {
    let mut random = fastrand::Rng::with_seed(7);
    let full = solution(&grid(INKALA));
    let mut stops = HashSet::new();
    for _ in 0..300 {
        let share = random.u8(30..60);
        let clues = full.restricted_to(Cell::all().filter(|_| random.u8(..100) < share).collect());
        let mut position = start(&clues);
        for _ in 0..random.usize(..25) {
            position
                .eliminate(Candidate::new(random.choice(Cell::all()).unwrap(), Digit::new(random.u8(1..=9)).unwrap()));
        }
        let path = path(&position, NEVER);
        for step in &path.steps {
            holds(&position, step);
            position.apply(step);
        }
        assert_eq!(path.stop == Stop::Solved, position.digits().solves(&clues), "{clues}");
        assert!(path.stop != Stop::SeveralSolutions || solve(position.digits()).verdict == Verdict::Multiple);
        stops.insert(std::mem::discriminant(&path.stop));
    }
    assert!(stops.len() >= 4);
}

#[test]
fn in_any_position_a_question_gets_steps_that_hold_or_a_reason_why_not() {
    let mut random = fastrand::Rng::with_seed(8);
    let full = solution(&grid(INKALA));
    let mut answered = 0;
    for _ in 0..200 {
        let share = random.u8(30..60);
        let clues = full.restricted_to(Cell::all().filter(|_| random.u8(..100) < share).collect());
        let mut any = || Candidate::new(random.choice(Cell::all()).unwrap(), Digit::new(random.u8(1..=9)).unwrap());
        let (entry, asked) = (any(), any());
        let mut position =
            Position::new(&clues, &Grid::EMPTY.with(entry.cell, Some(entry.digit).filter(|_| share.is_multiple_of(2))));
        (0..share % 7).for_each(|_| position.eliminate(any()));
        for answer in [
            why(&position, Question::Cell(asked.cell), NEVER),
            why(&position, Question::Candidate(asked), NEVER),
            why(&position, Question::Candidate(entry), NEVER),
            why_wrong(&position, entry.cell, NEVER),
        ] {
            assert_ne!(answer, Err(Stop::Timeout), "{clues}");
            let Ok(Answer { mut start, steps, .. }) = answer else { continue };
            for step in steps {
                assert_eq!(check(&start, &step), Ok(()), "{clues}: {}", step.text);
                start.apply(&step);
                answered += 1;
            }
        }
        replay(&position, route(&position, NEVER).steps);
    }
    assert!(answered > 100);
}
