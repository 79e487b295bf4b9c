//! Grids that are games with a wrong move in them.

use std::time::Duration;

use fastrand::Rng;
use sudoku_calc::diagnose::{Examination, Interruption, Kind, Suggestion};
use sudoku_calc::explain::Level;
use sudoku_calc::generate::Generator;
use sudoku_calc::grid::{CellSet, Digit, Grid, Symmetry};
use sudoku_calc::solver::{Deadline, Verdict, solve};

use crate::common::{EASY, EASY_SOLVED, grid};
use crate::{cell, edited, new_puzzles, player, typist};

const NEVER: Deadline = Deadline::never();

#[test]
fn the_wrong_digits_of_a_game_are_found_more_often_than_as_typos() {
    let mut rng = Rng::with_seed(3);
    let puzzles = [Symmetry::HalfTurn, Symmetry::None].map(|symmetry| new_puzzles(symmetry, 12)).concat();
    let (mut games, mut as_moves, mut as_typos, mut first_named) = (0, 0, 0, 0);
    for game in puzzles.iter().filter_map(|puzzle| player::play(puzzle, 6, &mut rng)) {
        let examination = Examination::new(&game.grid, &NEVER);
        assert!(examination.may_be_a_game(), "{}", game.grid);
        let diagnosis = examination.find_wrong_moves(&NEVER);
        for Suggestion { kind, cells, repairs, first_wrong_move, .. } in &diagnosis.wrong_moves {
            let solved = solve(&repairs[0].puzzle);
            assert_eq!((*kind, solved.verdict), (Kind::WrongMove, Verdict::Unique));
            assert_eq!(repairs[0].puzzle, game.grid.restricted_to(!*cells));
            assert_eq!(game.grid.differences(&solved.solution.unwrap()) & game.grid.filled(), *cells);
            assert!(cells.contains(first_wrong_move.unwrap()));
        }
        let named = |list: &[Suggestion]| list.iter().take(3).find(|each| each.cells == game.wrong).cloned();
        let found = named(&diagnosis.wrong_moves);
        games += 1;
        as_moves += usize::from(found.is_some());
        as_typos += usize::from(named(&diagnosis.suggestions).is_some());
        first_named += usize::from(found.is_some_and(|found| found.first_wrong_move == Some(game.first_wrong_move)));
    }
    let figures = format!("{games} {as_moves} {as_typos} {first_named}");
    assert!(games >= 20 && as_moves * 3 >= games * 2 && as_moves > as_typos && first_named * 2 >= games, "{figures}");
}

#[test]
fn one_wrong_digit_in_a_full_grid_is_named_first() {
    let typed = grid(EASY_SOLVED).with(cell(1, 3), Digit::new(2));
    let examination = Examination::new(&typed, &NEVER);
    assert!(examination.may_be_a_game());
    let first = examination.find_wrong_moves(&NEVER).wrong_moves.remove(0);
    assert_eq!(first.cells, CellSet::only(cell(1, 3)));
    assert_eq!(first.message.to_string(), "Was the 2 in row 1, column 3 a wrong move?");
    assert_eq!(examination.find_typos(&NEVER).wrong_moves, []);
    let stopped = examination.find_wrong_moves(&Deadline::after(Duration::ZERO));
    assert_eq!(stopped.interruption, Some(Interruption::TimedOut));
}

#[test]
fn a_grid_with_few_digits_or_with_a_solution_is_no_game() {
    for typed in [edited(EASY, &[(1, 3, 1), (1, 4, 6), (1, 6, 8)]), grid(EASY_SOLVED), Grid::EMPTY] {
        assert!(!Examination::new(&typed, &NEVER).may_be_a_game(), "{typed}");
    }
}

#[test]
fn a_typo_in_a_puzzle_of_many_clues_is_still_found() {
    let (mut rng, mut cases) = (Rng::with_seed(4), 0);
    for symmetry in [Symmetry::HalfTurn, Symmetry::None] {
        let generator = Generator::new(Level::Easy, 5).symmetry(symmetry);
        let puzzles = (0..).filter_map(|number| generator.puzzle(number, &NEVER));
        for (puzzle, (_, slip)) in puzzles.filter(|puzzle| puzzle.filled().len() >= 36).zip(typist::SINGLE_SLIPS) {
            let Some(typed) = typist::spoil(&puzzle, slip, &mut rng) else { continue };
            let examination = Examination::new(&typed, &NEVER);
            assert!(symmetry == Symmetry::None || !examination.may_be_a_game(), "{typed}");
            assert!(typist::rank(&examination.find_wrong_moves(&NEVER), &puzzle).is_some(), "{typed}");
            cases += 1;
        }
    }
    assert!(cases >= 8);
}
